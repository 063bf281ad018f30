"""Each pack's wording is held by whole transcripts, in a folder named by the pack's code.

A line at the margin is what the player does, and the indented lines are the game's answer.

    start: {"secret": "1234"}   starts the game, with these arguments of `Sitting`
    type: hint                  also `say`, and `mumble` for speech that is heard unsurely
    press: TAB DOWN ENTER       keys, one after another
    wait: 30                    seconds

After a change of wording, run `REWRITE=1 scripts/test tests/packs`, and read the difference.
"""

import json
import os
from pathlib import Path

import pytest

from tests.packs.rare_events import RARE_EVENTS
from tests.support.menus import press
from tests.support.sitting import Sitting
from voicemind import packs
from voicemind.dialogue.commands import Key
from voicemind.frontends.keys import EditKey
from voicemind.language.narration import narrate

FOLDER = Path(__file__).parent
CODES = sorted(path.parent.name for path in packs.FOLDER.glob("*/common.ftl"))
KEYS = {**EditKey.__members__, **Key.__members__}
INDENT = "    "


def played(transcript, language):
    """The transcript's own lines, each followed by the game's answer as it is now."""
    game = None
    for line in transcript.splitlines():
        if line.startswith(INDENT):
            continue
        yield line
        if not line or line.startswith("#"):
            continue
        way, _, given = line.partition(": ")
        match way:
            case "start":
                game = Sitting(seed=1, language=language, **json.loads(given))
                answers = [game.greeting]
            case "type" | "say" | "mumble":
                answers = [getattr(game, way)(given)]
            case "press":
                answers = [press(game, KEYS[name]) for name in given.split()]
            case "wait":
                answers = [game.wait(int(given))]
            case _:
                raise ValueError(f"no such action: {line}")
        told = (each.utterance.text for answer in answers for each in answer.lines)
        yield from (INDENT + text for text in told if text)


def hold(path, lines):
    """Compares a file with the lines that it should hold, or rewrites it if that was asked for."""
    text = "".join(f"{line}\n" for line in lines)
    if os.environ.get("REWRITE"):
        path.write_text(text, "utf-8", newline="\n")
    assert text == path.read_text("utf-8"), "if the change is meant, run again with REWRITE=1"


@pytest.mark.usefixtures("set_day")
@pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*/*.txt")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_a_transcript(path):
    hold(path, played(path.read_text("utf-8"), path.parent.name))


@pytest.mark.parametrize("code", CODES)
def test_the_rare_events(code):
    pack = packs.load(code)
    said = (narrate(told, settings, pack).text for told, settings in RARE_EVENTS)
    hold(FOLDER / code / "rare_events.said", said)


def test_every_pack_has_transcripts():
    assert set(CODES) == {path.parent.name for path in FOLDER.glob("*/*.txt")}

"""Fuzzes one of the game's own parsers with Atheris, and plays on with whatever it accepts.

    pip install -e ".[fuzz]"
    python scripts/fuzz.py phrases --minutes 10

An input that fails is written to the current folder. Give its file with --replay to run it again.
"""

import argparse
import base64
import json
import os
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

import atheris

with atheris.instrument_imports(include=["voicemind"]):
    from voicemind.audio.phrasing import segments
    from voicemind.core.rules import PRESETS
    from voicemind.dialogue.command_table import COMMANDS, is_taken
    from voicemind.dialogue.events import Told
    from voicemind.dialogue.features.starting.launch import first_state
    from voicemind.dialogue.inputs import Input, Launch, Said, Source, Tick
    from voicemind.dialogue.intents import Guess, Unusable
    from voicemind.dialogue.situation import Situation, Stage
    from voicemind.dialogue.step import step
    from voicemind.frontends.board.messages import MessageError, parse_message
    from voicemind.frontends.view import Line
    from voicemind.language.narration import narrate
    from voicemind.language.pack import dashed
    from voicemind.language.reader.line import LINE_LIMIT
    from voicemind.language.understand import understand
    from voicemind.packs import load
    from voicemind.settings import Setting, Settings
    from voicemind.storage import save_file, settings_file
    from voicemind.storage.errors import StorageError
    from voicemind.storage.game_fields import to_fields

_SAMPLES = Path(__file__).resolve().parents[1] / "tests" / "formats" / "1"
_RULES = tuple(PRESETS.values())
_SITUATIONS = tuple(Situation(*each) for each in product(_RULES, Stage, (False, True), range(3)))
_SOURCES = {"~": Source.SPOKEN, "^": Source.UNSURE}  # A line's first character. Otherwise typed.
_MOST_LINES = 6
_AFTER_OPENING = ("status", "history", "notes", "hint", "1234", "1 and 1", "", "give up", "yes")


def phrases(content: bytes) -> None:
    """The first two bytes pick the situation, and the rest is one line."""
    situation = _SITUATIONS[int.from_bytes(content[:2]) % len(_SITUATIONS)]
    text = content[2:].decode(errors="replace")
    intent = understand(text, situation, load())[0]
    assert isinstance(intent, Unusable) or is_taken(intent, situation)
    if isinstance(intent, Guess):
        assert situation.takes_code and intent.code.isascii() and intent.code.isdigit()


def sittings(content: bytes) -> None:
    """The first byte picks the rules, and the rest is a few lines of a game."""
    rules = _RULES[sum(content[:1]) % len(_RULES)]
    _play(Launch(rules), content[1:].decode(errors="replace").split("\n")[:_MOST_LINES])


def saves(content: bytes) -> None:
    """Tried as a whole file, and as the game inside one, where no checksum keeps changes out."""
    packed = base64.b64encode(zlib.compress(content)).decode()
    envelope = {"format": save_file.FORMAT, "version": save_file.VERSION, "game": packed}
    for file in (content, json.dumps(envelope).encode()):
        try:
            saved = save_file.decode(file)
        except StorageError:
            continue
        assert save_file.decode(save_file.encode(saved)) == saved
        _play(Launch(unfinished=saved), _AFTER_OPENING)


def settings(content: bytes) -> None:
    """Changing one setting in any file that can be read leaves the others as they were."""
    settings_file.settings_path(1).write_bytes(content)
    loaded = settings_file.load_settings(1)
    if loaded.cause is None:
        wanted = replace(loaded.settings, rate=321)
        settings_file.save_setting(1, Setting.RATE, wanted)
        assert settings_file.load_settings(1).settings == wanted


def messages(content: bytes) -> None:
    try:
        message = parse_message(content)
    except MessageError:
        return
    if isinstance(message, Line):
        assert len(message.text.encode().decode()) <= LINE_LIMIT + 1
        _play(Launch(), [message.text])
    elif isinstance(message, Said):
        _play(Launch(), [message])


def _play(launch: Launch, lines: Iterable[str | Said]) -> None:
    """Effects are not carried out, so no line can touch a file or the network."""
    state = first_state(Settings(), launch, seed=0)

    def feed(given: Input) -> None:
        nonlocal state
        state, outputs = step(state, given)
        for output in outputs:
            if isinstance(output, Told):
                list(segments(narrate(output, state.settings, load())))

    feed(launch)
    for line in lines:
        if isinstance(line, str):
            source = _SOURCES.get(line[:1], Source.TYPED)
            typed = source is Source.TYPED
            situation = state.situation if typed else state.situation_for_speech
            readings = understand(line if typed else line[1:], situation, load(), spoken=not typed)
            line = Said(readings[0], source, line)
        feed(line)
        feed(Tick(1))


def _seeds_like(template: str) -> list[bytes]:
    """The template, filled with a phrase of each command."""
    lines = (load().text(dashed(f"command-{n}")) for n, each in COMMANDS.items() if each.topic)
    return [template.format(line).encode() for line in lines]


def _save_seeds() -> list[bytes]:
    files = [path.read_bytes() for path in _SAMPLES.glob("*.json")]
    return [*files, *(json.dumps(to_fields(save_file.decode(file))).encode() for file in files)]


def _settings_seeds() -> list[bytes]:
    text = (_SAMPLES / "settings.toml").read_text(encoding="utf-8")
    return [text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")]


class Target(NamedTuple):
    check: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]
    words: Iterable[str]


_WORDS = [f" {word} " for word in sorted(load().lexicon.known)]
_JSON_WORDS = ("null", "true", "false", "NaN", "1e999", "-1", "[]", "{}", "\\ud800", "\\u0000")
TARGETS = {
    "phrases": Target(phrases, lambda: _seeds_like("\0\6{}"), _WORDS),
    "sittings": Target(sittings, lambda: _seeds_like("\0001 2 3 4\n{}\nyes"), _WORDS),
    "saves": Target(saves, _save_seeds, _JSON_WORDS),
    "settings": Target(
        settings,
        _settings_seeds,
        (*(each.key for each in Setting), "version", " = ", '"""', "\r\n", "²"),
    ),
    "messages": Target(
        messages,
        lambda: [b'{"words": "1 2 3 4"}', b'{"intent": {"type": "set_peg", "digit": "1"}}'],
        _JSON_WORDS,
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Fuzz one of the game's parsers.")
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--replay", metavar="FILE", help="run this one input")
    arguments = parser.parse_args()
    target = TARGETS[arguments.target]

    # libFuzzer ends the process itself, so this folder is left for the system to clear.
    home = Path(tempfile.mkdtemp(prefix="voicemind-fuzz-"))
    os.environ["VOICEMIND_HOME"] = str(home)
    (corpus := home / "corpus").mkdir()
    for number, seed in enumerate(target.seeds()):
        (corpus / str(number)).write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.words)
    (home / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    flags = [
        f"-max_total_time={round(arguments.minutes * 60)}",
        f"-dict={home / 'words'}",
        *(
            "-max_len=2000",
            "-len_control=100",
            "-timeout=20",
            "-rss_limit_mb=1024",
            "-print_final_stats=1",
        ),
    ]
    atheris.Setup([sys.argv[0], *flags, arguments.replay or str(corpus)], target.check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()

"""The pack's machinery, the English pack, and the check of one pack against another."""

import re
from enum import Enum

import pytest

from tests.language.test_commands import descendants
from tests.support.shared import ROOT
from voicemind.dialogue.events import Report
from voicemind.language.messages import SLOT
from voicemind.language.pack import Pack, PackError, name_of
from voicemind.language.pack_check import problems
from voicemind.language.utterance import Cue, Digits, FreeText, Number, Sound, Words
from voicemind.packs import load

SPANISH = """
small-numbers = cero uno dos
list-locale = es
rows = { $count ->
    [one] { WORDS($count, "cardinal-feminine") } fila
   *[other] { WORDS($count, "cardinal-feminine") } filas
  }
named = Hola, { $name }: { $code } { OR($digits) }.
    .cue = error
"""


def pack_of(text, code="es"):
    return Pack(code, lambda file: text if file == "common.ftl" else "")


def edited(old, new):
    """English, with one change."""
    assert any(old in source for source in load().sources.values())
    return Pack("en", lambda file: load().read(file).replace(old, new))


@pytest.mark.parametrize("name", ["{ $code }", f"{SLOT}code{SLOT}", "none", "\n  .cue = win"])
def test_arguments_keep_their_types_and_a_players_text_stays_text(name):
    words = pack_of(SPANISH).words("named", name=name, code=Digits("12"), digits=[2, 30_000])
    assert words.parts == (
        *(Sound(Cue.ERROR), Words("Hola, "), FreeText(name), Words(": "), Digits("12"), Words(" ")),
        *(Number(2, "dos"), Words(" o "), Number(30_000, "30.000"), Words(".")),
    )


def test_a_number_takes_the_gender_that_its_message_asks_for():
    pack = pack_of(SPANISH)
    assert pack.text("rows", count=1) == "una fila"
    assert pack.number_words(pack.words("rows", count=21).parts[0]) == ["veintiuna"]


def test_english_numbers_are_said_as_cldr_has_them():
    pack = load()
    assert " ".join(pack.number_words(Number(1296, ""))) == "one thousand two hundred ninety six"
    by_cldr = [pack.number_words(Number(n, "", "numbering")) for n in range(20)]
    assert by_cldr == [[word] for word in pack.small_numbers]


def test_only_what_is_asked_for_is_parsed():
    pack = edited("= Goodbye.", "= { Goodbye.")
    assert pack.text("launch-welcome") == "Welcome to VoiceMind."
    with pytest.raises(PackError, match="variants-goodbye"):
        pack.text("variants-goodbye")


def test_english_has_no_problems():
    assert problems(load(), load()) == []


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("clock-paused =", "clock-halted =", ["no message clock-paused", "clock-halted: nothing"]),
        ("Yes, { $code } fits", "Yes, { $kode } fits", ["$code is left out", "there is no $kode"]),
        ("Welcome to VoiceMind.", "Welcome, { part-friend }.", ["no message part-friend"]),
        ("= Goodbye.", "= { Goodbye.", ["play.ftl, line "]),
        ("No guesses yet.\n    .cue = edge", "None.\n    .cue = win", [".cue must be copied"]),
        ("No guesses yet.\n    .cue = edge", "None.", ["review-no-rows: .cue is left out"]),
        ("Welcome to VoiceMind.", "Welcome to { $length } digits.", []),
    ],
)
def test_a_translations_problems_are_named(old, new, found):
    lines = problems(edited(old, new), load())
    assert len(lines) == len(found)
    assert all(part in line for part, line in zip(found, lines, strict=True))


def test_every_english_message_is_used():
    """By an event or a value of its name, by another message, or by its name in the source."""
    files = [*(ROOT / "voicemind").rglob("*.py"), *(ROOT / "scripts").rglob("*.py")]
    source = "".join(file.read_text("utf-8") for file in files)
    ours = [kind for kind in descendants(Enum) if kind.__module__.startswith("voicemind")]
    used = {name_of(member) for kind in ours for member in kind}
    used |= set(map(name_of, descendants(Report))) | set(re.findall(r"[\"']([\w-]+)[\"']", source))
    used |= {other for name in load().sources for other in load().message(name).references}
    families = tuple(re.findall(r'"([a-z-]+-)["{]', source))  # As in f"colour-{digit}".
    assert [
        name for name in load().sources if not (name in used or name.startswith(families))
    ] == []

import csv
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.phrases import read
from tests.support.shared import shared
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue import intents as i
from voicemind.dialogue.intents import Do, Guess, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.packs import load
from voicemind.settings import Setting

PLAYING = Situation(Rules(symbols=10))


def test_every_row_of_the_phrase_list():
    lines = shared("phrases.tsv").read_text(encoding="utf-8").splitlines()
    rows = list(csv.DictReader(lines[1:], delimiter="\t", quoting=csv.QUOTE_NONE))
    reading = []
    for row in rows:
        rules = Rules(int(row["length"]), 10)
        intent = read(row["text"], Situation(rules))
        reading.append(
            intent.code if isinstance(intent, Guess) and not rules.flaw(intent.code) else "-"
        )
    assert rows
    assert reading == [row["guess"] for row in rows]


@given(st.text("0123456789", min_size=1, max_size=8), st.sampled_from([" ", ", ", "-", ". "]))
def test_any_code_reads_as_numerals_or_words(code, separator):
    situation = Situation(Rules(len(code), 10))
    words = separator.join(load().small_numbers[int(digit)] for digit in code)
    for text in (code, separator.join(code), words, f"Guess {words.upper()}!"):
        assert read(text, situation) == Guess(code)


@given(st.integers(10, 9999))
def test_any_number_reads_as_it_is_said(number):
    situation = Situation(Rules(len(str(number)), 10))
    assert read(" ".join(load().lexicon.spell(number)), situation) == Guess(str(number))


@given(st.text(max_size=60), st.sampled_from(Stage), st.sampled_from(list(PRESETS.values())))
def test_any_text_has_an_intent(text, stage, rules):
    assert isinstance(read(text, Situation(rules, stage)), i.Intent)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("\ufeff1234\r", Guess("1234")),
        ("No, it's 5 6 7 0", Guess("5670")),
        ("12a4", Unusable.STRAY),
        ("12\ufffd34", Unusable.STRAY),
        ("1" * 1001, Unusable.TOO_LONG),
        ("&é\"'", Unusable.UNSHIFTED),
        ("\"'(-", Unusable.UNSHIFTED),
        ("à à 1 è", Unusable.UNSHIFTED),
        ('"1-2-3-4"!', Guess("1234")),
        ("what a nice day", Unusable.UNKNOWN),
        ("yes", Unusable.NOT_NOW),
        ("", Do("enter")),
        ("What can I say?", Do("help")),
        ("Which digits haven\u2019t I tried?", Do("untried")),
        ("row3", Do("row", row=3)),
        ("same again but swap one and three", Do("same_again", first=1, second=3)),
        ("change position two to five", Do("change", position=2, digit="5")),
        ("rule out 6 and 7", Do("rule_out", digits="67")),
        ("position one is not four", Do("unplace", digit="4", position=1)),
        ("Could it be twelve thirty-four?", Do("could_it_be", code="1234")),
        ("rate two fifty", Do("rate", number=250)),
        ("set cue-volume to 30", Do("set", setting=Setting.CUE_VOLUME, value="30")),
        ('new player  O\'Néil "Ω"', Do("new_player", text='O\'Néil "Ω"')),
        ("export to /tmp/a b.txt", Do("export", text="/tmp/a b.txt")),
        ("export game.txt", Do("export", text="game.txt")),
        ("player two", Do("player", which=2)),
    ],
)
def test_readings(text, intent):
    assert read(text, PLAYING) == intent


def test_groups_that_fit_in_two_ways_are_not_guessed_at():
    assert read("twenty one thirty two", Situation(Rules(5))) is Unusable.AMBIGUOUS


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("red, double blue, pink", Guess("4337")),
        ("w g pu pi", Guess("1267")),
        ("RYPuPi", Guess("4567")),
        ("1 2 green 4", Guess("1224")),
        ("rgbp", Unusable.PURPLE_OR_PINK),
    ],
)
def test_colours(text, intent):
    assert read(text, Situation(PRESETS["colours"])) == intent


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("one and two", (1, 2)),
        ("1 2", (1, 2)),
        ("one well placed, two misplaced", (1, 2)),
        ("none well placed and 3 misplaced", (0, 3)),
        ("two misplaced", (0, 2)),
        ("none", (0, 0)),
    ],
)
def test_scores(text, score):
    reading = read(text, replace(PLAYING, stage=Stage.SCORING))
    assert (reading.name, reading.get("row")) == ("score", None)
    assert (reading.get("well_placed") or 0, reading.get("misplaced") or 0) == tuple(score)


@pytest.mark.parametrize(("text", "letters"), [("a n n", "ann"), ("q", "q"), ("bravo o b", "bob")])
def test_spelling(text, letters):
    assert read(text, replace(PLAYING, stage=Stage.SPELLING)) == i.Letters(letters)

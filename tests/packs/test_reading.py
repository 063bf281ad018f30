"""The parts of the reader that English has no use for."""

from itertools import permutations

import pytest

from tests.support.languages import CODES
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Do, Guess, Probably, plain
from voicemind.dialogue.situation import Situation
from voicemind.language.reader.wording import phrase_of
from voicemind.language.understand import understand
from voicemind.packs import load


def read(code, text):
    return understand(text, Situation(Rules(), language=code), load(code))[0]


@pytest.mark.parametrize(
    ("code", "text", "digits"),
    [
        ("es", "tres veces cinco y un dos", "5552"),
        ("es", "cinco cuatro veces", "5555"),
        ("es", "dos veces el cinco y dos veces el tres", "5533"),
        ("pt", "três vezes cinco", "555"),
        ("pt", "cinco duas vezes e três duas vezes", "5533"),
        ("de", "zwei mal fünf", "55"),
        ("de", "die eins zweimal, die fünf zweimal", "1155"),
        ("de", "probier mal 1 2 3 4", "1234"),
    ],
)
def test_a_count_may_come_before_its_digit_or_after_it(code, text, digits):
    assert read(code, text) == Guess(digits)


def test_a_count_that_fits_the_digits_on_both_sides_is_asked_about():
    either = read("es", "uno tres veces cinco")
    assert isinstance(either, Probably) and not either.fairly_sure
    assert not isinstance(read("es", "cinco dos veces dos veces tres"), Guess)


@pytest.mark.parametrize(("code", "wanted"), permutations(CODES, 2))
def test_a_language_is_asked_for_with_its_own_courtesies(code, wanted):
    pack = load(wanted)
    for closing in pack.lexicon.tables["listening"]["closings"].split(", "):
        assert read(code, f"{pack.about['name']}, {closing}") == Do("language", which=wanted)


@pytest.mark.parametrize("text", ["Deutsch nicht", "kein Deutsch bitte", "not English please"])
def test_a_language_that_is_refused_in_its_own_words_is_not_taken(text):
    assert not isinstance(read("es", text), Do)


@pytest.mark.parametrize(
    ("code", "command", "phrase"),
    [
        ("pt", Do("attempts", attempts=12), "doze tentativas"),
        ("pt", Do("attempts", attempts=2), "duas tentativas"),
        ("pt", Do("row", row=2), "linha dois"),
        ("es", Do("attempts", attempts=21), "veintiún intentos"),
        ("es", Do("score", misplaced=1), "uno mal colocado"),
        ("de", Do("length", length=1), "eine stelle"),
    ],
)
def test_did_you_mean_agrees_in_gender_and_number(code, command, phrase):
    assert phrase_of(command, Rules(), load(code).lexicon) == phrase


@pytest.mark.parametrize(
    ("code", "text"), [("en", "hiiiint pleeeease"), ("es", "pista porfaaa"), ("de", "tipp bitteee")]
)
def test_a_word_may_be_drawn_out(code, text):
    assert plain(read(code, text)) == Do("hint")


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "3 is not definitely in"),
        ("de", "die 3 ist nicht unbedingt drin"),
        ("es", "no sé descartar el 7"),
        ("pt", "não consigo descartar o 7"),
    ],
)
def test_a_doubt_with_the_words_of_a_note_makes_none(code, text):
    assert not isinstance(read(code, text), Do)


@pytest.mark.parametrize(
    ("code", "text"), [("es", "no sé, una pista"), ("pt", "não sei, uma dica")]
)
def test_a_negation_before_a_comma_refuses_nothing_after_it(code, text):
    assert read(code, text) == Do("hint")

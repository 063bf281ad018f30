"""Codes, scores and answers in everyday words. They are exact, and need no question."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.phrases import read, read_surely
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.intents import Do, Guess, Probably, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.transcripts import transcript_meaning
from voicemind.language.understand import understand
from voicemind.packs import load

PLAYING = Situation(Rules(symbols=10))
CODES = st.text("0123456789", min_size=4, max_size=4)


def said(code):
    return " ".join(load().small_numbers[int(digit)] for digit in code)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("I'll go with 2461, thanks", "2461"),
        ("Alexa, can I try two four six one please", "2461"),
        ("my next guess is 2461 I think", "2461"),
        ("I'll go for 2461 for now", "2461"),
        ("I'll go for 246", "246"),
        ("all fives", "5555"),
        ("let's try all 5's", "5555"),
        ("two ones and two threes", "1133"),
        ("three sixes and a two", "6662"),
        ("a pair of ones, then a pair of zeros", "1100"),
        ("seven four times", "7777"),
        ("a one, a two, then six twice", "1266"),
        ("treble seven two", "7772"),
        ("niner one niner two", "9192"),
        ("double 357", "3357"),
        ("two four six sorry two four five one", "2451"),
        ("one two three four, no wait, five", "1235"),
        ("1234, oh no, I mean 4321", "4321"),
        ("1234 no 5 no 6", "1236"),
        ("try 1234, no, the last one is a five", "1235"),
        ("one two three, no, four", "124"),
        ("no, I said 2461", "2461"),
    ],
)
def test_codes(text, code):
    assert read_surely(text, PLAYING) == Guess(code)


def test_colours_are_counted_too():
    assert read("two reds and two blues", Situation(PRESETS["colours"])) == Guess("4433")


@given(CODES, st.integers(2, 4), st.sampled_from(["no", "wait", "sorry", "oh no", "hang on"]))
def test_a_code_that_is_taken_back_is_no_code(code, length, word):
    assert read(f"{said(code[:length])}, {word}", PLAYING) is Unusable.BROKEN_OFF


@given(CODES, CODES, st.integers(1, 4), st.sampled_from(["no", "no wait", "sorry", "I mean"]))
def test_a_whole_code_replaces_what_came_before(first, second, length, word):
    assert read(f"{said(first[:length])}, {word}, {said(second)}", PLAYING) == Guess(second)


@pytest.mark.parametrize("text", ["1234 no 56", "1 2 3 sorry 4 5", "1234 not 1235", "not 1234"])
def test_a_correction_that_can_be_read_in_two_ways_is_not_played(text):
    assert not isinstance(read(text, PLAYING), Guess)


@pytest.mark.parametrize(
    "question",
    [
        *("could it be", "so could it be", "it be", "be", "can it be", "might it be"),
        *(
            "did I try",
            "have I already tried",
            "what did I get for",
            "what if it was",
            "should I try",
        ),
    ],
)
@pytest.mark.parametrize("reading", [read, transcript_meaning])
def test_a_question_about_a_code_is_not_a_guess(reading, question):
    intent = reading(f"{question} 2461", PLAYING)
    assert not isinstance(intent.intent if isinstance(intent, Probably) else intent, Guess)
    assert intent is not Unusable.STRAY


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("one black, two white", (1, 2)),
        ("two whites and a black", (1, 2)),
        ("black 1 white 2", (1, 2)),
        ("one black, no white", (1, 0)),
        ("you got one in the right place and two in the wrong place", (1, 2)),
        ("two right but in the wrong place", (0, 2)),
        ("no bulls, one cow", (0, 1)),
        ("that's one and two, thanks", (1, 2)),
        ("one black, two white, sorry, one white", (1, 1)),
        ("none of them are right", (0, 0)),
        ("all four misplaced", (0, 4)),
        ("two right and two wrong", None),
        ("two right colours", None),
        ("one black, sorry, two white", None),
    ],
)
def test_scores(text, score):
    intent = read_surely(text, Situation(Rules(), Stage.SCORING))
    is_score = isinstance(intent, Do) and intent.name == "score"
    counts = is_score and (intent.get("well_placed") or 0, intent.get("misplaced") or 0)
    assert counts == score if score else isinstance(intent, Unusable)


@pytest.mark.parametrize(
    ("answer", "texts"),
    [
        (Do("yes"), ["sure", "go on then", "yes I am", "oh, all right then, thanks"]),
        (Do("no"), ["not yet", "no I'm not", "nah, I'm good", "well, I'd rather not"]),
        (Unusable.UNKNOWN, ["yes no", "sure, not yet", "well"]),
        (Do("not_sure"), ["not sure", "I don't know"]),
    ],
)
def test_answers(answer, texts):
    for text in texts:
        assert read_surely(text, Situation(Rules(), asking=True)) == answer, text


@pytest.mark.parametrize(
    ("text", "code"),
    [("two red two blue", "4433"), ("3 red and 1 pink", "4447"), ("2 4 2 3", "2423")],
)
def test_a_number_before_a_colour_counts_it(text, code):
    assert read(text, Situation(PRESETS["colours"])) == Guess(code)


@pytest.mark.parametrize(("code", "no"), [("es", "no"), ("pt", "não")])
def test_a_no_that_is_also_a_not_corrects_a_code_only_after_a_question(code, no):
    def meaning(text):
        return understand(text, Situation(Rules(), language=code), load(code))[0]

    corrected = meaning(f"1 2 3 4, {no}, 1 2 3 5")
    assert (corrected.intent, corrected.fairly_sure) == (Guess("1235"), False)
    assert meaning(f"1 2 3 4, {no}") is Unusable.BROKEN_OFF
    assert not isinstance(meaning(f"{no} 1 2 3 4"), Guess)

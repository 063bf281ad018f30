import pytest

from tests.support.phrases import read, wordings
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.command_table import applicable
from voicemind.dialogue.intents import Do, Guess, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.automaton import AutomatonBuilder
from voicemind.hearing.meanings import is_unfinished
from voicemind.hearing.priors import prior_cost
from voicemind.hearing.vocabulary import vocabulary

PLAYING = Situation(Rules())


def can_say(text, situation=PLAYING):
    return vocabulary(situation).accepts(text.split())


@pytest.mark.parametrize("stage", Stage)
def test_every_phrase_that_applies_can_be_said(stage):
    situation = Situation(Rules(), stage, asking=True)
    for command in applicable(situation):
        for text in wordings(command, situation.rules, lambda forms: forms[-1], typed=False):
            assert can_say(text, situation), text


@pytest.mark.parametrize(
    ("preset", "text", "code"),
    [
        ("standard", "one two three four", "1234"),
        ("standard", "my guess is twelve thirty four", "1234"),
        ("standard", "double oh seven one", "0071"),
        ("standard", "one thousand two hundred and five", "1205"),
        ("standard", "twelve hundred", "1200"),
        ("standard", "one two", "12"),
        ("standard", "nine nine nine nine nine", "99999"),
        ("number", "five hundred and forty three", "543"),
        ("colours", "red double blue pink", "4337"),
    ],
)
def test_codes_can_be_said_whether_or_not_they_are_legal(preset, text, code):
    situation = Situation(PRESETS[preset])
    assert can_say(text, situation)
    assert read(text, situation) == Guess(code)


def test_only_what_applies_now_can_be_said():
    assert not can_say("yes")
    assert not can_say("red red red red")
    assert not can_say("one two three four", Situation(Rules(), Stage.OVER))
    assert can_say("one and two", Situation(Rules(), Stage.SCORING))
    assert can_say("alpha b seven", Situation(Rules(), Stage.SPELLING))
    assert not can_say("help", Situation(Rules(), Stage.ASLEEP))


def test_a_correction_may_follow_no():
    situation = Situation(Rules(), asking=True)
    assert can_say("no one two three four", situation)
    assert read("no one two three four", situation) == Guess("1234")


def test_a_legal_code_is_the_least_surprising():
    surprises = [prior_cost(Guess(code), PLAYING) for code in ("1234", "1239", "123")]
    assert surprises[0] < surprises[1] < surprises[2]


def test_the_rest_of_a_draft_is_expected_and_complete():
    drafting = Situation(Rules(), drafted=2)
    assert prior_cost(Guess("34"), drafting) == prior_cost(Guess("1234"), drafting)
    assert not is_unfinished(Guess("34"), drafting)
    assert is_unfinished(Guess("34"), PLAYING)
    assert not is_unfinished(Guess("3"), Situation(Rules(), one_at_a_time=True))
    assert not any(is_unfinished(intent, PLAYING) for intent in (Do("help"), Unusable.UNKNOWN))


def test_an_automaton_shares_endings_and_keeps_the_cheaper_cost():
    builder = AutomatonBuilder()
    builder.end(builder.join(builder.start, ("a c", "b c")), 1)
    builder.end(builder.join(builder.join(builder.start, ("",)), ("a c",)), 2)
    automaton = builder.finished()
    assert len(automaton.arcs) == 3
    assert list(automaton.ends.values()) == [1]
    assert [automaton.accepts(words) for words in ("ac", "bc", "a", "cc")] == [1, 1, 0, 0]

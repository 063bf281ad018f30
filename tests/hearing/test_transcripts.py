"""How a free transcript is weighed against the closed reading. No model is needed."""

import pytest

from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Guess, SimpleIntent, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.engines.whisper.looks import judged, rechecked
from voicemind.hearing.engines.whisper.overruling import weighed
from voicemind.hearing.recogniser import NOTHING, Verdict, meanings
from voicemind.hearing.transcripts import not_understood

ASKING = Situation(Rules(), asking=True)


def read(closed, *free):
    look = meanings(closed, ASKING)
    reading = weighed(judged(look, 3, ASKING), look, free, ASKING)
    return reading.verdict, reading.intent


def test_words_outside_the_vocabulary_are_understood():
    assert read([], ("all fives", -0.5)) == (Verdict.ACCEPT, Guess("5555"))


def test_a_doubtful_transcript_is_asked_about():
    assert read([], ("all fives", -4)) == (Verdict.CONFIRM, Guess("5555"))
    assert read([], ("all fives", -1), ("all fours", -2)) == (Verdict.CONFIRM, Guess("5555"))


def test_a_transcript_overrules_only_a_reading_that_it_clearly_leads():
    assert read([("all rows", -5)], ("all fours", -0.5))[1] == Guess("4444")
    assert read([("all rows", -1.5)], ("all fours", -1))[1] is SimpleIntent.HISTORY


def test_a_word_at_the_start_of_a_sentence_is_no_answer():
    assert read([("yes", -2.5)], ("yes she lent him her ladder", -0.5))[0] is Verdict.IGNORE


def test_bare_digits_are_left_to_the_closed_search():
    closed = [("three four seven zero", -5)]
    assert read(closed, ("for seven zero", -1))[1] == Guess("3470")


@pytest.mark.parametrize("text", ["", "thanks", "okay", "you"])
def test_what_whisper_writes_for_noise_is_nothing(text):
    assert read([], (text, -1.5)) == (Verdict.IGNORE, Unusable.UNKNOWN)


@pytest.mark.parametrize(
    ("first", "prompted", "verdict"),
    [(-6, -0.3, Verdict.ACCEPT), (-12, -0.3, Verdict.CONFIRM), (-6, -4, Verdict.IGNORE)],
)
def test_a_command_must_be_nearly_certain_once_it_is_prompted(first, prompted, verdict):
    looks = (meanings([("braille on", score)], ASKING) for score in (first, prompted))
    assert rechecked(*looks, ASKING).verdict is verdict


@pytest.mark.parametrize("text", ["blimey", "that digit smells funny", "can i have a go"])
def test_words_that_seem_meant_are_a_near_miss_unless_the_game_sleeps(text):
    assert not_understood(text, ASKING).text == text
    assert not_understood(text, Situation(Rules(), Stage.ASLEEP)) == NOTHING


@pytest.mark.parametrize("text", ["she had two sisters", "can i get a large coffee with some milk"])
def test_other_talk_is_no_near_miss(text):
    assert not_understood(text, ASKING) == NOTHING


def test_a_garbled_reply_is_a_near_miss_only_while_a_question_is_open():
    text = "hot out of the moment thanks"
    assert not_understood(text, ASKING).text == text
    assert not_understood(text, Situation(Rules())) == NOTHING

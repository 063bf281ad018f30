"""The shipped confidence, on evidence that is written by hand. No model is needed."""

import pytest

from tests.support.hearing import decided
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Certainty, Do, Guess, Probably, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Verdict
from voicemind.hearing.engines.whisper.confidence import Confidence
from voicemind.hearing.engines.whisper.evidence import Evidence, Look

ASKING = Situation(Rules(), asking=True)


def read(closed, *free, **prompted):
    looks = {Look.FIRST: closed, Look.TRANSCRIPT: free}
    looks |= {Look[name.upper()]: texts for name, texts in prompted.items()}
    reading = decided(Confidence.shipped().opinion(Evidence(ASKING, 1.5, looks)), ASKING)
    return reading.verdict, reading.intent


def test_words_outside_the_vocabulary_are_understood():
    assert read([], ("all fives", -0.5))[1] == Guess("5555")


def test_a_close_rival_brings_a_question():
    assert read([], ("all fives", -1), ("all fours", -2)) == (Verdict.CONFIRM, Guess("5555"))
    close = [("one two three four", -1), ("one two three five", -1.5)]
    assert read(close, *close) == (Verdict.CONFIRM, Guess("1234"))


def test_a_transcript_overrules_only_a_reading_that_it_clearly_leads():
    assert read([("all rows", -8)], ("all fours", -0.5))[1] == Guess("4444")
    near = ("all fours", -1), ("all rows", -1.5)
    assert read([("all rows", -1.5)], *near)[1] == Do("history")


def test_a_word_at_the_start_of_a_sentence_is_no_answer():
    assert read([("yes", -6)], ("yes she lent him her ladder", -0.5))[0] is Verdict.IGNORE


@pytest.mark.parametrize("text", ["", "thanks", "okay", "you"])
def test_what_whisper_writes_for_noise_is_not_acted_on(text):
    assert read([], (text, -2.5), for_talk=[("", -1)])[0] is not Verdict.ACCEPT


def test_a_prompt_settles_a_command_only_if_whisper_then_agrees():
    first, heard = [("braille on", -5)], ("rail on", -2)
    assert read(first, heard, for_command=[("braille on", -0.2)])[0] is not Verdict.IGNORE
    assert read(first, heard, for_command=[("braille on", -9)]) == (
        Verdict.IGNORE,
        Unusable.UNKNOWN,
    )


def test_a_loose_reading_stays_loose_though_the_closed_search_came_near_it():
    _, intent = read([("hint", -12)], ("i could really use some kind of clue here", -1))
    assert intent == Probably(Do("hint"), "", Certainty.PROBABLE)

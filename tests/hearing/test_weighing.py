"""How scored words become meanings with chances, under the weights that ship. No model is run."""

import json

import numpy as np
import pytest

from tests.support.hearing import decided, opinion_of, quiet
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Certainty, Do, Guess, Probably
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Verdict
from voicemind.hearing.engine import Hypotheses
from voicemind.hearing.weighing import WEIGHTS, WeighedEngine, candidates, weighed

ASKING = Situation(Rules(), asking=True)
SHIPPED = json.loads(WEIGHTS.read_text(encoding="utf-8"))


def opinion(held, *free, situation=ASKING):
    """The spotter agrees with the decoder about codes, and cannot tell other words apart."""
    codes = {text: score for text, score in held if text.startswith("one two")}
    heard = Hypotheses(held, free, spot=lambda text: codes.get(text, -1.0), noise=0.02)
    name = "tuned" if situation is ASKING else "general"
    return weighed({name: heard}, situation, SHIPPED[name])


def read(held, *free):
    reading = decided(opinion(held, *free), ASKING)
    return reading.verdict, reading.intent


def test_texts_that_mean_the_same_are_not_rivals():
    rival, both = ("four one two three", -4), [("oh one two three", -1), ("zero one two three", -1)]
    found = candidates({"general": Hypotheses([*both, rival])}, ASKING)
    assert [each.intent for each in found[1:]] == [Guess("0123"), Guess("4123")]
    as_one = opinion([("oh one two three", -1 + np.log(2)), rival])
    assert opinion([*both, rival]).chance == pytest.approx(as_one.chance, abs=0.02)


def test_a_yes_is_as_likely_whichever_of_its_wordings_just_leads():
    spanish = Situation(Rules(), asking=True, language="es")
    short, long = (
        opinion([("sí", -3 + lead), ("sí por favor", -3 - lead)], situation=spanish)
        for lead in (0.05, -0.05)
    )
    assert (short.intent, short.text, long.text) == (Do("yes"), "sí", "sí por favor")
    assert short.chance == pytest.approx(long.chance, abs=0.03)


@pytest.mark.parametrize(("five", "code"), [(-1.3, "1235"), (-5, "1239")])
def test_the_rules_settle_a_close_call_but_do_not_bend_a_clear_nine(five, code):
    assert read([("one two three nine", -1), ("one two three five", five)])[1] == Guess(code)


def test_a_short_code_that_could_be_stretched_to_fit_is_asked_about():
    assert decided(opinion_of("forty five six"), ASKING).verdict is Verdict.CONFIRM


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
    assert read([], (text, -2.5))[0] is not Verdict.ACCEPT


def test_a_loose_reading_stays_loose_though_the_closed_search_came_near_it():
    _, intent = read([("hint", -12)], ("i could really use some kind of clue here", -1))
    assert intent == Probably(Do("hint"), "", Certainty.PROBABLE)


def test_a_loose_sentence_does_not_lend_its_score_to_one_word_of_it():
    said = "i could really use some kind of clue here"
    assert opinion([("hint", -2.8)], (said, -0.9)).text == said


class Canned:
    """An engine with Parakeet's rounds, in which every look finds the same."""

    def __init__(self, *held):
        self.taken, self._heard = [], Hypotheses(held)

    def rounds(self, grammar):
        names = (["parakeet"], ["general"], ["plain"])
        return [{name: self._look(name) for name in each} for each in names]

    def _look(self, name):
        return lambda *_: self.taken.append(name) or self._heard


def test_a_round_is_taken_only_in_doubt_and_the_last_only_when_asked_for():
    clear = Canned(("one two three four", -0.05))
    assert not WeighedEngine(clear).read(quiet(2), ASKING).second_look
    assert clear.taken == ["parakeet"]
    close = Canned(("one two three four", -1), ("one two three five", -1))
    first = WeighedEngine(close).read(quiet(2), ASKING)
    assert close.taken == ["parakeet", "general"]
    assert not first.looked_again().second_look
    assert close.taken[2:] == ["plain"]


class TwoModels:
    def __init__(self, parakeet, whisper):
        self._heard = {"parakeet": parakeet, "general": whisper, "plain": Hypotheses()}

    def rounds(self, grammar):
        return [{name: lambda *_, heard=heard: heard} for name, heard in self._heard.items()]


def test_whisper_settles_a_code_that_parakeet_missed_but_not_one_that_it_heard_otherwise():
    spanish = Situation(Rules(length=5, symbols=10), asking=True, language="es")
    six, three = "seis dos uno ocho cero", "tres dos uno ocho cero"
    whisper = Hypotheses([(six, -0.8)], [(six, -0.9)])
    drowned, other = Hypotheses([(six, -9)], [("", -1)]), Hypotheses([(three, -3.8)], [(three, -1)])
    readings = (
        WeighedEngine(TwoModels(each, whisper)).read(quiet(2), spanish) for each in (drowned, other)
    )
    assert [decided(each, spanish).verdict for each in readings] == [
        Verdict.ACCEPT,
        Verdict.CONFIRM,
    ]

"""How scored words become meanings with chances. No model is needed."""

import numpy as np
import pytest

from tests.support.hearing import decided, opinion_of
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Verdict
from voicemind.hearing.engine import Hypotheses
from voicemind.hearing.meanings import meanings
from voicemind.hearing.weighing import candidates, ranked

PLAYING = Situation(Rules())


def by_score(*texts):
    """The ranking if nothing but each meaning's score and its prior counted."""
    pooled, found = meanings(texts, PLAYING), candidates(Hypotheses(texts), 1.5, PLAYING)[1:]
    return ranked(found, np.array([pooled[each.intent].score for each in found]))


def test_texts_that_mean_the_same_are_not_rivals():
    texts = [("oh one two three", -1), ("zero one two three", -1), ("four one two three", -4)]
    assert meanings(texts, PLAYING)[Guess("0123")].score == pytest.approx(-1 + np.log(2))
    (chance, best), (rival_chance, _) = by_score(*texts)
    assert best.intent == Guess("0123")
    assert np.log(chance / rival_chance) == pytest.approx(3 + np.log(2))


@pytest.mark.parametrize(("five", "code"), [(-1.5, "1235"), (-5, "1239")])
def test_the_rules_settle_a_close_call_but_do_not_bend_a_clear_nine(five, code):
    (_, best), _ = by_score(("one two three nine", -1), ("one two three five", five))
    assert best.intent == Guess(code)


def test_a_short_code_that_could_be_stretched_to_fit_is_asked_about():
    assert decided(opinion_of("forty five six"), PLAYING).verdict is Verdict.CONFIRM

"""What the game does with a reading that is only probable, whatever words it came from."""

import pytest

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind.dialogue.features.board import drafts, guessing
from voicemind.dialogue.features.play import variants
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.intents import Certainty, Do, Guess, Probably
from voicemind.settings import Randomness

ONLINE_SECRETS = Do("online_secrets")


def probably(intent, phrase="that", fairly_sure=True):
    return Probably(intent, phrase, Certainty.PROBABLE if fairly_sure else Certainty.DOUBTFUL)


def test_what_is_harmless_is_done_when_fairly_sure_and_asked_about_otherwise():
    game = Sitting()
    assert game.click(probably(Do("attempts_left"))).events == [variants.AttemptsLeft(attempts=10)]
    unsure = probably(Do("attempts_left"), "attempts left", fairly_sure=False)
    assert game.click(unsure).events == [Like(doubts.DidYouMean, phrase="attempts left")]
    assert game.type("yes").events == [variants.AttemptsLeft(attempts=10)]


@pytest.mark.parametrize("intent", [Do("hint"), Do("give_up"), Do("quit"), Guess("5555")])
def test_what_costs_or_leaves_is_asked_about_once_however_sure(intent):
    game = Sitting()
    game.type("0000")
    before = game.game
    assert game.click(probably(intent)).events[-1] == Like(doubts.DidYouMean)
    assert (game.game, game.state.leaving) == (before, False)
    game.type("yes")
    assert game.game != before or game.state.leaving


def test_a_doubt_that_is_passed_over_does_not_stand_in_the_way():
    game = Sitting()
    game.click(probably(Do("hint")), probably(Do("rules"), fairly_sure=False))
    assert game.type("0000").events[0] == Like(guessing.Scored, guess="0000", was_read_back=False)
    assert (game.state.question, game.game.hints) == (None, 0)


def test_a_no_returns_to_the_question_that_the_doubt_interrupted():
    game = Sitting()
    game.mumble("0 0 0 0")
    game.click(probably(Do("hint")))
    assert game.type("no").events[-1] == drafts.ConfirmGuess("0000")


def test_a_loose_reading_neither_asks_for_a_service_nor_agrees_to_one():
    game = Sitting()
    game.click(probably(ONLINE_SECRETS))
    assert game.state.question is None
    game.type("online secrets")
    for _ in range(3):
        game.click(probably(Do("yes")))
        assert game.settings.randomness is not Randomness.RANDOM_ORG
    game.type("yes")
    assert game.settings.randomness is Randomness.RANDOM_ORG

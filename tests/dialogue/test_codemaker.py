import pytest

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind import score
from voicemind.core.rules import PRESETS
from voicemind.core.scoring import Feedback
from voicemind.dialogue.features.play import codemaker
from voicemind.solver.results import StrategyName


@pytest.mark.parametrize("strategy", StrategyName)
def test_watching_each_strategy_hands_free(strategy):
    game = Sitting.ranked("pegs")
    answer = game.say("break my code", f"strategy {strategy.value}", "six five four three")
    while answer.events[-1] == codemaker.GoOn():
        answer = game.say("go on")
    assert answer.has(
        Like(
            codemaker.ComputerGuessed, code="6543", feedback=Feedback(4, 0), rules=PRESETS["pegs"]
        ),
        Like(codemaker.ComputerFinished, won=True),
    )
    assert game.game.strategy is strategy


def test_keeping_score_hands_free():
    game = Sitting.ranked("pegs")
    answer = game.say("you guess")
    while game.game.pending and Like(codemaker.ComputerGuessed) in answer.events:
        well, misplaced = score("2661", game.game.pending)
        answer = game.say(f"{well} well placed and {misplaced} misplaced")
    assert Like(codemaker.ComputerFinished, won=True) in answer.events
    assert game.game.rows[-1].guess == "2661"


@pytest.mark.parametrize("impossible", ["three and one", "four and one", "none and five"])
def test_an_impossible_score_is_refused(impossible):
    game = Sitting.ranked("pegs")
    assert game.say("you guess", impossible).events[0] == Like(codemaker.ScoreRefused)
    assert game.game.rows == ()


def contradicted():
    """The code is 1 1 1 1, and the first score is wrong."""
    game = Sitting.ranked("pegs")
    answer = game.say("you guess", "none")
    while game.game.pending and Like(codemaker.ComputerGuessed) in answer.events:
        answer = game.say("{} and {}".format(*score("1111", game.game.pending)))
    assert Like(codemaker.ScoresConflict) in answer.events
    return game


def test_told_the_code_it_names_the_wrong_score_and_mends_it():
    game = contradicted()
    answer = game.say("my code was one one one one")
    assert answer.events[0] == Like(codemaker.WrongScore, number=1)
    assert answer.events.count(Like(codemaker.WrongScore)) == 1
    game.say("yes")
    assert all(row.allows("1111") for row in game.game.rows)


def test_any_score_can_be_mended():
    game = contradicted()
    right = score("1111", game.game.rows[0].guess)
    answer = game.say("row one was {} and {}".format(*right))
    assert answer.events[-1] == Like(codemaker.ComputerGuessed, code="2322", rules=PRESETS["pegs"])


def test_a_code_maker_game_goes_on_at_the_next_start():
    game = Sitting.ranked("pegs")
    game.say("you guess", "one and one")
    again = Sitting.ranked()
    assert again.game == game.game
    assert again.greeting.events[-2:] == [
        Like(codemaker.ComputerGuessed, code="1415", rules=PRESETS["pegs"]),
        codemaker.Notice.SCORE_IT,
    ]

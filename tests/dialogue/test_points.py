"""The points that are announced are the points that are given, and they count all that was used."""

import re

import pytest

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind import Rules, score
from voicemind.dialogue.features.play import codemaker, endings, games
from voicemind.dialogue.features.saves import players
from voicemind.dialogue.inputs import Unearned


def announced(answer):
    return sum(map(int, re.findall(r"(\d+) points", answer)))


def given(game):
    return announced(game.type("my scores"))


def wrong_guesses(game, count):
    return [digit * 4 for digit in "01234567" if digit * 4 != game.secret][:count]


def test_a_game_that_was_given_up_is_not_ranked_again():
    game = Sitting.ranked()
    game.type("save", "give up", "yes", "open save one")
    answer = game.type(game.secret)
    assert announced(answer) == given(game) == 0
    assert Like(endings.NotEarned, why=Unearned.FINISHED_BEFORE) in answer.events


def test_a_code_that_another_player_s_copy_showed_earns_nothing():
    game = Sitting.ranked()
    game.type(
        "rule out one", "undo", "export mine", "new player Ann", "import mine", "give up", "yes"
    )
    game.type("player one")
    answer = game.type(game.secret)
    assert announced(answer) == given(game) == 0
    assert endings.NotEarned(Unearned.PLAYED_HERE, daily=False) in answer.events


@pytest.mark.parametrize("way_back", ["open save one", "import start"])
def test_an_earlier_copy_counts_the_guesses_and_hints_since(way_back):
    game = Sitting.ranked()
    first, second = wrong_guesses(game, 2)
    game.type("save", "export start", first, "hint", "yes", second, "hint", "quit")
    game = Sitting.ranked()
    game.type(way_back, "yes")
    answer = game.type(game.secret)
    assert announced(answer) == given(game) == round(1200 / (3 + 4) * 0.8**2)
    assert endings.AllCopiesCounted(guesses=3, hints=2, by_others=False) in answer.events


def test_a_guess_that_both_copies_hold_counts_once():
    game = Sitting.ranked()
    first = wrong_guesses(game, 1)
    game.type("save", *first, "open save one", "yes", *first)
    answer = game.type(game.secret)
    assert (announced(answer), answer.has(Like(endings.AllCopiesCounted))) == (200, False)


def test_the_clock_starts_at_the_first_guess():
    game = Sitting.ranked(clock=True)
    game.wait(400)
    assert game.type("my scores").events == [
        Like(players.OwnFigures, games=0, streak=0, daily_streak=0)
    ]
    game.type(*wrong_guesses(game, 1))
    game.wait(30)
    assert game.type("time left").events == [games.TimeLeft(seconds=150)]


def scoring_for(code, rules, strategy):
    """Scores honestly, until the computer tries a guess that the scores so far rule out."""
    game = Sitting.ranked(rules)
    game.say(f"strategy {strategy}", "you guess")
    while all(row.allows(game.game.pending) for row in game.game.rows):
        game.say("{} and {}".format(*score(code, game.game.pending)))
    return game


def test_correct_for_a_guess_that_the_scores_rule_out_is_noticed_and_mended():
    game = scoring_for("3632", "pegs", "knuth")
    claimed = game.game.pending
    answer = game.say("correct")
    assert answer.events[-1] == Like(codemaker.MendScores)
    assert Like(codemaker.WrongScore) in answer.events and not game.game.over
    assert Like(codemaker.ComputerFinished, won=True) in game.say("yes").events
    assert all(row.allows(claimed) for row in game.game.rows)


def test_a_contradiction_on_the_last_attempt_declares_no_winner():
    game = Sitting.ranked(Rules(length=1, symbols=2, attempts=2))
    answer = game.say("you guess", "none", "none")
    assert answer.events[0] == codemaker.ScoresConflict((1, 2))
    assert not game.game.over
    assert codemaker.ComputerFinished(won=True, guesses=2) in game.say("correct").events


def test_more_guesses_in_all_than_the_attempts_count_as_a_loss():
    game = Sitting.ranked(Rules(attempts=3))
    first, second, third = wrong_guesses(game, 3)
    game.type("save", first, second, "open save one", "yes", third)
    assert (
        Like(endings.AllCopiesCounted, guesses=4, hints=0, by_others=False, rules=Rules(attempts=3))
        in game.type(game.secret).events
    )
    assert game.type("my scores").events[0] == Like(players.OwnFigures, games=1, wins=0)


def test_mending_an_early_row_to_a_win_asks_before_later_rows_go():
    game = Sitting.ranked("pegs")
    answer = game.say("you guess", "one and one", "none and one", "row one was four and none")
    assert answer.events[-1] == Like(codemaker.MendScores)
    assert len(game.game.rows) == 2

"""The points that are announced are the points that are given, and they count all that was used."""

import re

import pytest

from tests.support.sitting import Sitting
from voicemind import Rules, score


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
    assert "it earns no points" in answer


def test_a_code_that_another_player_s_copy_showed_earns_nothing():
    game = Sitting.ranked()
    game.type(
        "rule out one", "undo", "export mine", "new player Ann", "import mine", "give up", "yes"
    )
    game.type("player one")
    answer = game.type(game.secret)
    assert announced(answer) == given(game) == 0
    assert "already been played on this computer, so it earns no points." in answer


@pytest.mark.parametrize("way_back", ["open save one", "import start"])
def test_an_earlier_copy_counts_the_guesses_and_hints_since(way_back):
    game = Sitting.ranked()
    first, second = wrong_guesses(game, 2)
    game.type("save", "export start", first, "hint", "yes", second, "hint", "quit")
    game = Sitting.ranked()
    game.type(way_back, "yes")
    answer = game.type(game.secret)
    assert announced(answer) == given(game) == round(1200 / (3 + 4) * 0.8**2)
    assert "all you used on this code: three guesses and two hints." in answer


def test_a_guess_that_both_copies_hold_counts_once():
    game = Sitting.ranked()
    first = wrong_guesses(game, 1)
    game.type("save", *first, "open save one", "yes", *first)
    answer = game.type(game.secret)
    assert (announced(answer), "all you used" in answer) == (200, False)


def test_the_clock_starts_at_the_first_guess():
    game = Sitting.ranked(clock=True)
    game.wait(400)
    assert game.type("my scores") == "You have not finished a game for points yet."
    game.type(*wrong_guesses(game, 1))
    game.wait(30)
    assert game.type("time left") == "Two minutes 30 seconds left."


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
    assert answer.endswith("Shall I mend that and go on?")
    assert "should be" in answer and not game.game.over
    assert "I broke your code" in game.say("yes")
    assert all(row.allows(claimed) for row in game.game.rows)


def test_a_contradiction_on_the_last_attempt_declares_no_winner():
    game = Sitting.ranked(Rules(length=1, symbols=2, attempts=2))
    answer = game.say("you guess", "none", "none")
    assert answer.startswith("No code fits rows one and two")
    assert not game.game.over
    assert "I broke your code in two guesses" in game.say("correct")


def test_more_guesses_in_all_than_the_attempts_count_as_a_loss():
    game = Sitting.ranked(Rules(attempts=3))
    first, second, third = wrong_guesses(game, 3)
    game.type("save", first, second, "open save one", "yes", third)
    assert "you used four guesses on this code, so it counts as a loss" in game.type(game.secret)
    assert game.type("my scores").startswith("Zero wins in one game")


def test_mending_an_early_row_to_a_win_asks_before_later_rows_go():
    game = Sitting.ranked("pegs")
    answer = game.say("you guess", "one and one", "none and one", "row one was four and none")
    assert answer.endswith("Shall I mend that and go on?")
    assert len(game.game.rows) == 2

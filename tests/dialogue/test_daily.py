"""The daily code, on its own and beside saves, players, online secrets and midnight."""

import pytest

from tests.support.sitting import Sitting
from voicemind.dialogue.intents import Do
from voicemind.settings import Randomness

pytestmark = pytest.mark.usefixtures("set_day")
FIRST = "0176"  # The code for 1 January 2027.


def test_it_counts_once_a_day_for_each_player():
    game = Sitting.ranked("colours")
    assert game.say("daily code").startswith("This is the daily code for January 1. Find my code")
    assert game.say("0 0 0 0", FIRST).endswith(
        "To tell a friend how you did, say share. Another game?"
    )
    assert game.say("share") == "I found the VoiceMind daily code for January 1 in two guesses."
    assert "four colours" in game.say("yes")
    assert Sitting.ranked().say("daily code") == (
        "You found today's code in two guesses. Come back tomorrow for a new one."
    )
    assert "it earns no points and no streak." in game.type("new player Ann", "daily", FIRST)
    assert game.type("daily").startswith("You found today's code in one guess.")


def test_the_streak_grows_and_ends_with_a_loss_or_a_missed_day(set_day):
    game, streaks = Sitting.ranked(), []
    for day in (1, 2, 3, 5, 6, 7, 8):
        set_day(day)
        game.type("daily")
        game.type(*(("give up", "yes") if day == 7 else (game.secret,)))
        streaks.append(game.told[-2].event.result.streak)
    assert streaks == [1, 2, 3, 1, 2, 0, 1]
    set_day(9)
    assert game.type("my scores").endswith("Your daily streak is one day.")
    assert "That is two days in a row." in game.type("daily") + game.type(game.secret)
    assert game.type("share").endswith("in one guess, which makes two days in a row.")


def test_a_game_finished_after_midnight_counts_for_its_own_day(set_day):
    Sitting.ranked().type("daily", "0000", "quit")
    set_day(2)
    game = Sitting.ranked()
    assert "This is the daily code for January 1. Your game goes on" in game.greeting
    assert "January 1 in two guesses" in game.type(FIRST, "share")
    assert "January 2" in game.type("daily")
    assert "two days in a row" in game.type(game.secret)


def test_leaving_it_or_removing_its_save_gives_no_fresh_start():
    game = Sitting.ranked()
    assert "daily code, one row" in game.type("daily", "0000", "new game", "yes", "list saves")
    assert "Row one was 0 0 0 0" in game.type("daily")
    assert "Row one was 0 0 0 0" in game.type("daily")
    game.type("new game", "yes", "remove save one", "yes", "daily", FIRST)
    assert "in two guesses" in game.type("share")


def test_a_copy_cannot_mend_a_loss():
    game = Sitting.ranked()
    game.type("daily", "save", "give up", "yes", "open save one")
    assert "it earns no points" in game.type(FIRST)
    assert game.type("share") == "I did not find the VoiceMind daily code for January 1."


def test_mishearings_do_not_cost_the_streak():
    game = Sitting.ranked()
    game.say("daily code")
    for wrong in ("1 1 1 1", "2 2 2 2", "3 3 3 3"):
        game.say(wrong, "that's not what I said")
    assert "You win, in one guess! There is a new daily code" in game.say(FIRST)
    assert game.say("my scores").endswith("Your daily streak is one day.")


def test_running_out_of_time_ends_the_day_s_go():
    game = Sitting.ranked(clock=True)
    game.type("daily", "0000")
    assert "Time is up. The code was 0 1 7 6. There is a new daily code" in game.wait(180)
    assert game.type("daily").startswith("You have had your go")


def test_online_secrets_do_not_replace_it():
    game = Sitting.ranked(randomness=Randomness.RANDOM_ORG)
    assert "You win" in game.type("daily", FIRST)


def test_nothing_is_shared_before_the_end():
    assert Sitting.ranked().type("daily", "0000", "share").startswith("There is no result to share")


def test_share_keeps_the_last_result_until_another_game_ends():
    game = Sitting("2525")
    shared = game.type("2525", "share")
    assert game.type("new game", "practice", "skip", "share") == shared
    assert Sitting.ranked().type("share") == shared
    assert game.type("new player Ann", "share").startswith("There is no result to share")


def test_the_daily_code_s_share_tells_of_the_daily_code():
    game = Sitting("2525")
    game.type("2525")
    not_yet = "There is no result to share until you finish the daily code."
    assert game.click(Do("share_daily")) == game.type("daily", "share") == not_yet
    daily = game.type(FIRST, "share")
    assert "challenge" in game.type("new game", "give up", "yes", "share")
    assert game.click(Do("share_daily")) == game.type("daily", "share") == daily


def test_a_resumed_daily_code_leads_back_to_the_present_rules():
    game = Sitting.ranked("colours")
    game.type("daily", "0000", "play hard", "yes", "daily", FIRST)
    assert game.type("new game").startswith("Find my code: five digits")

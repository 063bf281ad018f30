"""The daily code, on its own and beside saves, players, online secrets and midnight."""

import pytest

from tests.support.events import TODAY, Like
from tests.support.sitting import Sitting
from voicemind.core.daily import Date
from voicemind.core.rules import PRESETS
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.features.play import endings, games, resuming
from voicemind.dialogue.features.play.daily import DailyEnded, DailyShared, GameShared, PlayedToday
from voicemind.dialogue.features.play.daily import Notice as DailyNotice
from voicemind.dialogue.features.saves import library, players
from voicemind.dialogue.inputs import Unearned
from voicemind.dialogue.intents import Do
from voicemind.dialogue.records import DailyResult, SaveEntry
from voicemind.settings import Randomness

pytestmark = pytest.mark.usefixtures("set_day")
FIRST = "0176"  # The code for 1 January 2027.


def test_it_counts_once_a_day_for_each_player():
    game = Sitting.ranked("colours")
    assert game.say("daily code").events[:2] == [
        Like(resuming.DailyNamed, month=1, day=1),
        games.GameStarted(same_rules=False),
    ]
    assert game.say("0 0 0 0", FIRST).events[-2:] == [Like(DailyEnded), games.AnotherGame()]
    assert game.say("share").events == [
        DailyShared(DailyResult(Date(2027, 1, 1), won=True, guesses=2, hints=0, streak=1))
    ]
    assert (
        Like(games.GameStarted, same_rules=False, rules=PRESETS["colours"])
        in game.say("yes").events
    )
    assert Sitting.ranked().say("daily code").events == [
        Like(PlayedToday, won=True, guesses=2, hints=0, streak=1)
    ]
    assert (
        endings.NotEarned(Unearned.PLAYED_HERE, daily=True)
        in game.type("new player Ann", "daily", FIRST).events
    )
    assert game.type("daily").events[0] == Like(PlayedToday, won=True, guesses=1, hints=0)


def test_the_streak_grows_and_ends_with_a_loss_or_a_missed_day(set_day):
    game, streaks = Sitting.ranked(), []
    for day in (1, 2, 3, 5, 6, 7, 8):
        set_day(day)
        game.type("daily")
        game.type(*(("give up", "yes") if day == 7 else (game.secret,)))
        streaks.append(
            [t.event for t in game.told if isinstance(t.event, DailyEnded)][-1].result.streak
        )
    assert streaks == [1, 2, 3, 1, 2, 0, 1]
    set_day(9)
    assert game.type("my scores").events[-1] == Like(players.OwnFigures, daily_streak=1)
    game.type("daily")
    assert Like(DailyEnded, streak=2) in game.type(game.secret).events
    assert game.type("share").events[-1] == DailyShared(
        DailyResult(Date(2027, 1, 9), won=True, guesses=1, hints=0, streak=2)
    )


def test_a_game_finished_after_midnight_counts_for_its_own_day(set_day):
    Sitting.ranked().type("daily", "0000", "quit")
    set_day(2)
    game = Sitting.ranked()
    assert game.greeting.has(Like(resuming.DailyNamed, month=1, day=1), Like(resuming.GameResumed))
    assert (
        Like(DailyShared, month=1, day=1, won=True, guesses=2) in game.type(FIRST, "share").events
    )
    assert Like(resuming.DailyNamed, month=1, day=2) in game.type("daily").events
    assert Like(DailyEnded, streak=2) in game.type(game.secret).events


def test_leaving_it_or_removing_its_save_gives_no_fresh_start():
    game = Sitting.ranked()
    assert (
        library.SavesListed((SaveEntry(1, None, "daily", 1, TODAY),))
        in game.type("daily", "0000", "new game", "yes", "list saves").events
    )
    assert resuming.GameResumed((Row("0000", Feedback(1, 0)),)) in game.type("daily").events
    assert resuming.GameResumed((Row("0000", Feedback(1, 0)),)) in game.type("daily").events
    game.type("new game", "yes", "remove save one", "yes", "daily", FIRST)
    assert Like(DailyShared, month=1, won=True, guesses=2) in game.type("share").events


def test_a_copy_cannot_mend_a_loss():
    game = Sitting.ranked()
    game.type("daily", "save", "give up", "yes", "open save one")
    assert Like(endings.NotEarned, why=Unearned.FINISHED_BEFORE) in game.type(FIRST).events
    assert game.type("share").events == [Like(DailyShared, month=1, day=1, won=False)]


def test_mishearings_do_not_cost_the_streak():
    game = Sitting.ranked()
    game.say("daily code")
    for wrong in ("1 1 1 1", "2 2 2 2", "3 3 3 3"):
        game.say(wrong, "that's not what I said")
    assert game.say(FIRST).has(Like(endings.Won, guesses=1, puzzle=False), Like(DailyEnded))
    assert game.say("my scores").events[-1] == Like(players.OwnFigures, daily_streak=1)


def test_running_out_of_time_ends_the_day_s_go():
    game = Sitting.ranked(clock=True)
    game.type("daily", "0000")
    assert game.wait(180).has(endings.Lost("0176", endings.Ending.OUT_OF_TIME), Like(DailyEnded))
    assert game.type("daily").events[0] == Like(PlayedToday, won=False)


def test_online_secrets_do_not_replace_it():
    game = Sitting.ranked(randomness=Randomness.RANDOM_ORG)
    assert Like(endings.Won, puzzle=False) in game.type("daily", FIRST).events


def test_nothing_is_shared_before_the_end():
    assert (
        Sitting.ranked().type("daily", "0000", "share").events[0] == DailyNotice.DAILY_NOT_FINISHED
    )


def test_share_keeps_the_last_result_until_another_game_ends():
    game = Sitting("2525")
    shared = game.type("2525", "share")
    assert game.type("new game", "practice", "skip", "share") == shared
    assert Sitting.ranked().type("share") == shared
    assert game.type("new player Ann", "share").events[0] == DailyNotice.NOTHING_TO_SHARE


def test_the_daily_code_s_share_tells_of_the_daily_code():
    game = Sitting("2525")
    game.type("2525")
    not_yet = "There is no result to share until you finish the daily code."
    assert game.click(Do("share_daily")) == game.type("daily", "share") == not_yet
    daily = game.type(FIRST, "share")
    assert Like(GameShared) in game.type("new game", "give up", "yes", "share").events
    assert game.click(Do("share_daily")) == game.type("daily", "share") == daily


def test_a_resumed_daily_code_leads_back_to_the_present_rules():
    game = Sitting.ranked("colours")
    game.type("daily", "0000", "play hard", "yes", "daily", FIRST)
    assert game.type("new game").events[0] == Like(
        games.GameStarted, same_rules=False, rules=PRESETS["hard"]
    )

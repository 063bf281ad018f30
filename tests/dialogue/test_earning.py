"""A secret that this computer has given away earns nothing, by whatever way it was given."""

from dataclasses import replace

import pytest

from tests.dialogue.test_points import announced, given, wrong_guesses
from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind.core.challenge import challenge_number
from voicemind.core.daily import DAILY_RULES, Date, daily_code
from voicemind.core.rules import Rules
from voicemind.dialogue.features.play import clock, daily, endings, games
from voicemind.dialogue.features.saves import players
from voicemind.dialogue.inputs import Unearned
from voicemind.dialogue.records import Match

pytestmark = pytest.mark.usefixtures("set_day")
FIRST = "0176"  # The code for 1 January 2027.


def number_of(game):
    return challenge_number(game.game.rules, game.secret)


def do(game, *lines):
    """Type each line, and agree to leave a game or give it up."""
    for line in lines:
        answer = game.type(line)
        if game.state.question and line.startswith(("challenge", "open", "give", "new", "daily")):
            answer = game.type("yes") if not game.game.over else answer
    return answer


def peek(game):
    """Play the game's own number as a challenge, give that up, and go back."""
    number = number_of(game)
    do(game, "save as start", "new game", f"challenge {number}", "give up", "open save start")


def test_one_s_own_game_played_as_a_challenge():
    game = Sitting.ranked()
    peek(game)
    assert game.type(game.secret).has(
        Like(endings.Won, guesses=1, puzzle=False),
        endings.NotEarned(Unearned.PLAYED_HERE, daily=False),
    )
    assert game.type("my scores").events == [
        Like(players.OwnFigures, games=0, streak=0, daily_streak=0)
    ]


def test_the_guesses_of_a_challenge_that_is_not_finished_count():
    game = Sitting.ranked()
    wrong, number = wrong_guesses(game, 3), number_of(game)
    do(game, "save", "new game", f"challenge {number}", *wrong, "open save one")
    answer = game.type(game.secret)
    assert announced(answer) == given(game) == 1200 // (4 + 4)
    assert endings.AllCopiesCounted(guesses=4, hints=0, by_others=False) in answer.events


@pytest.mark.parametrize(
    "first",
    [
        ["daily", "new game", f"challenge {challenge_number(DAILY_RULES, FIRST)}", "give up"],
        [f"challenge {challenge_number(DAILY_RULES, FIRST)}", FIRST],
        ["new player Spy", "daily", "give up", "player one", "remove player two", "yes"],
    ],
    ids=["own number", "a friend's number", "a throwaway player"],
)
def test_a_daily_code_that_was_shown_earns_no_points_and_no_streak(first):
    game = Sitting.ranked()
    do(game, *first)
    assert game.type("daily").events[0] == daily.Notice.ALREADY_SHOWN
    assert endings.NotEarned(Unearned.PLAYED_HERE, daily=True) in game.type(FIRST).events
    assert game.type("my scores").events == [
        Like(players.OwnFigures, games=0, streak=0, daily_streak=0)
    ]


def test_a_removed_player_s_guesses_still_count():
    game = Sitting.ranked()
    do(game, "new player Spy", "daily", "1111", "2222", "player one", "remove player two", "yes")
    answer = do(game, "daily", FIRST)
    assert announced(answer) == round(1200 / (3 + 4))
    assert endings.AllCopiesCounted(guesses=3, hints=0, by_others=True) in answer.events


def test_another_player_s_guesses_never_make_a_win_a_loss():
    game = Sitting.ranked(Rules(attempts=3))
    first, second, third = wrong_guesses(game, 3)
    do(game, "export mine", "new player Ann", "import mine", first, second, "player one", third)
    assert Like(endings.NotEarned, why=Unearned.PLAYED_HERE) in game.type(game.secret).events
    assert game.type("my scores").events == [
        Like(players.OwnFigures, games=0, streak=0, daily_streak=0)
    ]


def test_a_fresh_secret_that_equals_an_old_one_earns_in_full():
    only_two = Rules(length=1, symbols=2)
    game = Sitting.ranked(only_two)
    waiting = game.secret
    do(game, "save as waiting")
    game = Sitting.ranked(only_two)
    shown = set()
    while waiting not in shown:
        shown.add(game.secret)
        do(game, "give up", "new game")
    assert announced(do(game, "open save waiting", waiting)) == 20
    for code in "01":
        do(game, "play easy", f"challenge {challenge_number(only_two, code)}", code)
    game = Sitting.ranked(only_two)
    assert announced(game.type(game.secret)) == 20


def test_a_daily_code_is_not_spoilt_by_a_challenge_from_days_before(set_day):
    game, code = Sitting.ranked(), daily_code(Date(2027, 1, 5))
    do(game, f"challenge {challenge_number(DAILY_RULES, code)}", "give up")
    set_day(5)
    assert announced(do(game, "daily", code)) == 240


def test_each_suggested_guess_is_paid_for_after_going_back():
    game = Sitting.ranked()
    wrong = wrong_guesses(game, 3)
    game.type("save as start", "suggest a guess", "yes", "clear")
    for count in (1, 2, 3):
        do(game, "open save start", *wrong[:count], "suggest a guess", "clear")
    answer = do(game, "open save start", game.secret)
    assert endings.AllCopiesCounted(guesses=4, hints=4, by_others=False) in answer.events
    assert announced(answer) == round(1200 / (4 + 4) * 0.8**4)


def a_turn():
    game = Sitting.ranked()
    game.type("two players", "7654", "yes")
    return game


def test_a_match_s_turn_played_as_a_challenge_counts_as_not_found():
    game = a_turn()
    peek(game)
    assert endings.TurnRecounted(Unearned.PLAYED_HERE, Match((11,))) in game.type("7654").events
    assert Sitting.ranked().game.match.costs == (11,)


@pytest.mark.parametrize("start", ["ranked", "daily", "match"])
@pytest.mark.parametrize("other", [{"attempts": 12}, {"symbols": 10}, {"repeats": False}])
def test_a_secret_shown_under_other_rules_earns_nothing(start, other):
    game = a_turn() if start == "match" else Sitting.ranked()
    if start == "daily":
        do(game, "daily")
    while len(set(game.secret)) < 4:
        do(game, "new game")
    number = challenge_number(replace(game.game.rules, **other), game.secret)
    do(game, "save as start", "new game", f"challenge {number}", "give up", "open save start")
    verdict = endings.TurnRecounted if start == "match" else endings.NotEarned
    assert Like(verdict, why=Unearned.PLAYED_HERE) in game.type(game.secret).events
    assert game.persistence.store.leaderboard(None) == []


def test_a_daily_code_shown_under_other_rules_before_it_is_begun_earns_nothing(set_day):
    set_day(2)
    answer = do(Sitting.ranked(), "challenge 047120165984", "give up", "daily code", "5144")
    assert endings.NotEarned(Unearned.PLAYED_HERE, daily=True) in answer.events


def test_a_fresh_secret_earns_in_full_after_its_like_under_other_rules():
    game = Sitting.ranked()
    for code in "01":
        do(game, f"challenge {challenge_number(Rules(length=1), code)}", code)
    game = Sitting.ranked(Rules(length=1, symbols=2))
    assert announced(game.type(game.secret)) == 20


def test_share_counts_what_the_score_did():
    game = Sitting.ranked()
    first, *wrong = wrong_guesses(game, 5)
    do(game, first, "save as start", "new game", f"challenge {number_of(game)}", *wrong)
    do(game, "hint", "clear", "open save start")
    assert Like(endings.AllCopiesCounted, guesses=6, hints=1) in game.type(game.secret).events
    shared = game.type("share")
    assert (
        Like(daily.GameShared, won=True, guesses=6) in shared.events
        and Like(daily.GameShared, won=True, hints=1) in shared.events
    )
    do(game, "open save start")
    game.type(game.secret)
    assert Sitting.ranked().type("share") == shared


def test_share_counts_a_challenge_s_guesses_from_before_going_back():
    game = Sitting.ranked()
    do(game, "challenge 193639", "save as start", "0000", "1111", "open save start", "2525")
    assert Like(daily.GameShared, won=True, guesses=3) in game.type("share").events


def test_a_turn_s_first_score_stands():
    game = a_turn()
    do(game, "save as start", "0000", "1111", "7654")
    game.type("open save start", "yes")
    assert endings.TurnRecounted(Unearned.FINISHED_BEFORE, Match((3,))) in game.type("7654").events
    assert game.game.match.costs == (3,)


def test_a_turn_counts_the_guesses_in_its_other_copies():
    game = a_turn()
    do(game, "save as start", "0000", "1111", "open save start", "7654")
    assert game.game.match.costs == (3,)


def test_a_save_from_between_turns_does_not_give_the_next_turn_again():
    game = a_turn()
    do(game, "7654", "save as between", "two players", "1234", "yes", "0000", "1234")
    game.type("open save between", "yes", "two players", "4321", "yes", "give up", "yes")
    assert game.game.match.costs == (1, 2)


@pytest.mark.parametrize("todays_first", [True, False])
def test_a_save_does_not_mend_a_missed_day(set_day, todays_first):
    game = Sitting.ranked()
    do(game, "daily", FIRST)
    set_day(2)
    do(game, "daily", "save as missed", "new game")
    set_day(3)

    def win(line):
        do(game, line)
        return game.type(game.secret)

    answers = {line: win(line) for line in ["open save missed", "daily"][:: 1 - 2 * todays_first]}
    assert Like(endings.NotEarned, why=Unearned.DAY_PASSED) in answers["open save missed"].events
    assert game.type("my scores").events[-1] == Like(players.OwnFigures, daily_streak=1)


def test_a_daily_code_left_in_hand_for_days_adds_nothing_to_the_streak(set_day):
    Sitting.ranked().type("daily", "0000")
    set_day(3)
    assert Like(endings.NotEarned, why=Unearned.DAY_PASSED) in Sitting.ranked().type(FIRST).events


def test_an_old_copy_of_a_day_that_was_won_leaves_the_streak_alone(set_day):
    game = Sitting.ranked()
    do(game, "daily", "save", FIRST)
    set_day(2)
    do(game, "open save one", FIRST)
    assert game.type("my scores").events[-1] == Like(players.OwnFigures, daily_streak=1)


@pytest.mark.parametrize("line", ["6666", "resume"])
def test_sleep_holds_the_clock_only_until_play_goes_on(line):
    game = Sitting(clock=True)
    assert game.type("7777", "go to sleep").events[-1] == games.Notice.CLOCK_SLEEPS
    game.wait(20)
    assert game.type("time left").events[:2] == [games.TimeLeft(seconds=180), clock.Notice.PAUSED]
    game.type(line)
    game.wait(10)
    assert game.type("time left").events == [games.TimeLeft(seconds=170)]

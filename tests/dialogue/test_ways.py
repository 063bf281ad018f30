"""Racing the computer, the dodging code, survival, and the daily codes of earlier days."""

import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.sitting import Sitting
from voicemind.core.daily import Date, daily_code
from voicemind.core.scoring import score
from voicemind.dialogue.achievements import Trophy
from voicemind.dialogue.features.board.guessing import Scored
from voicemind.dialogue.features.journey.trophies import TrophyWon
from voicemind.dialogue.features.play import (
    daily,
    dodging,
    endings,
    games,
    past_dailies,
    race,
    survival,
)
from voicemind.dialogue.ways import Survival
from voicemind.frontends.view import View
from voicemind.packs import load
from voicemind.solver.results import Opponent


def misses(game):
    rules = game.game.rules
    return (code for code in map(rules.code_at, range(rules.code_count)) if code != game.secret)


def test_the_owl_wins_a_race_without_a_guess_of_its_own_being_told_or_shown():
    game = Sitting.ranked()
    game.say("race the owl")
    for code in misses(game):
        answer = game.type(code)
        theirs = game.game.way.guesses
        assert answer.events[1] == Like(
            race.OpponentScored, feedback=score(game.secret, theirs[-1])
        )
        if game.game.over:
            break
        assert theirs[-1] not in repr(View.of(game.state, True, load()).way)
    assert Like(endings.Lost, ending=endings.Ending.BEATEN) in answer.events
    assert len(theirs) == len(game.game.rows) <= 6
    assert not any(
        " ".join(guess) in said.text for guess in theirs[:-1] for said in game.utterances
    )
    assert game.type("play again").events[0] == race.RaceNamed(Opponent.OWL)


def test_beating_one_opponent_leads_to_the_next():
    game = Sitting.ranked()
    assert race.RaceNamed(Opponent.MOUSE) in game.say("race the computer").events
    assert game.type(game.secret).has(race.Beaten(Opponent.MOUSE), TrophyWon(Trophy.MOUSE))
    assert race.RaceNamed(Opponent.FOX) in game.say("race the computer").events
    assert game.type("my scores").events[0].values["games"] == 0


def test_an_opponent_whose_turn_was_cut_short_catches_up_and_a_mishearing_gives_it_no_turn():
    game = Sitting.ranked(seed=1)
    game.type("race the mouse")
    codes = misses(game)
    game.jobs.held = []
    game.type(next(codes), "stop")
    game.jobs.release()
    game = Sitting.ranked()
    game.say(" ".join(next(codes)))
    assert len(game.game.way.guesses) == 2
    game.say("that's not what I said", " ".join(next(codes)))
    assert len(game.game.way.guesses) == game.game.guesses_used == 2
    assert len(game.type("how is the mouse doing").events) == 3


def test_the_dodging_code_cannot_be_hit_by_luck_and_can_be_cornered_across_a_restart():
    game = Sitting.ranked()
    game.type("dodging code")
    assert game.type("challenge").events == [dodging.Notice.NO_NUMBER]
    heard = []
    while not game.game.over:
        game = Sitting.ranked()
        answer = game.type(game.secret)
        heard += [
            line.told.event.row for line in answer.lines if isinstance(line.told.event, Scored)
        ]
    assert game.game.game.won and len(heard) > 4
    assert tuple(heard) == game.game.rows
    assert TrophyWon(Trophy.DODGING) in answer.events
    assert game.type("share").events == [Like(daily.WayShared, kind="dodging", won=True)]


def test_survival_carries_its_store_over_and_keeps_the_best_run():
    game, sizes = Sitting.ranked(), []
    game.type("survival")
    for _ in range(5):
        sizes.append(game.game.rules.code_count)
        answer = game.type(next(misses(game)), game.secret)
        game = Sitting.ranked()
    assert sizes == sorted(set(sizes)) and TrophyWon(Trophy.FIVE_CODES) in answer.events
    assert (game.game.way, game.game.game.attempts_left) == (Survival(5, 5), survival.STORE - 10)
    assert game.type("new game").events == [Like(games.LeaveForNewGame)]
    game.type("no", "hint", "clear")
    game.type(game.secret)
    assert game.type("give up", "yes").has(survival.RunEnded(6, 5, 5), survival.AnotherRun())
    assert game.type("yes", "give up", "yes").has(survival.RunEnded(0, 0, 5))


def test_a_run_ends_when_its_last_attempt_finds_a_code(monkeypatch):
    monkeypatch.setattr(survival, "STORE", 2)
    game = Sitting.ranked()
    game.type("survival")
    assert game.type(next(misses(game)), game.secret).has(survival.RunEnded(1, 1, 1))


@pytest.mark.usefixtures("set_day")
@pytest.mark.parametrize(
    ("line", "day"),
    [
        ("yesterday's code", Date(2026, 12, 31)),
        ("the code from three days ago", Date(2026, 12, 29)),
        ("play the code for the twenty first of March", Date(2026, 3, 21)),
        ("code for December 25th", Date(2026, 12, 25)),
        ("code for February 29", Date(2024, 2, 29)),
        ("daily 2025-06-07", Date(2025, 6, 7)),
    ],
)
def test_an_earlier_day_s_code_earns_nothing(line, day):
    game = Sitting.ranked()
    assert game.type(line).events[0] == past_dailies.DayNamed(day)
    assert game.type(daily_code(day)).events[1] == Like(endings.Won, points=None)
    assert Sitting.ranked().persistence.streak_at_stake() == 0


@pytest.mark.usefixtures("set_day")
def test_no_later_day_s_code_is_given_away():
    game = Sitting.ranked()
    assert game.type("daily 2027-01-02").events == [past_dailies.Notice.NOT_YET]
    assert game.type("code for February 30").events == [past_dailies.Notice.NO_SUCH_DAY]
    game.type("code for January 1")
    assert game.game.daily == Date(2027, 1, 1) and game.game.ranked


def test_the_start_mentions_a_streak_only_while_it_is_at_stake(set_day):
    def mentioned():
        greeting = Sitting.ranked("standard").greeting
        return [e.values["days"] for e in greeting.events if e == Like(daily.StreakAtStake)]

    assert mentioned() == []
    assert "day one of a streak" in Sitting.ranked().type("daily", daily_code(Date(2027, 1, 1)))
    assert mentioned() == []
    set_day(2)
    assert mentioned() == [1] and Sitting.ranked().greeting.events[-1] == YOUR_GUESS
    set_day(3)
    assert mentioned() == []


@pytest.mark.parametrize("line", ["who is winning", "how is my friend doing"])
def test_in_a_race_the_one_who_is_asked_after_is_the_computer(line):
    game = Sitting.ranked()
    game.type("race the fox")
    assert game.type(next(misses(game)), line).has(race.ScoresSoFar(Opponent.FOX, 1))


def test_a_suggested_guess_is_not_explained_once_the_code_is_known():
    game = Sitting.ranked()
    game.type("dodging code", "0011", "hint", "give up", "yes")
    assert game.game.hint_log[-1].guess and "still fit" not in game.type("why")

"""The daily code, and a sentence to share. Only storage knows what day it is."""

from dataclasses import replace
from enum import auto

from voicemind.core.daily import DAILY_RULES, Date, daily_code, daily_key
from voicemind.core.game import Game
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import FindDailyResult, Lookup
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.friends import scores
from voicemind.dialogue.features.play import games, resuming
from voicemind.dialogue.features.saves import library
from voicemind.dialogue.inputs import DailyFound, ResultToShare
from voicemind.dialogue.records import DailyResult, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import AtLock, Dodging
from voicemind.solver.results import PuzzleLevel


class Notice(FixedEvent):
    NOTHING_TO_SHARE = auto()
    DAILY_NOT_FINISHED = auto()
    ALREADY_SHOWN = auto()


class DailyEnded(Report, frozen=True):
    result: DailyResult


class PlayedToday(Report, frozen=True):
    result: DailyResult


class DailyShared(Report, frozen=True):
    result: DailyResult


class GameShared(Report, frozen=True):
    won: bool
    guesses: int
    hints: int
    challenge: str


class PuzzleShared(Report, frozen=True):
    level: PuzzleLevel
    won: bool
    guesses: int
    hints: int


class WayShared(Report, frozen=True):
    kind: str
    won: bool
    guesses: int
    hints: int


class StreakAtStake(Report, frozen=True):
    days: int


routes = Routes()


@routes.command("daily", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def daily(state: State) -> State:
    return state.do(Lookup.DAILY_GAME)


def game_of(date: Date) -> Play:
    return Play(daily_key(date), Game(DAILY_RULES, daily_code(date)), daily=date)


@routes.on(DailyFound)
def daily_found(state: State, found: DailyFound) -> State:
    if found.played:
        return state.tell(PlayedToday(found.played))
    fresh = game_of(found.date)
    state = state.tell(Notice.ALREADY_SHOWN) if found.shown else state
    if state.own.game.key == fresh.key and not state.own.game.over:
        state = games.at_own_game(state)
        if found.shown:
            state = games.update(state, replace(state.play, ranked=False))
        return resuming.introduce(state)
    play = found.begun or fresh
    if found.shown and isinstance(play, Play):
        play = replace(play, ranked=False)
    return games.leave_then(state, library.LeaveToOpen(play))


@routes.command("share_daily", None, Stage.AT_THE_BOARD, Cost.FREE)
def share_today(state: State) -> State:
    return state.do(FindDailyResult())


@routes.command("share", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.FREE)
def share(state: State) -> State:
    """The daily code while it is being played, and otherwise the latest result."""
    play = state.game
    if isinstance(play, Play) and play.daily and not play.over:
        return state.do(FindDailyResult(play.daily))
    return state.do(Lookup.LATEST_RESULT)


@routes.on(ResultToShare)
def tell_result(state: State, found: ResultToShare) -> State:
    play = found.result
    if not isinstance(play, Play):
        return state.tell(DailyShared(play) if play else Notice.NOTHING_TO_SHARE)
    figures = found.figures or (play.game.won, play.guesses_used, play.hints)
    if isinstance(play.way, AtLock | Dodging):  # Neither has a challenge number.
        return state.tell(WayShared(play.way.kind, *figures))
    if play.puzzle:
        return state.tell(PuzzleShared(play.puzzle.level, *figures))
    number, outcome = play.challenge, scores.outcome_of(play)
    outcome = outcome and scores.recounted(outcome, *figures[1:], play.rules.attempts)
    return state.do(scores.Shared(number, outcome)).tell(GameShared(*figures, number))

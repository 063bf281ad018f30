"""Survival: one store of attempts, across codes that get harder."""

from enum import auto

from msgspec.structs import replace

from voicemind.core.rules import Rules
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Survival

STORE = 50
# Each code's length, how many digits there are, and whether they may repeat. The last goes on.
_BOARDS = (
    *((2, 4, False), (3, 5, False), (3, 6, True), (4, 6, False), (4, 6, True), (4, 8, True)),
    *((4, 10, True), (5, 8, True), (5, 10, True), (6, 10, True), (7, 10, True), (8, 10, True)),
)


class Notice(FixedEvent):
    BEGINS = auto()


class CodeNamed(Report, frozen=True):
    number: int


class RunEnded(Report, frozen=True):
    found: int
    unaided: int
    best: int


class LeaveForSurvival(games.LeaveGame, frozen=True):
    def yes(self, state: State) -> State:
        return _start(state)


class AnotherRun(games.SameAgain, frozen=True):
    def yes(self, state: State) -> State:
        return _start(state)


routes = Routes()


@routes.command("survival", Topic.GAMES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def survival(state: State) -> State:
    return games.leave_then(state, LeaveForSurvival())


def record(state: State, way: Survival) -> State:
    """The best is stored code by code, so a run that is left unfinished still counts."""
    run, earned = _after(state.play, way), state.achievements
    best = max(earned.best_run, run.unaided)
    state = state.with_achievements(replace(earned, best_run=best))
    return state if _goes_on(state.play) else state.tell(RunEnded(run.found, run.unaided, best))


def go_on(state: State, way: Survival) -> State:
    play = state.play
    if not _goes_on(play):
        return state.ask(AnotherRun())
    return _deal(state, _after(play, way), play.game.attempts_left)


def _goes_on(play: Play) -> bool:
    return play.game.won and play.game.attempts_left > 0


def _after(play: Play, way: Survival) -> Survival:
    return Survival(way.found + play.game.won, way.unaided + (play.game.won and not play.hints))


def _start(state: State) -> State:
    return _deal(state.tell(Notice.BEGINS), Survival(), STORE)


def _deal(state: State, way: Survival, attempts: int) -> State:
    length, symbols, repeats = _BOARDS[min(way.found, len(_BOARDS) - 1)]
    rules = Rules(length, symbols, attempts, repeats, lowest=1 if symbols < 8 else 0)
    return games.start_way(state, way, CodeNamed(way.found + 1), rules)

"""Going a level up or down, on request or after a run of easy wins or of losses."""

from enum import auto
from itertools import pairwise

from voicemind.core.difficulty import next_level
from voicemind.core.rules import Rules
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent
from voicemind.dialogue.features.journey import locks
from voicemind.dialogue.features.play import games, puzzles
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import AtLock
from voicemind.solver.results import PuzzleLevel

RUN_BEFORE_OFFER = 3


class Notice(FixedEvent):
    HARDEST = auto()
    EASIEST = auto()
    NO_SUCH_PUZZLE = auto()


class OfferLevel(games.AnotherGame, frozen=True):
    rules: Rules
    harder: bool

    def yes(self, state: State) -> State:
        return games.start(state, self.rules)

    def no(self, state: State) -> State:
        return state.ask(games.AnotherGame())


routes = Routes()


@routes.command("harder", Topic.GAMES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def harder(state: State) -> State:
    return _change(state, 1, Notice.HARDEST)


@routes.command("easier", Topic.GAMES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def easier(state: State) -> State:
    return _change(state, -1, Notice.EASIEST)


def offer_after(run: int, rules: Rules) -> OfferLevel | None:
    """The offer of another level, at every third game of a run of easy wins or of losses."""
    if not run or run % RUN_BEFORE_OFFER:
        return None
    level = next_level(rules, 1 if run > 0 else -1)
    return OfferLevel(level, harder=run > 0) if level else None


def _change(state: State, step: int, at_the_end: Notice) -> State:
    if isinstance(way := games.way_of(state.own.game), AtLock):
        number = way.number + step
        return locks.play_lock(state, number) if number else state.tell(at_the_end)
    if puzzle := games.puzzle_of(state.own.game):
        beyond = dict(pairwise(tuple(PuzzleLevel)[::step])).get(puzzle.level)
        return puzzles.start_puzzle(state, beyond) if beyond else state.tell(Notice.NO_SUCH_PUZZLE)
    level = next_level(state.usual_rules, step)
    return (
        games.leave_then(state, games.LeaveForNewGame(level)) if level else state.tell(at_the_end)
    )

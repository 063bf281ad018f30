"""Puzzles: a few given rows that exactly one code fits. They are not ranked."""

from dataclasses import replace
from enum import auto

from voicemind.core.game import Game
from voicemind.dialogue.activities import Reasoning
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.play import games
from voicemind.dialogue.records import Play, PuzzleStart
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Difficulty
from voicemind.dialogue.state import State
from voicemind.solver import requests
from voicemind.solver.results import PuzzleLevel


class Notice(FixedEvent):
    WHY_HELPS = auto()


class PuzzleSet(Report, frozen=True):
    level: PuzzleLevel
    attempts_left: int


class LeaveForPuzzle(games.LeaveGame, frozen=True):
    level: PuzzleLevel

    def yes(self, state: State) -> State:
        request = requests.MakePuzzle(state.usual_rules, (), self.level)
        return state.put(replace(state.scratch, puzzle_wanted=self.level)).wait_for(request)


class AnotherPuzzle(games.AnotherGame, frozen=True):
    def yes(self, state: State) -> State:
        return start_puzzle(state)


routes = Routes()


@routes.command("puzzle", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.UNDOABLE, asks=("level",))
def start_puzzle(state: State, level: Difficulty | None = None) -> State:
    """Start a puzzle. With no level, it is as hard as the one on show, or else easy."""
    on_show = games.puzzle_of(state.own.game)
    level = level or (on_show.level if on_show else PuzzleLevel.EASY)
    return games.leave_then(state, LeaveForPuzzle(level))


@routes.on(requests.PuzzleMade)
def puzzle_made(state: State, made: requests.PuzzleMade) -> State:
    puzzle, usual = made.puzzle, state.usual_rules
    state, fresh = games.dealt(state, puzzle.rules, puzzle.secret)
    game = Game(puzzle.rules, puzzle.secret, tuple(row.guess for row in puzzle.rows))
    start = PuzzleStart(state.scratch.puzzle_wanted, len(puzzle.rows))
    return introduce(
        games.switch_to(state, replace(fresh, game=game, puzzle=start, usual_rules=usual)), start
    )


def introduce(state: State, start: PuzzleStart) -> State:
    state = review.history(state.tell(PuzzleSet(start.level, state.play.game.attempts_left)))
    return games.tell_turn(state.tell(Notice.WHY_HELPS))


def has_one_answer(play: Play) -> bool:
    """Whether its given rows are enough to find the code."""
    return play.puzzle is not None and (play.lock is None or play.lock.par == 1)


def walk_on(state: State) -> State:
    """Ask for the next fact, to tell its steps. Notes are left out, so that none is skipped."""
    play, state = state.play, state.put(replace(state.scratch, why=Reasoning(wanted=True)))
    return state.wait_for(
        requests.FindHint(play.rules, play.rows, play.hinted, (), play.ideas, True)
    )

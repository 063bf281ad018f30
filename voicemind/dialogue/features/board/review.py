"""Reading the board: by row, by position and by digit."""

from dataclasses import replace
from enum import auto
from functools import partial

from voicemind.core.rules import Flaw
from voicemind.core.scoring import Row
from voicemind.dialogue.commands import Cost, Key, Topic
from voicemind.dialogue.events import Event, FixedEvent, Report
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Digit, Position, RowNumber
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    NO_ROWS = auto()
    NEEDS_TWO_ROWS = auto()


class Refused(Report, frozen=True):
    code: str
    flaw: Flaw


class RowRead(Report, frozen=True):
    number: int
    row: Row
    at_edge: bool = False


class CellRead(Report, frozen=True):
    position: int
    digit: str
    at_edge: bool = False


class NoSuchRow(Report, frozen=True):
    rows: int


class NoSuchPosition(Report, frozen=True):
    position: int


class TriedAt(Report, frozen=True):
    position: int
    digits: str


class TriedWhere(Report, frozen=True):
    digit: str
    rows: tuple[tuple[int, Row], ...]  # Each row that has it, with its number.


class Compared(Report, frozen=True):
    numbers: tuple[int, int]
    rows: tuple[Row, Row]


class Untried(Report, frozen=True):
    digits: str


routes = Routes()
_reads = partial(routes.command, topic=Topic.ROWS, where=Stage.AT_THE_BOARD, cost=Cost.FREE)


def has_rows(state: State) -> bool:
    return bool(state.game.rows)


def no_such_row(state: State) -> Event:
    return NoSuchRow(len(state.game.rows)) if state.game.rows else Notice.NO_ROWS


def out_of_range(state: State, digits: str = "", position: int | None = None) -> Event | None:
    """What to tell, if the game lacks one of these digits or the position."""
    if not set(digits) <= set(state.rules.digits):
        return Refused(digits, Flaw.RANGE)
    if position is not None and not 1 <= position <= state.rules.length:
        return NoSuchPosition(position)
    return None


@_reads("history", offered=has_rows)
def history(state: State) -> State:
    rows: list[Event] = [RowRead(number, row) for number, row in enumerate(state.game.rows, 1)]
    return practice.used(state.tell(*rows or [Notice.NO_ROWS]), practice.Notice.TRY_HISTORY)


@_reads("row")
def read_row(state: State, row: RowNumber) -> State:
    return _go_to(state, row)


@_reads("first_row", offered=has_rows, key=Key.HOME)
def first_row(state: State) -> State:
    return _go_to(state, 1)


@_reads("last_row", offered=has_rows, key=Key.END)
def last_row(state: State) -> State:
    return _go_to(state, len(state.game.rows))


@_reads("last_two_rows", offered=lambda state: state.game.rows[1:])
def last_two_rows(state: State) -> State:
    last = len(state.game.rows)
    return last_row(_go_to(state, last - 1) if last > 1 else state)


@_reads("best_row", offered=has_rows)
def best_row(state: State) -> State:
    return _go_to(state, max(_ranks(state), default=(0,))[-1])


@_reads("worst_row", offered=has_rows)
def worst_row(state: State) -> State:
    return _go_to(state, min(_ranks(state), default=(0,))[-1])


@_reads("previous_row", offered=has_rows, key=Key.UP)
def previous_row(state: State) -> State:
    return _step_rows(state, -1)


@_reads("next_row", offered=has_rows, key=Key.DOWN)
def next_row(state: State) -> State:
    return _step_rows(state, 1)


@_reads("previous_position", offered=has_rows, key=Key.LEFT)
def previous_position(state: State) -> State:
    return _step_positions(state, -1)


@_reads("next_position", offered=has_rows, key=Key.RIGHT)
def next_position(state: State) -> State:
    return _step_positions(state, 1)


@_reads("position", offered=has_rows)
def read_position(state: State, position: Position) -> State:
    if refusal := out_of_range(state, position=position):
        return state.tell(refusal)
    tried = dict.fromkeys(row.guess[position - 1] for row in state.game.rows)
    return state.tell(TriedAt(position, "".join(tried)) if tried else Notice.NO_ROWS)


@_reads("digit", offered=has_rows)
def find_digit(state: State, digit: Digit) -> State:
    rows = tuple(each for each in enumerate(state.game.rows, 1) if digit in each[1].guess)
    return state.tell(out_of_range(state, digit) or TriedWhere(digit, rows))


@_reads("compare", asks=("row", "other_row"))
def compare_rows(
    state: State, row: RowNumber | None = None, other_row: RowNumber | None = None
) -> State:
    """Compare two rows, by default the last two."""
    rows = state.game.rows
    first = len(rows) - 1 if row is None else row
    second = len(rows) if other_row is None else other_row
    if len(rows) < 2 or first == second:
        return state.tell(Notice.NEEDS_TWO_ROWS)
    if not all(1 <= number <= len(rows) for number in (first, second)):
        return state.tell(no_such_row(state))
    return state.tell(Compared((first, second), (rows[first - 1], rows[second - 1])))


@_reads("untried")
def untried(state: State) -> State:
    tried = "".join(row.guess for row in state.game.rows)
    return state.tell(Untried("".join(digit for digit in state.rules.digits if digit not in tried)))


def _ranks(state: State) -> list[tuple[int, ...]]:
    """For each row: the digits found, then those well placed, then its number."""
    return [(sum(row.feedback), *row.feedback, n) for n, row in enumerate(state.game.rows, 1)]


def _go_to(state: State, number: int, at_edge: bool = False) -> State:
    if not 1 <= number <= len(state.game.rows):
        return state.tell(no_such_row(state))
    read = RowRead(number, state.game.rows[number - 1], at_edge)
    return state.put(replace(state.scratch, row=number, position=0)).tell(read)


def _step_rows(state: State, step: int) -> State:
    """The cursor rests just past the last row, so the first step back reads that row."""
    last = len(state.game.rows)
    wanted = (state.scratch.row or last + 1) + step
    reached = min(max(wanted, 1), last)
    return _go_to(state, reached, at_edge=reached != wanted)


def _step_positions(state: State, step: int) -> State:
    if not (rows := state.game.rows):
        return state.tell(Notice.NO_ROWS)
    guess, wanted = rows[(state.scratch.row or len(rows)) - 1].guess, state.scratch.position + step
    reached = min(max(wanted, 1), len(guess))
    read = CellRead(reached, guess[reached - 1], at_edge=reached != wanted)
    return state.put(replace(state.scratch, position=reached)).tell(read)

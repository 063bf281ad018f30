"""Reading the board: by row, by position and by digit."""

from enum import auto

from voicemind.core.rules import Flaw
from voicemind.core.scoring import Row
from voicemind.dialogue.events import Event, FixedEvent, Report
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.intents import CompareRows, FindDigit, ReadPosition, ReadRow, SimpleIntent
from voicemind.dialogue.routes import Manner, Routes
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


def no_such_row(state: State) -> Event:
    return NoSuchRow(len(state.game.rows)) if state.game.rows else Notice.NO_ROWS


def out_of_range(state: State, digits: str = "", position: int | None = None) -> Event | None:
    """What to tell, if the game lacks one of these digits or the position."""
    if not set(digits) <= set(state.rules.digits):
        return Refused(digits, Flaw.RANGE)
    return (
        None
        if position in (None, *range(1, state.rules.length + 1))
        else NoSuchPosition(position or 0)
    )


@routes.on(SimpleIntent.HISTORY, Manner.READ_ONLY)
def history(state: State) -> State:
    rows: list[Event] = [RowRead(number, row) for number, row in enumerate(state.game.rows, 1)]
    return practice.used(state.tell(*rows or [Notice.NO_ROWS]), practice.Notice.TRY_HISTORY)


@routes.on(ReadRow, Manner.READ_ONLY)
def read_row(state: State, intent: ReadRow) -> State:
    return _go_to(state, intent.row)


@routes.on(SimpleIntent.FIRST_ROW, Manner.READ_ONLY)
def first_row(state: State) -> State:
    return _go_to(state, 1)


@routes.on(SimpleIntent.LAST_ROW, Manner.READ_ONLY)
def last_row(state: State) -> State:
    return _go_to(state, len(state.game.rows))


@routes.on(SimpleIntent.LAST_TWO_ROWS, Manner.READ_ONLY)
def last_two_rows(state: State) -> State:
    last = len(state.game.rows)
    return last_row(_go_to(state, last - 1) if last > 1 else state)


@routes.on(SimpleIntent.BEST_ROW, Manner.READ_ONLY)
def best_row(state: State) -> State:
    """The most digits found, then the most well placed, then the latest."""
    ranks = [(sum(row.feedback), row.feedback, n) for n, row in enumerate(state.game.rows, 1)]
    return _go_to(state, max(ranks)[-1] if ranks else 0)


@routes.on(SimpleIntent.PREVIOUS_ROW, Manner.READ_ONLY)
def previous_row(state: State) -> State:
    return _step_rows(state, -1)


@routes.on(SimpleIntent.NEXT_ROW, Manner.READ_ONLY)
def next_row(state: State) -> State:
    return _step_rows(state, 1)


@routes.on(SimpleIntent.PREVIOUS_POSITION, Manner.READ_ONLY)
def previous_position(state: State) -> State:
    return _step_positions(state, -1)


@routes.on(SimpleIntent.NEXT_POSITION, Manner.READ_ONLY)
def next_position(state: State) -> State:
    return _step_positions(state, 1)


@routes.on(ReadPosition, Manner.READ_ONLY)
def read_position(state: State, intent: ReadPosition) -> State:
    if refusal := out_of_range(state, position=intent.position):
        return state.tell(refusal)
    tried = dict.fromkeys(row.guess[intent.position - 1] for row in state.game.rows)
    return state.tell(TriedAt(intent.position, "".join(tried)) if tried else Notice.NO_ROWS)


@routes.on(FindDigit, Manner.READ_ONLY)
def find_digit(state: State, intent: FindDigit) -> State:
    rows = tuple(each for each in enumerate(state.game.rows, 1) if intent.digit in each[1].guess)
    return state.tell(out_of_range(state, intent.digit) or TriedWhere(intent.digit, rows))


@routes.on(CompareRows, Manner.READ_ONLY)
def compare_rows(state: State, intent: CompareRows) -> State:
    rows = state.game.rows
    first = len(rows) - 1 if intent.row is None else intent.row
    second = len(rows) if intent.other_row is None else intent.other_row
    if len(rows) < 2 or first == second:
        return state.tell(Notice.NEEDS_TWO_ROWS)
    if not all(1 <= number <= len(rows) for number in (first, second)):
        return state.tell(no_such_row(state))
    return state.tell(Compared((first, second), (rows[first - 1], rows[second - 1])))


@routes.on(SimpleIntent.UNTRIED, Manner.READ_ONLY)
def untried(state: State) -> State:
    tried = "".join(row.guess for row in state.game.rows)
    return state.tell(Untried("".join(digit for digit in state.rules.digits if digit not in tried)))


def _go_to(state: State, number: int, at_edge: bool = False) -> State:
    if not 1 <= number <= len(state.game.rows):
        return state.tell(no_such_row(state))
    read = RowRead(number, state.game.rows[number - 1], at_edge)
    return state.with_scratch(row=number, position=0).tell(read)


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
    return state.with_scratch(position=reached).tell(read)

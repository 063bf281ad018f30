"""Reading the board: by row, by position and by digit."""

from voicemind.core.rules import Flaw
from voicemind.core.scoring import Row
from voicemind.dialogue.events.base import Event
from voicemind.dialogue.events.board import (
    CellRead,
    NoSuchPosition,
    NoSuchRow,
    RowRead,
    TriedAt,
    TriedWhere,
    Untried,
)
from voicemind.dialogue.events.play import Refused
from voicemind.dialogue.intents import FindDigit, ReadPosition, ReadRow, SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Session

routes = Routes()


def row_numbered(session: Session, number: int) -> Row | None:
    """That row, or None after telling that there is none."""
    rows = session.game.rows
    if 1 <= number <= len(rows):
        return rows[number - 1]
    session.tell(NoSuchRow(len(rows)) if rows else Notice.NO_ROWS)
    return None


def has_position(session: Session, position: int) -> bool:
    """Whether the code has that position. If not, the player is told."""
    if not (exists := 1 <= position <= session.rules.length):
        session.tell(NoSuchPosition(position))
    return exists


def has_digit(session: Session, digit: str) -> bool:
    """Whether the game has that digit. If not, the player is told."""
    if not (exists := digit in session.rules.digits):
        session.tell(Refused(digit, Flaw.RANGE))
    return exists


@routes.on(SimpleIntent.HISTORY, Manner.ASIDE)
def history(session: Session) -> None:
    rows: list[Event] = [RowRead(number, row) for number, row in enumerate(session.game.rows, 1)]
    session.tell(*rows or [Notice.NO_ROWS])


@routes.on(ReadRow, Manner.ASIDE)
def read_row(session: Session, intent: ReadRow) -> None:
    _go_to(session, intent.row)


@routes.on(SimpleIntent.FIRST_ROW, Manner.ASIDE)
def first_row(session: Session) -> None:
    _go_to(session, 1)


@routes.on(SimpleIntent.LAST_ROW, Manner.ASIDE)
def last_row(session: Session) -> None:
    _go_to(session, len(session.game.rows))


@routes.on(SimpleIntent.BEST_ROW, Manner.ASIDE)
def best_row(session: Session) -> None:
    """The most digits found, then the most well placed, then the latest."""
    ranks = [(sum(row.feedback), row.feedback, n) for n, row in enumerate(session.game.rows, 1)]
    _go_to(session, max(ranks)[-1] if ranks else 0)


@routes.on(SimpleIntent.PREVIOUS_ROW, Manner.ASIDE)
def previous_row(session: Session) -> None:
    _step_rows(session, -1)


@routes.on(SimpleIntent.NEXT_ROW, Manner.ASIDE)
def next_row(session: Session) -> None:
    _step_rows(session, 1)


@routes.on(SimpleIntent.PREVIOUS_POSITION, Manner.ASIDE)
def previous_position(session: Session) -> None:
    _step_positions(session, -1)


@routes.on(SimpleIntent.NEXT_POSITION, Manner.ASIDE)
def next_position(session: Session) -> None:
    _step_positions(session, 1)


@routes.on(ReadPosition, Manner.ASIDE)
def read_position(session: Session, intent: ReadPosition) -> None:
    if has_position(session, intent.position):
        tried = dict.fromkeys(row.guess[intent.position - 1] for row in session.game.rows)
        session.tell(TriedAt(intent.position, "".join(tried)) if tried else Notice.NO_ROWS)


@routes.on(FindDigit, Manner.ASIDE)
def find_digit(session: Session, intent: FindDigit) -> None:
    if has_digit(session, intent.digit):
        places = tuple(
            (number, tuple(at for at, digit in enumerate(row.guess, 1) if digit == intent.digit))
            for number, row in enumerate(session.game.rows, 1)
            if intent.digit in row.guess
        )
        session.tell(TriedWhere(intent.digit, places))


@routes.on(SimpleIntent.UNTRIED, Manner.ASIDE)
def untried(session: Session) -> None:
    tried = "".join(row.guess for row in session.game.rows)
    session.tell(Untried("".join(digit for digit in session.rules.digits if digit not in tried)))


def _go_to(session: Session, number: int, at_edge: bool = False) -> None:
    if row := row_numbered(session, number):
        session.desk.row, session.desk.position = number, 0
        session.tell(RowRead(number, row, at_edge))


def _step_rows(session: Session, step: int) -> None:
    """The cursor rests just past the last row, so the first step back reads that row."""
    last = len(session.game.rows)
    wanted = (session.desk.row or last + 1) + step
    reached = min(max(wanted, 1), last)
    _go_to(session, reached, at_edge=reached != wanted)


def _step_positions(session: Session, step: int) -> None:
    if row := row_numbered(session, session.desk.row or len(session.game.rows)):
        wanted = session.desk.position + step
        reached = session.desk.position = min(max(wanted, 1), len(row.guess))
        session.tell(CellRead(reached, row.guess[reached - 1], at_edge=reached != wanted))

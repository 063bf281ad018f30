"""Events of reading the board, of the notes, and of the coach."""

from voicemind.core.claims import Claim
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.events.base import Report
from voicemind.solver.results import Fact, StrategyName


class RowRead(Report):
    number: int
    row: Row
    at_edge: bool = False


class CellRead(Report):
    position: int
    digit: str
    at_edge: bool = False


class NoSuchRow(Report):
    rows: int


class NoSuchPosition(Report):
    position: int


class NotInDraft(Report):
    digit: str


class TriedAt(Report):
    position: int
    digits: str


class TriedWhere(Report):
    """For each row that has the digit, its number and the positions."""

    digit: str
    places: tuple[tuple[int, tuple[int, ...]], ...]


class Untried(Report):
    digits: str


class Noted(Report):
    claims: tuple[Claim, ...]


class NotesRead(Report):
    claims: tuple[Claim, ...]
    undone: bool = False


class NoteRefuted(Report):
    claim: Claim
    rows: tuple[int, ...]


class CouldBe(Report):
    code: str


class CouldNotBe(Report):
    code: str
    row: int
    would_score: Feedback
    scored: Feedback


class CodesLeft(Report):
    count: int


class Hinted(Report):
    fact: Fact


class Suggested(Report):
    code: str


class Reviewed(Report):
    """`counts` are the codes possible before any row, then after each."""

    counts: tuple[int, ...]
    best_row: int
    certain_after: int | None


class Narrowed(Report):
    number: int
    guess: str
    count: int


class StrategyChosen(Report):
    strategy: StrategyName


class ComputerGuessed(Report):
    """With no feedback, the player is to score it."""

    code: str
    feedback: Feedback | None = None


class ComputerFinished(Report):
    won: bool
    guesses: int


class ScoreTaken(Report):
    feedback: Feedback


class ScoreRefused(Report):
    row: Row


class ScoresConflict(Report):
    rows: tuple[int, ...]


class WrongScore(Report):
    number: int
    row: Row
    right: Feedback

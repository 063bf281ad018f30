"""Events of reading the board, of the notes, and of the coach."""

from dataclasses import dataclass

from voicemind.core.claims import Claim
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.events.base import Report
from voicemind.solver.results import Fact, StrategyName


@dataclass(frozen=True)
class RowRead(Report):
    number: int
    row: Row
    at_edge: bool = False


@dataclass(frozen=True)
class CellRead(Report):
    position: int
    digit: str
    at_edge: bool = False


@dataclass(frozen=True)
class NoSuchRow(Report):
    rows: int


@dataclass(frozen=True)
class NoSuchPosition(Report):
    position: int


@dataclass(frozen=True)
class NotInDraft(Report):
    digit: str


@dataclass(frozen=True)
class TriedAt(Report):
    position: int
    digits: str


@dataclass(frozen=True)
class TriedWhere(Report):
    """For each row that has the digit, its number and the positions."""

    digit: str
    places: tuple[tuple[int, tuple[int, ...]], ...]


@dataclass(frozen=True)
class Untried(Report):
    digits: str


@dataclass(frozen=True)
class Noted(Report):
    claims: tuple[Claim, ...]


@dataclass(frozen=True)
class NotesRead(Report):
    claims: tuple[Claim, ...]
    undone: bool = False


@dataclass(frozen=True)
class NoteRefuted(Report):
    claim: Claim
    rows: tuple[int, ...]


@dataclass(frozen=True)
class CouldBe(Report):
    code: str


@dataclass(frozen=True)
class CouldNotBe(Report):
    code: str
    row: int
    would_score: Feedback
    scored: Feedback


@dataclass(frozen=True)
class CodesLeft(Report):
    count: int


@dataclass(frozen=True)
class Hinted(Report):
    fact: Fact


@dataclass(frozen=True)
class Suggested(Report):
    code: str


@dataclass(frozen=True)
class Reviewed(Report):
    """`counts` are the codes possible before any row, then after each."""

    counts: tuple[int, ...]
    best_row: int
    certain_after: int | None


@dataclass(frozen=True)
class Narrowed(Report):
    number: int
    guess: str
    count: int


@dataclass(frozen=True)
class StrategyChosen(Report):
    strategy: StrategyName


@dataclass(frozen=True)
class ComputerGuessed(Report):
    """With no feedback, the player is to score it."""

    code: str
    feedback: Feedback | None = None


@dataclass(frozen=True)
class ComputerFinished(Report):
    won: bool
    guesses: int


@dataclass(frozen=True)
class ScoreTaken(Report):
    feedback: Feedback


@dataclass(frozen=True)
class ScoreRefused(Report):
    row: Row


@dataclass(frozen=True)
class ScoresConflict(Report):
    rows: tuple[int, ...]


@dataclass(frozen=True)
class WrongScore(Report):
    number: int
    row: Row
    right: Feedback

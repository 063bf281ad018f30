"""Events of a game from start to end, and of the draft that becomes a guess."""

from dataclasses import dataclass
from enum import Enum, auto

from voicemind.core.claims import Claim
from voicemind.core.rules import Flaw, Limit
from voicemind.core.scoring import Row
from voicemind.dialogue.events.base import Report


class Ending(Enum):
    OUT_OF_ATTEMPTS = auto()
    OUT_OF_TIME = auto()
    GAVE_UP = auto()


@dataclass(frozen=True)
class GameStarted(Report):
    same_rules: bool


@dataclass(frozen=True)
class GameResumed(Report):
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Scored(Report):
    row: Row
    number: int
    explain: bool = False


@dataclass(frozen=True)
class Won(Report):
    secret: str
    guesses: int
    points: int | None


@dataclass(frozen=True)
class Lost(Report):
    secret: str
    ending: Ending


@dataclass(frozen=True)
class AttemptsLeft(Report):
    attempts: int


@dataclass(frozen=True)
class Refused(Report):
    code: str
    flaw: Flaw


@dataclass(frozen=True)
class RulesRefused(Report):
    limit: Limit


@dataclass(frozen=True)
class ConfirmGuess(Report):
    code: str


@dataclass(frozen=True)
class ConfirmCommand(Report):
    heard: str


@dataclass(frozen=True)
class GuessWarning(Report):
    """The guess repeats the row with this number, or goes against this note."""

    code: str
    against: int | Claim


class DraftNews(Enum):
    PIECE = auto()  # More digits are wanted.
    WHOLE = auto()  # Made from a row or by a hint.
    DROPPED = auto()
    READ_BACK = auto()


@dataclass(frozen=True)
class DraftTold(Report):
    code: str
    news: DraftNews


@dataclass(frozen=True)
class TimeLeft(Report):
    seconds: int
    warning: bool = False


@dataclass(frozen=True)
class AskSecret(Report):
    setter: int


@dataclass(frozen=True)
class TurnStarted(Report):
    breaker: int


@dataclass(frozen=True)
class MatchScore(Report):
    points: tuple[int, int]


@dataclass(frozen=True)
class Explained(Report):
    """In practice, why a guess scored as it did against the known secret."""

    secret: str
    guess: str


@dataclass(frozen=True)
class TryThis(Report):
    code: str

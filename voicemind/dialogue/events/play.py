"""Events of a game from start to end, and of the draft that becomes a guess."""

from enum import Enum, auto

from voicemind.core.claims import Claim
from voicemind.core.rules import Flaw, Limit
from voicemind.core.scoring import Row
from voicemind.dialogue.events.base import Report


class Ending(Enum):
    OUT_OF_ATTEMPTS = auto()
    OUT_OF_TIME = auto()
    GAVE_UP = auto()


class GameStarted(Report):
    same_rules: bool


class GameResumed(Report):
    rows: tuple[Row, ...]


class Scored(Report):
    row: Row
    number: int
    explain: bool = False


class Won(Report):
    secret: str
    guesses: int
    points: int | None


class Lost(Report):
    secret: str
    ending: Ending


class AttemptsLeft(Report):
    attempts: int


class Refused(Report):
    code: str
    flaw: Flaw


class RulesRefused(Report):
    limit: Limit


class ConfirmGuess(Report):
    code: str


class ConfirmCommand(Report):
    heard: str


class GuessWarning(Report):
    """The guess repeats the row with this number, or goes against this note."""

    code: str
    against: int | Claim


class DraftNews(Enum):
    PIECE = auto()  # More digits are wanted.
    WHOLE = auto()  # Made from a row or by a hint.
    DROPPED = auto()
    READ_BACK = auto()


class DraftTold(Report):
    code: str
    news: DraftNews


class TimeLeft(Report):
    seconds: int
    warning: bool = False


class AskSecret(Report):
    setter: int


class TurnStarted(Report):
    breaker: int


class MatchScore(Report):
    points: tuple[int, int]


class Explained(Report):
    """In practice, why a guess scored as it did against the known secret."""

    secret: str
    guess: str


class TryThis(Report):
    code: str

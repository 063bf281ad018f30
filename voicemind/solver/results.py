"""What the solver answers with. No NumPy here, so that the dialogue can import it at no cost."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from voicemind.core.claims import Claim, Copies, Placed, Statement
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row


class StrategyName(Enum):
    BEST = "best"
    KNUTH = "knuth"
    ENTROPY = "entropy"
    GENETIC = "genetic"
    RANDOM = "random"
    BRUTE_FORCE = "brute-force"


@dataclass(frozen=True)
class Move:
    guess: str
    sampled: bool = False  # There were too many codes to try them all, so a sample was used.


Deduction = Claim | Copies  # What a step shows, or a hint tells.


class Reason(Enum):
    """The rule of thumb behind a step. "Found" is well placed and misplaced together."""

    HINTED = auto()  # An earlier hint said so.
    GLANCE = auto()  # One row shows it alone, though by none of the rules below.
    FOUND_ALL = auto()  # All that a row found is accounted for, so its other digits are out.
    FOUND_REST = auto()  # A row has only just enough digits left, so they are in.
    PLACED_ALL = auto()  # A row's well placed are accounted for, so its other digits are not.
    PLACED_REST = auto()  # A row has only just enough digits left to be its well placed.
    NONE_MISPLACED = auto()  # With none misplaced, each digit of a row is in its place, or out.
    FOUND_CHANGE = auto()  # What changed between two rows explains how the number found moved.
    PLACED_CHANGE = auto()  # What changed between two rows explains how the well placed moved.
    ACROSS = auto()  # Rows found so many between them that there is no room for others.
    OUTSIDE = auto()  # What a row did not find must come from the digits that it did not try.
    CODE_FULL = auto()  # Every digit of the code is known, so the others are out.
    CODE_REST = auto()  # Only just enough digits are left to fill the code.
    LAST_PLACE = auto()  # A digit has only just enough places left, or too few.
    ALL_PLACED = auto()  # Every copy of a digit has its place, so it is nowhere else.
    LAST_DIGIT = auto()  # A position has one digit left.


@dataclass(frozen=True)
class Step:
    """One piece of reasoning. Its claims follow from its rows and the steps that it names.

    While something is `supposed`, the claims hold only if that does. The step that `refutes` it
    finds its reason broken, and claims the opposite outright.
    """

    reason: Reason
    claims: tuple[Deduction, ...]
    rows: tuple[int, ...] = ()  # From one, as are the steps.
    steps: tuple[int, ...] = ()
    given: tuple[Deduction, ...] = ()  # What it takes from those steps, or an earlier supposition.
    supposed: Deduction | None = None
    refutes: bool = False
    digit: str = ""  # The digit or the position that the reason is about, if it is about one.
    position: int = 0


@dataclass(frozen=True)
class Explanation:
    """Certain claims, and why. With no steps, no chain was found, and the rows are the proof."""

    claims: tuple[Deduction, ...]
    steps: tuple[Step, ...]
    rows: tuple[int, ...]
    board: tuple[Row, ...]  # Every row played, so that a step can be worded.


@dataclass(frozen=True)
class Suggestion:
    """A guess to try, and what it would find out."""

    guess: str
    codes: int  # How many are possible now.
    at_worst: int  # The most that its score could leave, `estimated` if there are very many.
    could_win: bool
    settles: tuple[str, ...]  # Digits in doubt that any score would show to be in or out.
    untried: tuple[str, ...]  # Digits of the guess that no row has.
    estimated: bool = False


@dataclass(frozen=True)
class Summary:
    """What the player can be told without using a hint. All of it is certain but the notes."""

    fixed: tuple[Placed, ...]
    present: tuple[str, ...]  # In the code, at no known position.
    absent: tuple[str, ...]
    counts: tuple[Copies, ...]  # Of digits that are in, where the rules leave it open.
    ruled_out: tuple[Placed, ...]  # If there are many, those of digits that are in, and hints.
    notes: tuple[Statement, ...]  # Those that say more than the above. They are not checked.
    wrong_notes: tuple[Statement, ...]  # Those that the above contradicts.
    only_together: bool = False  # It takes several rows together to show any digit in or out.


@dataclass(frozen=True)
class Presence:
    digit: str
    present: bool | None  # None if the rows do not settle it.


@dataclass(frozen=True)
class Places:
    digit: str
    possible: tuple[int, ...]
    certain: tuple[int, ...]


@dataclass(frozen=True)
class Candidates:
    position: int
    digits: tuple[str, ...]


@dataclass(frozen=True)
class Shortlist:
    count: int
    codes: tuple[str, ...]  # Empty if there are too many to say.


Finding = Presence | Places | Candidates | Shortlist


class Praise(Enum):
    FIRST_TRY = auto()
    POUNCED = auto()  # One code was left, and this row was it.
    ALL_FITTED = auto()  # Every guess fitted the rows before it.
    BEST_ROW = auto()  # This row ruled out the largest share of the codes, and showed the claims.
    KEPT_ON = auto()  # No row told anything new, as in a puzzle.


@dataclass(frozen=True)
class WentWell:
    praise: Praise
    row: int
    claims: tuple[Claim, ...] = ()


@dataclass(frozen=True)
class Overlooked:
    """A guess that an earlier row had ruled out."""

    row: int
    earlier: int
    claim: Claim | None  # What the earlier row showed at a glance, if the guess went against that.


@dataclass(frozen=True)
class Sharper:
    """A guess that would have told more than this row's."""

    row: int
    left: int  # The codes that the row left.
    suggestion: Suggestion


@dataclass(frozen=True)
class Review:
    went_well: WentWell
    would_help: Overlooked | Sharper | None
    board: tuple[Row, ...]


@dataclass(frozen=True)
class Remark:
    """What the last row proved that was not certain before. With no claims, only the counts."""

    claims: tuple[Deduction, ...]
    before: int
    after: int
    found: int = 0  # Just so many of its digits are in, if they all differ and that is news.
    against: int = 0  # The first earlier row by which it could not win, if there is one.


class Verdict(Enum):
    WON = auto()
    GOOD = auto()
    GOOD_PROBE = auto()  # It could not win, and was worth a turn all the same.
    FAIR = auto()
    WEAK = auto()
    WASTED = auto()  # It could not win, and its score was certain.


@dataclass(frozen=True)
class Judgement:
    """Of a guess as it stood before its score, so luck plays no part in the verdict."""

    verdict: Verdict
    could_win: bool
    before: int
    after: int


class Opponent(Enum):
    MOUSE = "mouse"
    FOX = "fox"
    OWL = "owl"


class PuzzleLevel(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Puzzle:
    """Rows that only the secret fits, and from which hints with steps lead all the way to it."""

    rules: Rules
    secret: str
    rows: tuple[Row, ...]
    steps: int  # The length of the reasoning.


class CancelledError(Exception):
    """The caller asked the solver to stop."""


Cancelled = Callable[[], bool]


def never() -> bool:
    """The `Cancelled` of a caller who will wait."""
    return False


def stop_if(cancelled: Cancelled) -> None:
    if cancelled():
        raise CancelledError

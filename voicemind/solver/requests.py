"""What the game can ask of the solver, each with its answer. A request never holds the secret."""

from enum import Enum, auto

from msgspec import Struct

from voicemind.core.claims import Claim
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.results import Fact, Move, StrategyName


class _Request(Struct, frozen=True):
    rules: Rules
    rows: tuple[Row, ...]


class CountCodes(_Request, frozen=True):
    pass


class CodesCounted(Struct, frozen=True):
    count: int


class TraceNarrowing(_Request, frozen=True):
    pass


class NarrowingTraced(Struct, frozen=True):
    counts: tuple[int, ...]  # The codes possible before any row, then after each.


class HintStrength(Enum):
    GENTLE = auto()
    STRONG = auto()
    SUGGESTION = auto()


class FindHint(_Request, frozen=True):
    known: tuple[Claim, ...]
    strength: HintStrength


class HintFound(Struct, frozen=True):
    hint: Fact | Move  # A move, where one was asked for or no new fact is certain.


class CheckClaims(_Request, frozen=True):
    claims: tuple[Claim, ...]


class ClaimsChecked(Struct, frozen=True):
    refuted: Fact | None  # The first claim that cannot hold, and the rows that show it.


class ChooseMove(_Request, frozen=True):
    strategy: StrategyName


class MoveChosen(Struct, frozen=True):
    move: Move | None
    conflict: tuple[int, ...] = ()  # With no move, the rows (from one) that no code fits.


class CheckScore(_Request, frozen=True):
    number: int  # The row that the player has just scored.
    ends_game: bool  # Then no later move would find a conflict, so it is looked for now.


class ScoreChecked(Struct, frozen=True):
    request: CheckScore
    possible: bool  # Some code would give that row its score.
    conflict: tuple[int, ...] = ()


SolverRequest = CountCodes | TraceNarrowing | FindHint | CheckClaims | ChooseMove | CheckScore
Answer = CodesCounted | NarrowingTraced | HintFound | ClaimsChecked | MoveChosen | ScoreChecked

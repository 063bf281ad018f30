"""What the solver answers with. No NumPy here, so that the dialogue can import it at no cost."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from voicemind.core.claims import Claim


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
    sampled: bool = False  # The field was too large to weigh whole.


@dataclass(frozen=True)
class Fact:
    """A claim that holds for every code still possible, and rows (from one) that prove it."""

    claim: Claim
    rows: tuple[int, ...]


class CancelledError(Exception):
    """The caller asked the solver to stop."""


Cancelled = Callable[[], bool]


def never() -> bool:
    """The `Cancelled` of a caller who will wait."""
    return False


def stop_if(cancelled: Cancelled) -> None:
    if cancelled():
        raise CancelledError

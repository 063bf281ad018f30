"""What a player has earned, and how they have been getting on."""

from enum import StrEnum, auto
from itertools import zip_longest
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from voicemind.core.ideas import Idea
from voicemind.core.locks import LOCKS

MOST_STARS = 3 * len(LOCKS)
GAMES_IN_A_BLOCK = 5


class Trophy(StrEnum):
    """Roughly from the easiest. They are stored by these names."""

    FIRST_CHAPTER = auto()
    THREE_DAYS = auto()
    MOUSE = auto()
    PERFECT_CHAPTER = auto()
    LAST_ATTEMPT = auto()
    FIVE_CODES = auto()
    FOX = auto()
    NO_SLIPS = auto()
    WEEK = auto()
    DODGING = auto()
    HARD = auto()
    HARD_PUZZLE = auto()
    TEN_WINS = auto()
    JOURNEY = auto()
    EIGHT_CODES = auto()
    OWL = auto()
    FAST_DODGING = auto()
    ALL_STARS = auto()
    EXPERT = auto()
    MONTH = auto()


class Achievements(Struct, frozen=True):
    # For each lock, up to the furthest that has been opened.
    stars: Annotated[tuple[Annotated[int, Meta(ge=0, le=3)], ...], Meta(max_length=len(LOCKS))] = ()
    trophies: frozenset[Trophy] = frozenset()
    best_run: int = 0
    failures: tuple[int, ...] = ()  # The lock of each failure since one was last opened.
    misses: tuple[Idea, ...] = ()  # The ideas lately overlooked, once for each time.

    @property
    def furthest(self) -> int:
        """The last lock that may be played."""
        return min(len(self.stars) + 1, len(LOCKS))

    def stars_at(self, lock: int) -> int:
        return self.stars[lock - 1] if lock <= len(self.stars) else 0

    def with_best_of(self, other: "Achievements") -> Self:
        """Nothing that was earned is lost, though two windows have each earned something."""
        return replace(
            self,
            stars=tuple(map(max, zip_longest(self.stars, other.stars, fillvalue=0))),
            trophies=self.trophies | other.trophies,
            best_run=max(self.best_run, other.best_run),
        )


class Trend(Struct, frozen=True):
    """The guesses used in each block of games for points, at the preset that is played most."""

    preset: str
    blocks: tuple[int, ...]  # Oldest first. A loss counts as one more than its attempts.

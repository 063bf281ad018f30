"""The state of play that outlives a run, and what storage reports about it."""

import unicodedata
from dataclasses import dataclass, field, replace

from msgspec import Struct

from voicemind.core.claims import Claim
from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.results import StrategyName

NAME_LIMIT = 60
NOTE_LIMIT = 100
LONGEST_CLOCK = 36_000  # Seconds.


@dataclass(frozen=True)
class Clock:
    seconds_left: float
    paused: bool = False


@dataclass(frozen=True)
class Match:
    """Two players. Each turn's cost is the guesses its breaker needed; player one sets first."""

    costs: tuple[int, ...] = ()

    @property
    def setter(self) -> int:
        return 1 + len(self.costs) % 2

    @property
    def points(self) -> tuple[int, int]:
        """As in the board game, a setter scores a point for each guess that the breaker needs."""
        return sum(self.costs[::2]), sum(self.costs[1::2])


@dataclass(frozen=True)
class Play:
    """A game in which the player breaks the code."""

    key: str  # Unique to the game, so that it is ranked once however often it is opened.
    game: Game
    notes: tuple[Claim, ...] = ()
    hints: int = 0
    hinted: tuple[Claim, ...] = ()  # The facts that hints have told.
    clock: Clock | None = None  # From the first timed guess. It counts while the setting is on.
    ranked: bool = True
    match: Match | None = None
    conceded: bool = False  # Given up, or out of time.
    misheard: tuple[int, ...] = ()  # Rows that cost no attempt. `game` allows one more for each.

    @property
    def rules(self) -> Rules:
        rules = self.game.rules
        return (
            replace(rules, attempts=rules.attempts - len(self.misheard)) if self.misheard else rules
        )

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.game.rows

    @property
    def over(self) -> bool:
        return self.conceded or self.game.over


@dataclass(frozen=True)
class Codemaking:
    """A game in which the computer breaks the code. With no `secret`, the player scores it."""

    key: str
    rules: Rules
    strategy: StrategyName = StrategyName.BEST
    secret: str | None = field(default=None, repr=False)
    rows: tuple[Row, ...] = ()
    pending: str | None = None  # The guess that waits for the player's score.

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].feedback.well_placed == self.rules.length

    @property
    def over(self) -> bool:
        return self.won or len(self.rows) >= self.rules.attempts


Saved = Play | Codemaking


def untimed(saved: Saved) -> Saved:
    """Without the clock, which changes though no move is made."""
    return replace(saved, clock=None) if isinstance(saved, Play) else saved


def includes(later: Saved, earlier: Saved) -> bool:
    """Whether `later` is the same game with all that `earlier` holds, and so can replace it."""
    if later.key != earlier.key or later.rows[: len(earlier.rows)] != earlier.rows:
        return False
    if not (isinstance(later, Play) and isinstance(earlier, Play)):
        return True
    return (
        {*earlier.notes, *earlier.hinted} <= {*later.notes, *later.hinted}
        and earlier.hints <= later.hints
        and set(earlier.misheard) <= set(later.misheard)
        and earlier.match in (None, later.match)
    )


class Result(Struct, frozen=True):
    """A finished, ranked game. It counts all that the player used on its secret, in any copy."""

    key: str
    preset: str
    won: bool
    guesses: int
    hints: int
    points: int


class Player(Struct, frozen=True):
    number: int
    name: str


class Day(Struct, frozen=True):
    year: int
    month: int
    day: int
    days_ago: int


class SaveEntry(Struct, frozen=True):
    """One line of the list of saves. A game that was set aside unasked has no name."""

    number: int
    name: str | None
    preset: str
    rows: int
    day: Day | None = None  # The first release did not record it.


class Standing(Struct, frozen=True):
    """One player's figures. `mean_guesses` is over wins, and `streak` is wins in a row to date."""

    player: str
    games: int
    wins: int
    points: int
    mean_guesses: float | None
    streak: int


def as_heard(name: str) -> str:
    """Names that differ only in letter case or spacing cannot be told apart by ear."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())

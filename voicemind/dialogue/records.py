"""The state of play that outlives a run, and what storage reports about it."""

import unicodedata
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from msgspec import Struct

from voicemind.core.challenge import challenge_number
from voicemind.core.claims import Statement
from voicemind.core.daily import Date
from voicemind.core.game import Game
from voicemind.core.ideas import Idea
from voicemind.core.locks import Lock, numbered
from voicemind.core.rules import Rules, preset_name
from voicemind.core.scoring import Row
from voicemind.dialogue.ways import AtLock, PastDaily, Purpose, Way
from voicemind.solver.results import Deduction, PuzzleLevel, StrategyName

NAME_LIMIT = 60
NOTE_LIMIT = 100
LONGEST_CLOCK = 36_000  # Seconds.
_UNFIT = frozenset({"Cc", "Cs", "Zl", "Zp"})  # Controls, broken bytes and line breaks.


@dataclass(frozen=True)
class Clock:
    seconds_left: float
    paused: bool = False


@dataclass(frozen=True)
class Match:
    """Two players. Each turn's cost is the guesses its breaker needed; player one sets first."""

    costs: tuple[int, ...] = ()
    names: tuple[str, str] = ("", "")  # One who has no name is called by number.

    @property
    def setter(self) -> int:
        return 1 + len(self.costs) % 2

    @property
    def points(self) -> tuple[int, int]:
        """As in the board game, a setter scores a point for each guess that the breaker needs."""
        return sum(self.costs[::2]), sum(self.costs[1::2])

    @property
    def even(self) -> "Match":
        """The match, counting only rounds in which both players have had their turn."""
        return replace(self, costs=self.costs[: len(self.costs) // 2 * 2])


@dataclass(frozen=True)
class Hint:
    """What one hint told: facts, or a guess to try, or the few codes left and their facts."""

    rows: int  # How many had been played.
    claims: tuple[Deduction, ...] = ()
    guess: str = ""
    codes: tuple[str, ...] = ()


@dataclass(frozen=True)
class PuzzleStart:
    level: PuzzleLevel
    given: int  # The first rows, which cost no attempt. `Play.game` allows one more for each.


class Contest(StrEnum):
    """How a game came from a friend. Either kind ends with a reply number if need be."""

    CHALLENGE = auto()
    LIVE = auto()


@dataclass(frozen=True)
class Play:
    """A game in which the player breaks the code."""

    key: str  # Unique to the game, so that it is ranked once however often it is opened.
    game: Game
    notes: tuple[Statement, ...] = ()
    hints: int = 0
    hinted: tuple[Deduction, ...] = ()  # The facts that hints have told.
    clock: Clock | None = None  # From the first timed guess. It counts while the setting is on.
    ranked: bool = True
    match: Match | None = None
    conceded: bool = False  # Given up, or out of time.
    misheard: tuple[int, ...] = ()  # Rows that cost no attempt. `game` allows one more for each.
    hint_log: tuple[Hint, ...] = ()  # The first release kept only `hints` and `hinted`.
    daily: Date | None = None
    puzzle: PuzzleStart | None = None
    usual_rules: Rules | None = None  # To go back to, after a game that brought its own.
    way: Way | None = None
    rungs_left: int = 0  # Of the last hint: two before its question, and one before its fact.
    contest: Contest | None = None

    @property
    def rules(self) -> Rules:
        rules = self.game.rules
        return replace(rules, attempts=rules.attempts - self.free_rows) if self.free_rows else rules

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.game.rows

    @property
    def challenge(self) -> str:
        """The number that gives a friend this same game."""
        return challenge_number(self.rules, self.game.secret)

    @property
    def given(self) -> int:
        return self.puzzle.given if self.puzzle else 0

    @property
    def free_rows(self) -> int:
        return self.given + len(self.misheard)

    @property
    def guesses_used(self) -> int:
        return len(self.rows) - self.free_rows

    @property
    def told_hints(self) -> tuple[Hint, ...]:
        """The log, after any facts that an earlier release hinted. Those may rest on any row."""
        logged = {claim for hint in self.hint_log for claim in hint.claims}
        rows = self.hint_log[0].rows if self.hint_log else len(self.rows)
        earlier = (c for c in self.hinted if c not in logged)
        return (*(Hint(rows, (claim,)) for claim in earlier), *self.hint_log)

    @property
    def lock(self) -> Lock | None:
        return numbered(self.way.number) if isinstance(self.way, AtLock) else None

    @property
    def with_the_coach(self) -> bool:
        """Whether it is a lock at which the coach tells every step."""
        return isinstance(self.way, AtLock) and self.way.purpose is Purpose.TOGETHER

    @property
    def ideas(self) -> frozenset[Idea] | None:
        """Those that the coach keeps to, if it does."""
        return self.lock.taught if self.lock else None

    @property
    def counts(self) -> bool:
        """Whether its end affects points, a daily streak, a match or achievements."""
        earns = self.way is not None and not isinstance(self.way, PastDaily)
        return self.ranked or self.daily is not None or self.match is not None or earns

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


def kind_of(saved: Saved) -> str:
    """What a list of saves calls it."""
    if isinstance(saved, Play) and saved.way:
        return saved.way.kind
    if isinstance(saved, Play) and (saved.daily or saved.puzzle):
        return "daily" if saved.daily else "puzzle"
    return preset_name(saved.rules)


def usual_rules_of(saved: Saved) -> Rules:
    """The rules for the game after this one."""
    return (isinstance(saved, Play) and saved.usual_rules) or saved.rules


def untimed(saved: Saved) -> Saved:
    """The game without its clock, which changes though no move is made."""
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


class Progress(Struct, frozen=True):
    """What a result means beside the player's earlier ones."""

    best: bool = False  # More points than in any earlier win at this preset.
    streak: int = 0  # Wins in a row.
    run: int = 0  # Easy wins in a row at this preset or, below zero, losses.


class DailyResult(Struct, frozen=True):
    date: Date
    won: bool
    guesses: int
    hints: int
    streak: int  # Days in a row on which the code was found, up to this one.


class Player(Struct, frozen=True):
    number: int
    name: str

    @property
    def unnamed(self) -> bool:
        return self.name == f"Player {self.number}"


class Day(Struct, frozen=True):
    year: int
    month: int
    day: int
    days_ago: int


class Recovery(Struct, frozen=True):
    """A damaged database has been set aside."""

    backup_day: Day | None  # The day of the backup that replaced it, or None if there was none.


class MatchTurn(Struct, frozen=True):
    """Where a match stands."""

    match: Match
    over: bool  # The code was found or lost, so the next is yet to be set.


class SaveEntry(Struct, frozen=True):
    """One line of the list of saves. A game that was set aside unasked has no name."""

    number: int
    name: str | None
    preset: str
    rows: int
    day: Day | None = None  # The first release did not record it.
    turn: MatchTurn | None = None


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


def is_fit(text: str, is_path: bool = False) -> bool:
    """Whether this will do for a name."""
    unfit = any(unicodedata.category(character) in _UNFIT for character in text)
    return bool(text.strip()) and not unfit and (is_path or len(text) <= NAME_LIMIT)

"""The measurements behind `voicemind bench solver`."""

import random
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from voicemind.bench import plain_knuth
from voicemind.cli.arguments import FailureError
from voicemind.core.claims import Claim
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row, score
from voicemind.solver.api import choose, next_fact
from voicemind.solver.play import break_code
from voicemind.solver.results import Move, StrategyName
from voicemind.storage.openings import load_openings

_PROGRESS_SECONDS = 10  # A screen reader says every line.
_MOVES_REMEMBERED = 100_000
_BY_CHANCE = (StrategyName.RANDOM, StrategyName.GENETIC)


@dataclass
class Timings:
    """A count of durations by the hundredth of a millisecond, so that any number of them fit."""

    _counts: Counter[float] = field(default_factory=Counter)

    def add(self, seconds: float) -> None:
        self._counts[round(seconds * 1000, 2)] += 1

    def percentile_ms(self, percent: int) -> float:
        """The shortest duration that this share of them did not exceed."""
        rank = self._counts.total() * percent / 100
        for milliseconds in sorted(self._counts):
            rank -= self._counts[milliseconds]
            if rank <= 0:
                return milliseconds
        return 0.0


@dataclass
class Trial:
    """How one strategy did."""

    lengths: Counter[int] = field(default_factory=Counter)  # Games, by the guesses they took.
    moves: Timings = field(default_factory=Timings)
    sampled: int = 0
    seconds: float = 0.0

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def total(self) -> int:
        return sum(length * games for length, games in self.lengths.items())

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def worst(self) -> int:
        return max(self.lengths)


def secrets_for(rules: Rules, games: int | None, seed: int) -> Iterator[str]:
    """Seeded secrets, all different while the board has enough. With no number, every secret."""
    rng = random.Random(seed)
    places: Iterable[int] = range(rules.code_count)
    if games is not None and games <= rules.code_count:
        places = rng.sample(range(rules.code_count), games)
    elif games is not None:
        places = (rng.randrange(rules.code_count) for _ in range(games))
    return map(rules.code_at, places)


def play_games(strategy: StrategyName, rules: Rules, games: int | None, seed: int) -> Trial:
    """Games that reach the same position share a move that owes nothing to chance, and its time."""
    trial, rng, openings = Trial(), random.Random(f"moves {seed}"), load_openings()
    remembered: dict[tuple[Row, ...], tuple[Move, float]] = {}

    def timed_move(rows: tuple[Row, ...]) -> tuple[Move, float]:
        if rows in remembered:
            return remembered[rows]
        asked = time.perf_counter()
        move = choose(strategy, rules, rows, rng, openings)
        if move is None:
            raise FailureError(f"the {strategy.value} strategy found no move")
        answer = move, time.perf_counter() - asked
        if not (move.sampled or strategy in _BY_CHANCE or len(remembered) > _MOVES_REMEMBERED):
            remembered[rows] = answer
        return answer

    started = time.perf_counter()
    secrets = secrets_for(rules, games, seed)
    for secret in _with_progress(strategy.value, secrets, games or rules.code_count):
        rows: tuple[Row, ...] = ()
        while not rows or rows[-1].guess != secret:
            move, seconds = timed_move(rows)
            trial.moves.add(seconds)
            trial.sampled += move.sampled
            rows += (Row(move.guess, score(secret, move.guess)),)
        trial.lengths[len(rows)] += 1
    trial.seconds = time.perf_counter() - started
    return trial


def time_hints(rules: Rules, games: int, seed: int) -> Timings:
    """Climb the hint ladder before each move of a player who guesses any possible code."""
    timings, rng, openings = Timings(), random.Random(f"hints {seed}"), load_openings()
    for secret in _with_progress("hints", secrets_for(rules, games, seed), games):
        rows = [row for _, row in break_code(StrategyName.RANDOM, rules, secret, rng, openings)]
        known: list[Claim] = []
        for played in range(len(rows)):
            for stronger in (False, True):
                asked = time.perf_counter()
                fact = next_fact(rules, rows[:played], known, stronger)
                timings.add(time.perf_counter() - asked)
                known += [fact.claim] if fact else []
            asked = time.perf_counter()
            choose(StrategyName.BEST, rules, rows[:played], rng, openings)
            timings.add(time.perf_counter() - asked)
    return timings


def race_knuth(games: int, seed: int) -> tuple[float, float]:
    """Seconds for the same games by the solver's Knuth, then the plain one. No move is reused."""
    rules, rng, openings = plain_knuth.RULES, random.Random(seed), load_openings()
    ours = plain = 0.0
    for secret in _with_progress("plain Knuth", secrets_for(rules, games, seed), games):
        started = time.perf_counter()
        moves = list(break_code(StrategyName.KNUTH, rules, secret, rng, openings))
        halfway = time.perf_counter()
        guesses = plain_knuth.plain_knuth(secret)
        ours += halfway - started
        plain += time.perf_counter() - halfway
        if guesses != [move.guess for move, _ in moves]:
            raise FailureError(f"the two Knuth players differ on the secret {secret}")
    return ours, plain


def peak_megabytes() -> float | None:
    """The most memory that this process has held. Windows does not say."""
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def _with_progress(name: str, secrets: Iterable[str], games: int) -> Iterator[str]:
    started = told = time.perf_counter()
    for done, secret in enumerate(secrets):
        now = time.perf_counter()
        if done and now - told >= _PROGRESS_SECONDS:
            told = now
            left = _roughly((now - started) / done * (games - done))
            print(f"{name}: {done:,} of {games:,} games, about {left} to go.", file=sys.stderr)
        yield secret


def _roughly(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("hours", 3_600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{max(seconds, 2):.0f} seconds"

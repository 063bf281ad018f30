"""The measurements behind `voicemind bench solver`."""

import math
import random
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from babel.dates import format_timedelta

from voicemind.bench import plain_knuth
from voicemind.cli.arguments import FailureError
from voicemind.cli.printing import counted
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row, score
from voicemind.settings import SOURCE_LANGUAGE
from voicemind.solver.play import break_code
from voicemind.solver.results import Move, StrategyName
from voicemind.solver.strategies import choose
from voicemind.storage.openings import load_openings

_PROGRESS_SECONDS = 10  # A screen reader says every line.
_KNUTH_GAMES = 20
_MOST_CACHED = 100_000
_RANDOM_STRATEGIES = (StrategyName.RANDOM, StrategyName.GENETIC)


class Timings:
    """A count of durations by the hundredth of a millisecond, so that any number of them fit."""

    def __init__(self) -> None:
        self._counts = Counter[float]()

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
class Totals:
    """How one strategy did. `total` and `worst` count guesses."""

    strategy: str
    games: int = 0
    total: int = 0
    mean: float = 0.0
    worst: int = 0
    seconds: float = 0.0
    move_p95_ms: float = 0.0
    sampled_moves: int = 0


@dataclass(frozen=True)
class KnuthTimes:
    games: int
    seconds: float
    plain_seconds: float


def secrets_for(rules: Rules, games: int | None, seed: int) -> Iterator[str]:
    """Seeded secrets, all different while the board has enough. With no number, every secret."""
    rng = random.Random(seed)
    places: Iterable[int] = range(rules.code_count)
    if games is not None and games <= rules.code_count:
        places = rng.sample(range(rules.code_count), games)
    elif games is not None:
        places = (rng.randrange(rules.code_count) for _ in range(games))
    return map(rules.code_at, places)


def play_games(strategy: StrategyName, rules: Rules, games: int | None, seed: int) -> Totals:
    """A move that is not random is cached, with its time, for games that reach its position."""
    totals, timings = Totals(strategy.value, games or rules.code_count), Timings()
    rng, openings = random.Random(f"moves {seed}"), load_openings()
    cache: dict[tuple[Row, ...], tuple[Move, float]] = {}

    def timed_move(rows: tuple[Row, ...]) -> tuple[Move, float]:
        if rows in cache:
            return cache[rows]
        asked = time.perf_counter()
        move = choose(strategy, rules, rows, rng, openings)
        if move is None:
            raise FailureError(f"the {strategy.value} strategy found no move")
        answer = move, time.perf_counter() - asked
        if not (move.sampled or strategy in _RANDOM_STRATEGIES or len(cache) > _MOST_CACHED):
            cache[rows] = answer
        return answer

    started = time.perf_counter()
    for secret in with_progress(strategy.value, secrets_for(rules, games, seed), totals.games):
        rows: tuple[Row, ...] = ()
        while not rows or rows[-1].guess != secret:
            move, seconds = timed_move(rows)
            timings.add(seconds)
            totals.sampled_moves += move.sampled
            rows += (Row(move.guess, score(secret, move.guess)),)
        totals.total += len(rows)
        totals.worst = max(totals.worst, len(rows))
    totals.seconds = time.perf_counter() - started
    totals.mean, totals.move_p95_ms = totals.total / totals.games, timings.percentile_ms(95)
    return totals


def compare_knuth(most_games: int | None, seed: int) -> KnuthTimes:
    """Time the same games by the solver's Knuth and by the plain one. No move is cached."""
    games = min(most_games or _KNUTH_GAMES, _KNUTH_GAMES)
    print(f"Playing plain-Python Knuth: {counted(games, 'game', 'games')}.", file=sys.stderr)
    rules, rng, openings = plain_knuth.RULES, random.Random(seed), load_openings()
    ours = plain = 0.0
    for secret in with_progress("plain Knuth", secrets_for(rules, games, seed), games):
        started = time.perf_counter()
        moves = list(break_code(StrategyName.KNUTH, rules, secret, rng, openings))
        between = time.perf_counter()
        guesses = plain_knuth.plain_knuth(secret)
        ours += between - started
        plain += time.perf_counter() - between
        if guesses != [move.guess for move, _ in moves]:
            raise FailureError(f"the two Knuth players differ on the secret {secret}")
    return KnuthTimes(games, ours, plain)


def peak_megabytes() -> float | None:
    """The most memory that this process has held. Windows does not say."""
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def with_progress(name: str, secrets: Iterable[str], games: int) -> Iterator[str]:
    started = last_printed = time.perf_counter()
    for done, secret in enumerate(secrets):
        now = time.perf_counter()
        if done and now - last_printed >= _PROGRESS_SECONDS:
            last_printed = now
            seconds = math.ceil((now - started) / done * (games - done))
            left = format_timedelta(seconds, threshold=2, locale=SOURCE_LANGUAGE)
            print(f"{name}: {done:,} of {games:,} games, about {left} to go.", file=sys.stderr)
        yield secret

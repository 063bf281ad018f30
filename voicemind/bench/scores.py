"""Time the leaderboard on a scratch database, beside adding up every game on each call."""

import argparse
import json
import random
import sqlite3
import statistics
import tempfile
import timeit
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from voicemind.cli.arguments import FailureError, UsageError
from voicemind.cli.printing import REASONS
from voicemind.core.game import Game
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.records import Play, Result
from voicemind.storage import results
from voicemind.storage.errors import StorageError, storage_errors
from voicemind.storage.store import FILE_NAME, Store

_PLAYERS = 20
_RUNS = 15
_MOST_GAMES = 10_000_000
_ADD_UP = """
    SELECT name, count(*), sum(won), sum(points) FROM results JOIN players ON number = player
    GROUP BY player ORDER BY 4 DESC, 3 DESC, 2, player"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=100_000, metavar="N", help="games stored")
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(arguments: argparse.Namespace) -> int:
    if not 1 <= arguments.games <= _MOST_GAMES:
        raise UsageError(f"the games must number 1 to {_MOST_GAMES}")
    try:
        with storage_errors(), tempfile.TemporaryDirectory() as folder:
            figures = _measure(Path(folder), arguments.games)
    except StorageError as error:
        raise FailureError(f"the scratch database failed: {REASONS[error.cause]}") from None
    if arguments.json:
        print(json.dumps({"games": arguments.games} | figures))
    else:
        print(f"{arguments.games} games stored. Each figure is the median of {_RUNS} runs.")
        print(f"Opening the store and reading the leaderboard: {figures['leaderboard_ms']} ms.")
        print(f"Baseline, adding up every game: {figures['baseline_ms']} ms.")
        print(f"Saving a move: {figures['keep_ms']} ms.")
    return 0


def _measure(folder: Path, games: int) -> dict[str, float]:
    def leaderboard() -> list[tuple[str, int, int, int]]:
        with closing(Store.open(folder)) as store:
            return [(s.player, s.games, s.wins, s.points) for s in store.leaderboard(None)]

    def baseline() -> list[tuple[str, int, int, int]]:
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
            return connection.execute(_ADD_UP).fetchall()

    play = Play("bench", Game(Rules(), "1234", ("0011", "2233", "4455")))
    with closing(Store.open(folder)) as store:
        _fill(folder / FILE_NAME, games)
        if leaderboard() != baseline():
            raise FailureError("the leaderboard and the baseline disagree")
        return {
            "leaderboard_ms": _median_ms(leaderboard),
            "baseline_ms": _median_ms(baseline),
            "keep_ms": _median_ms(lambda: store.keep(1, play)),
        }


def _fill(path: Path, games: int) -> None:
    """Record each game as the store does, but in one transaction."""
    rng = random.Random(0)
    presets = list(PRESETS)
    with closing(sqlite3.connect(path)) as connection, connection:
        for _ in range(games):
            won = rng.random() < 0.7
            result = Result(
                key=rng.randbytes(16).hex(),
                preset=rng.choice(presets),
                won=won,
                guesses=rng.randint(3, 10),
                hints=rng.randint(0, 2),
                points=rng.randint(10, 200) if won else 0,
            )
            results.record(connection, rng.randint(1, _PLAYERS), result)


def _median_ms(call: Callable[[], object]) -> float:
    return round(statistics.median(timeit.repeat(call, repeat=_RUNS, number=1)) * 1000, 2)

"""Time a guess from one real game to the other's news of it, through a relay on this computer."""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from voicemind.bench.relay import Relay
from voicemind.cli.arguments import FailureError

_TARGET_MS = 100
_LONGEST_RUN_SECONDS = 120
_SECRET = "9999"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--moves", type=int, default=90, choices=range(2, 99), metavar="N")
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(arguments: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        relay = stack.enter_context(closing(Relay(folder)))
        host, guest = (stack.enter_context(_game(folder / each, relay)) for each in "ab")
        host.type("host a race", "yes")
        guest.type("join " + re.sub(r"\D", "", host.wait_for("The invitation is")), "yes")
        for game in (host, guest):
            game.wait_for("The race is on")
        own, friends = zip(*(_move(host, guest, n) for n in range(arguments.moves)), strict=True)
    figures = {
        "moves": len(friends),
        "own_median_ms": round(statistics.median(own), 1),
        "median_ms": round(statistics.median(friends), 1),
        "p95_ms": round(statistics.quantiles(friends, n=20, method="inclusive")[-1], 1),
        "worst_ms": round(max(friends), 1),
    }
    if arguments.json:
        print(json.dumps(figures))
        return 0
    print(f"From a typed guess to the printed news of it, over {len(friends)} moves:")
    print(f"The player's own score: median {figures['own_median_ms']} ms.")
    median, p95, worst = (figures[f"{each}_ms"] for each in ("median", "p95", "worst"))
    print(f"The friend's news: median {median} ms, 95% within {p95} ms, worst {worst} ms.")
    print(f"The target is {_TARGET_MS} ms.")
    return 0


class _Game:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdin and process.stdout
        self._input, self._output = process.stdin, process.stdout

    def type(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self._input, flush=True)

    def wait_for(self, words: str) -> str:
        if not (line := next((line for line in self._output if words in line), None)):
            raise FailureError(f"a game ended before it said: {words}")
        return line


@contextmanager
def _game(home: Path, relay: Relay) -> Iterator[_Game]:
    rules = ("--symbols", "10", "--attempts", "99", "-c", _SECRET)
    with subprocess.Popen(
        [sys.executable, "-m", "voicemind", "--relay", relay.url, *rules],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"VOICEMIND_HOME": str(home)},
    ) as process:
        watchdog = threading.Timer(_LONGEST_RUN_SECONDS, process.kill)
        watchdog.start()
        try:
            yield _Game(process)
        finally:
            watchdog.cancel()
            process.kill()


def _move(player: _Game, friend: _Game, number: int) -> tuple[float, float]:
    start = time.perf_counter()
    player.type(f"{number:04}")
    player.wait_for("well placed")
    own = time.perf_counter() - start
    friend.wait_for("Your friend, guess")
    return own * 1000, (time.perf_counter() - start) * 1000

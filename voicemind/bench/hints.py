"""Take hints through seeded games: how short their reasons are, and how long they take."""

import argparse
import json
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass

from voicemind.bench.solver_runs import Timings, secrets_for, with_progress
from voicemind.cli.arguments import UsageError
from voicemind.cli.printing import counted
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Row
from voicemind.solver import requests
from voicemind.solver.answers import answer
from voicemind.solver.hints import SHORT_CHAIN, cite_rows, next_lesson
from voicemind.solver.knowledge import Knowledge
from voicemind.solver.play import break_code
from voicemind.solver.results import Deduction, Explanation, StrategyName, never
from voicemind.storage.openings import load_openings

_GAMES = {"easy": 500, "standard": 500, "hard": 500}
_GAMES_OF_OTHERS = 40


@dataclass(frozen=True)
class Figures:
    games: int
    hints: int
    facts: int  # The other hints were guesses to try.
    short: int  # Facts with a chain of at most `SHORT_CHAIN` steps.
    unexplained: int  # Facts with no chain.
    passed_over: int  # Guesses suggested in place of a slight fact with no short chain.
    p95_ms: float
    baseline_p95_ms: float  # To find the certain facts, and cite rows for the one that was told.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--preset", choices=PRESETS, help="measure this preset alone")
    parser.add_argument("--games", type=int, metavar="N", help="play N games of each preset")
    parser.add_argument("--hints", type=int, default=1, metavar="N", help="hints before each guess")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the seed, 0 by default")
    parser.add_argument("--cpu", action="store_true", help="time the processor, not the clock")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    if arguments.hints < 1 or (arguments.games is not None and arguments.games < 1):
        raise UsageError("the games and the hints must each number one or more")
    clock = time.process_time if arguments.cpu else time.perf_counter
    measured = {}
    for preset in [arguments.preset] if arguments.preset else PRESETS:
        games = arguments.games or _GAMES.get(preset, _GAMES_OF_OTHERS)
        print(f"Playing {preset}: {counted(games, 'game', 'games')}.", file=sys.stderr)
        figures = measure(PRESETS[preset], games, arguments.seed, arguments.hints, clock)
        measured[preset] = asdict(figures)
        if not arguments.json:
            print(f"{preset}: {_summary(figures)}", flush=True)
    if arguments.json:
        print(json.dumps(measured))
    return 0


def measure(
    rules: Rules,
    games: int,
    seed: int,
    hints_a_turn: int = 1,
    clock: Callable[[], float] = time.perf_counter,
) -> Figures:
    """The player asks before every guess, and stops asking once the hint is a guess to try."""
    rng, openings = random.Random(f"hints {seed}"), load_openings()
    timings, baseline, lengths = Timings(), Timings(), Counter[int]()
    hints = passed_over = 0
    hinted: tuple[Deduction, ...] = ()
    for rows in _positions(rules, games, seed):
        hinted = hinted if rows else ()
        for _ in range(hints_a_turn):
            asked = clock()
            found = answer(requests.FindHint(rules, rows, hinted, ()), rng, openings, never)
            timings.add(clock() - asked)
            hints += 1
            assert isinstance(found, requests.HintFound)
            if not isinstance(found.hint, Explanation):
                passed_over += next_lesson(Knowledge(rules, rows, hinted)) is not None
                break
            lengths[len(found.hint.steps)] += 1
            hinted += found.hint.claims
            asked, knowledge = clock(), Knowledge(rules, rows)
            assert knowledge.certain
            cite_rows(knowledge, found.hint.claims[:1])
            baseline.add(clock() - asked)
    short = sum(lengths[length] for length in range(1, SHORT_CHAIN + 1))
    return Figures(
        *(games, hints, lengths.total(), short, lengths[0], passed_over),
        *(timings.percentile_ms(95), baseline.percentile_ms(95)),
    )


def _positions(rules: Rules, games: int, seed: int) -> Iterator[tuple[Row, ...]]:
    """The rows before each guess of a player who guesses any possible code."""
    rng, openings = random.Random(f"player {seed}"), load_openings()
    for secret in with_progress("hints", secrets_for(rules, games, seed), games):
        rows = [row for _, row in break_code(StrategyName.RANDOM, rules, secret, rng, openings)]
        yield from (tuple(rows[:played]) for played in range(len(rows)))


def _summary(figures: Figures) -> str:
    facts, short = figures.facts, figures.short
    return (
        f"{counted(figures.hints, 'hint', 'hints')} in {counted(figures.games, 'game', 'games')},"
        f" {facts:,} of them facts. {_percent(short, facts)} of those took {SHORT_CHAIN} steps or"
        f" fewer, and {figures.unexplained:,} had no chain. Counting the {figures.passed_over:,}"
        f" slight facts passed over, {_percent(short, facts + figures.passed_over)}."
        f" 95 percent of hints within {figures.p95_ms:.1f} milliseconds, against"
        f" {figures.baseline_p95_ms:.1f} to cite the rows alone."
    )


def _percent(part: int, whole: int) -> str:
    return f"{100 * part / max(whole, 1):.1f} percent"

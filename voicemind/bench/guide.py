"""Time the guide, the opponents and the dodging code, and how long a remark takes to say."""

import argparse
import json
import random
import time
from collections import defaultdict
from collections.abc import Iterator

from voicemind.bench.duration import spoken_seconds
from voicemind.bench.solver_runs import Timings, secrets_for
from voicemind.cli.arguments import UsageError, language_code
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Row
from voicemind.dialogue.events import Event, Told
from voicemind.dialogue.features.coaching.guide import Remarked
from voicemind.dialogue.features.coaching.ladder import Quiz
from voicemind.dialogue.situation import Situation
from voicemind.language.narration import narrate
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE, Settings
from voicemind.solver import requests
from voicemind.solver.answers import answer
from voicemind.solver.play import break_code
from voicemind.solver.results import Opponent, Remark, StrategyName, never
from voicemind.storage.openings import load_openings

_GAMES = {"standard": 100, "expert": 10}
_REMARKS_SAID = 10  # The longest in print.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--preset", choices=PRESETS, help="measure this preset alone")
    parser.add_argument("--games", type=int, metavar="N", help="play N games of each preset")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the seed, 0 by default")
    parser.add_argument("--language", default=SOURCE_LANGUAGE, help="say the remarks in this")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    if arguments.games is not None and arguments.games < 1:
        raise UsageError("the games must number one or more")
    settings, measured = Settings(language=language_code(arguments.language)), {}
    for preset in [arguments.preset] if arguments.preset else _GAMES:
        games = arguments.games or _GAMES.get(preset, min(_GAMES.values()))
        measured[preset] = figures = measure(PRESETS[preset], games, arguments.seed, settings)
        for name, figure in {} if arguments.json else figures.items():
            print(f"{preset}, {name.replace('_', ' ')}: {figure:.1f}", flush=True)
    if arguments.json:
        print(json.dumps(measured))
    return 0


def measure(rules: Rules, games: int, seed: int, settings: Settings) -> dict[str, float]:
    """The slowest answer of each kind. The baseline only counts the codes that are left."""
    rng, openings = random.Random(f"guide {seed}"), load_openings()
    timings, said = defaultdict[str, Timings](Timings), list[Event]()
    for secret in secrets_for(rules, games, seed):
        rows = tuple(
            row for _, row in break_code(StrategyName.RANDOM, rules, secret, rng, openings)
        )
        for played in range(1, len(rows)):
            for name, request in _requests(rules, rows[:played]):
                asked = time.perf_counter()
                found = answer(request, rng, openings, never)
                timings[name].add(time.perf_counter() - asked)
                if isinstance(found, Remark):
                    said += [Remarked(found), *map(Quiz, found.claims[:1])]
    pack = load(settings.language)
    remarks = {narrate(Told(each, Situation(rules)), settings, pack) for each in said}
    longest = sorted(remarks, key=lambda remark: len(remark.text))[-_REMARKS_SAID:]
    seconds = max((spoken_seconds(each, settings) for each in longest), default=0)
    slowest = {f"{name}_worst_ms": each.percentile_ms(100) for name, each in timings.items()}
    return slowest | {"longest_remark_seconds": seconds}


def _requests(rules: Rules, rows: tuple[Row, ...]) -> Iterator[tuple[str, requests.SolverRequest]]:
    yield "baseline", requests.CountCodes(rules, rows)
    yield "guide", requests.RemarkOnRow(rules, rows)
    yield "judge", requests.JudgeRow(rules, rows)
    yield "dodge", requests.Dodge(rules, rows[:-1], rows[-1].guess)
    yield from ((each.value, requests.MoveFor(rules, rows, each)) for each in Opponent)

"""Play the strategies against many secrets, beside Knuth's strategy in plain Python."""

import argparse
import json
import sys
from dataclasses import asdict, dataclass

from voicemind.bench.solver_trials import (
    Trial,
    peak_megabytes,
    play_games,
    race_knuth,
    time_hints,
)
from voicemind.cli.arguments import (
    UsageError,
    add_rules,
    add_strategy,
    chosen_rules,
    chosen_strategy,
)
from voicemind.cli.printing import counted
from voicemind.core.rules import PRESETS, Rules
from voicemind.solver.results import StrategyName

MOST_GAMES = 1_000_000
_LONG_JOB = 20_000
_RACE_GAMES = 20
_HINT_GAMES = 20
# Each preset, and how many seeded secrets to play, or None for every secret.
_TABLE = (("pegs", None), ("standard", None), ("bulls", None), ("hard", 2_000), ("expert", 200))


@dataclass(frozen=True)
class Race:
    games: int
    seconds: float
    plain_seconds: float


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    add_strategy(parser)
    parser.add_argument(
        "--games", type=int, metavar="N", help="play N seeded secrets, not every secret"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the seed, 0 by default")
    parser.add_argument(
        "--table", action="store_true", help="measure five boards, with hint times and memory"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    rules, strategy = chosen_rules(arguments), chosen_strategy(arguments)
    games, seed = arguments.games, arguments.seed
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise UsageError(f"the games must number 1 to {MOST_GAMES:,}")
    if arguments.table:
        if rules:
            raise UsageError("--table has its own boards, so it takes no rules")
        _table(strategy, games, seed, as_json=arguments.json)
    elif arguments.json:
        print(json.dumps(_figures(strategy, _play(strategy, rules or Rules(), games, seed))))
    else:
        for each in [strategy] if arguments.strategy else StrategyName:
            print(f"{each.value}: {_told(_play(each, rules or Rules(), games, seed))}", flush=True)
        if not arguments.strategy:
            print(_told_race(_race(games, seed)))
    return 0


def _table(strategy: StrategyName, most_games: int | None, seed: int, as_json: bool) -> None:
    boards = {}
    for preset, usual_games in _TABLE:
        rules = PRESETS[preset]
        games = most_games or usual_games
        trial = _play(strategy, rules, games, seed)
        hint_ms = time_hints(rules, min(trial.games, _HINT_GAMES), seed).percentile_ms(95)
        boards[preset] = _figures(strategy, trial) | {"hint_p95_ms": hint_ms}
        if not as_json:
            hints = f"95 percent of hints within {hint_ms:.1f} milliseconds."
            print(f"{preset}, {_board(rules)}: {_told(trial)} {hints}", flush=True)
    race, peak = _race(most_games, seed), peak_megabytes()
    if as_json:
        print(json.dumps({"boards": boards, "knuth": asdict(race), "peak_megabytes": peak}))
    else:
        print(_told_race(race))
        print(f"Peak memory: {f'{peak:.0f} megabytes' if peak else 'not known on this system'}.")


def _play(strategy: StrategyName, rules: Rules, games: int | None, seed: int) -> Trial:
    size = counted(games or rules.code_count, "game", "games")
    which = "on seeded secrets" if games else "one for every secret"
    notice = f"Playing {strategy.value} on {_board(rules)}: {size}, {which}."
    if not games and rules.code_count > _LONG_JOB:
        notice += " That is a long job. Control C stops it, and --games 200 plays a sample."
    print(notice, file=sys.stderr)
    return play_games(strategy, rules, games, seed)


def _race(most_games: int | None, seed: int) -> Race:
    games = min(most_games or _RACE_GAMES, _RACE_GAMES)
    print(f"Playing plain-Python Knuth: {counted(games, 'game', 'games')}.", file=sys.stderr)
    return Race(games, *race_knuth(games, seed))


def _board(rules: Rules) -> str:
    return f"{rules.length} of {rules.symbols}{'' if rules.repeats else ' with no repeats'}"


def _figures(strategy: StrategyName, trial: Trial) -> dict[str, object]:
    return {
        "strategy": strategy.value,
        "games": trial.games,
        "total": trial.total,
        "mean": trial.mean,
        "worst": trial.worst,
        "seconds": trial.seconds,
        "move_p95_ms": trial.moves.percentile_ms(95),
        "sampled_moves": trial.sampled,
    }


def _told(trial: Trial) -> str:
    sampled = f", {trial.sampled:,} of them by sampling" if trial.sampled else ""
    return (
        f"mean {trial.mean:.3f}, worst {trial.worst}."
        f" {counted(trial.games, 'game', 'games')} in {trial.seconds:.1f} seconds,"
        f" {counted(trial.total, 'guess', 'guesses')} in all{sampled}."
        f" 95 percent of moves within {trial.moves.percentile_ms(95):.1f} milliseconds."
    )


def _told_race(race: Race) -> str:
    return (
        f"Knuth on 4 of 6, the same {counted(race.games, 'game', 'games')}:"
        f" {race.seconds / race.games * 1000:.1f} milliseconds a game, against"
        f" {race.plain_seconds / race.games * 1000:.0f} in plain Python."
        f" That is {race.plain_seconds / race.seconds:.0f} times as fast."
    )

"""Print the leaderboard."""

import argparse
import json
from contextlib import closing

from msgspec.structs import asdict

from voicemind.cli.arguments import FailureError
from voicemind.cli.printing import REASONS, print_lines, warn
from voicemind.core.daily import Date
from voicemind.core.rules import CUSTOM, PRESETS
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import Standing
from voicemind.home import data_folder
from voicemind.storage.store import Store


def configure(parser: argparse.ArgumentParser) -> None:
    presets = [*PRESETS, CUSTOM]
    parser.add_argument(
        "--preset", choices=presets, metavar="NAME", help=f"count only one of {', '.join(presets)}"
    )
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(arguments: argparse.Namespace) -> int:
    with closing(Store.open()) as store:
        standings = store.leaderboard(arguments.preset)
    for cause in store.troubles():
        database = f"the database in {data_folder()}"
        if cause is Cause.DAMAGED:
            warn(f"{database} was damaged, so it was set aside there and {_replacement(store)}")
        elif standings:
            warn(f"{database} cannot be written: {REASONS[cause]}")
        else:  # An empty list would pass for the truth.
            raise FailureError(f"{database} cannot be used: {REASONS[cause]}")
    if arguments.json:
        print_lines([json.dumps([asdict(standing) for standing in standings])])
    else:
        lines = [_line(place, standing) for place, standing in enumerate(standings, 1)]
        print_lines(lines or ["No ranked game has been finished yet."])
    return 0


def _replacement(store: Store) -> str:
    recovery = store.recovery()
    if not (recovery and (day := recovery.backup_day)):
        return "a new one begun"
    return f"its backup of {Date(day.year, day.month, day.day)} put in its place"


def _line(place: int, standing: Standing) -> str:
    figures = [
        f"{_counted(standing.points, 'point')} in all",
        f"{_counted(standing.wins, 'win')} in {_counted(standing.games, 'game')}",
    ]
    if standing.mean_guesses is not None:
        figures.append(f"{_counted(round(standing.mean_guesses, 1), 'guess', 'es')} a win")
    if standing.streak > 1:
        figures.append(f"{standing.streak} wins in a row")
    return f"{place}. {standing.player}: {', '.join(figures)}."


def _counted(number: float, noun: str, plural: str = "s") -> str:
    return f"{number:.15g} {noun}{'' if number == 1 else plural}"

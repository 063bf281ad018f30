"""Watch a strategy break a code."""

import argparse
import json
import random

from voicemind.cli.arguments import (
    add_rules,
    add_strategy,
    chosen_rules,
    chosen_strategy,
    legal_code,
)
from voicemind.cli.printing import counted
from voicemind.core.rules import Rules
from voicemind.storage.openings import load_openings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", help="the secret, such as 0123")
    add_rules(parser)
    add_strategy(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="make any random choices repeatable")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    rules = chosen_rules(arguments) or Rules()
    secret = legal_code(arguments.code, rules)
    strategy = chosen_strategy(arguments)

    from voicemind.solver.deductions import narrowing
    from voicemind.solver.play import break_code

    rng = random.Random(arguments.seed)
    moves, rows = zip(*break_code(strategy, rules, secret, rng, load_openings()), strict=True)
    left = narrowing(rules, rows)[1:]
    if arguments.json:
        report = {
            "strategy": strategy.value,
            "guesses": [row.guess for row in rows],
            "feedback": [row.feedback._asdict() for row in rows],
            "left": left,
            "sampled": [move.sampled for move in moves],
        }
        print(json.dumps(report))
        return 0
    for number, (move, row, codes) in enumerate(zip(moves, rows, left, strict=True), start=1):
        said = f"Row {number}, guess {' '.join(row.guess)}"
        said += ", chosen by sampling." if move.sampled else "."
        said += f" {row.feedback.well_placed} well placed, {row.feedback.misplaced} misplaced."
        print(said if row.guess == secret else f"{said} {counted(codes, 'code', 'codes')} left.")
    print(f"The {strategy.value} strategy took {counted(len(rows), 'guess', 'guesses')}.")
    return 0

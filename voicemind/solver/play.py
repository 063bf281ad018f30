"""A strategy against a known secret, one move at a time."""

import random
from collections.abc import Iterator

from voicemind.core.rules import Rules
from voicemind.core.scoring import Row, score
from voicemind.solver.results import Move, StrategyName
from voicemind.solver.strategies import choose
from voicemind.solver.trees import Openings


def break_code(
    strategy: StrategyName, rules: Rules, secret: str, rng: random.Random, openings: Openings
) -> Iterator[tuple[Move, Row]]:
    """Each move and its row, up to the win. The strategy sees only the rows."""
    rules.require(secret)
    rows: list[Row] = []
    while move := choose(strategy, rules, rows, rng, openings):
        rows.append(Row(move.guess, score(secret, move.guess)))
        yield move, rows[-1]

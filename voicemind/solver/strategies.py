"""The strategies, by name."""

import random
from collections.abc import Sequence

from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.field import Field
from voicemind.solver.genetic import genetic
from voicemind.solver.lookahead import best_split
from voicemind.solver.position import Position, Strategy
from voicemind.solver.results import Cancelled, Move, StrategyName, never, stop_if
from voicemind.solver.splitting import guesses_left, information_left, largest_part
from voicemind.solver.trees import Openings


def _best(position: Position) -> Move:
    tree = position.openings(position.rules)
    guess = tree.guess_after(position.rules, position.rows) if tree else None
    return Move(guess) if guess else best_split(position, guesses_left)


def _knuth(position: Position) -> Move:
    return best_split(position, largest_part)


def _entropy(position: Position) -> Move:
    return best_split(position, information_left)


def _random(position: Position) -> Move:
    return position.move(position.field.sample(1, position.generator)[0])


def _brute_force(position: Position) -> Move:
    return position.move(position.field.lowest())


_STRATEGIES: dict[StrategyName, Strategy] = {
    StrategyName.BEST: _best,
    StrategyName.KNUTH: _knuth,
    StrategyName.ENTROPY: _entropy,
    StrategyName.GENETIC: genetic,
    StrategyName.RANDOM: _random,
    StrategyName.BRUTE_FORCE: _brute_force,
}


def choose(
    strategy: StrategyName,
    rules: Rules,
    rows: Sequence[Row],
    rng: random.Random,
    openings: Openings,
    cancelled: Cancelled = never,
) -> Move | None:
    """A legal guess not yet played, or None if no code fits the rows or one of them has won."""
    stop_if(cancelled)
    field = Field.after(rules, rows)
    if not field or any(row.feedback.well_placed == rules.length for row in rows):
        return None
    return _STRATEGIES[strategy](Position(rules, rows, field, rng, openings, cancelled))

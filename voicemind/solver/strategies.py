"""The strategies, by name."""

import random
from collections.abc import Callable, Sequence

from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.genetic import genetic
from voicemind.solver.lookahead import best_split
from voicemind.solver.move_context import MoveContext
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.results import Cancelled, Move, StrategyName, never, stop_if
from voicemind.solver.splitting import guesses_left, information_left, largest_part
from voicemind.solver.trees import Openings


def _best(context: MoveContext) -> Move:
    tree = context.openings(context.rules)
    guess = tree.guess_after(context.rules, context.rows) if tree else None
    return Move(guess) if guess else best_split(context, guesses_left)


_STRATEGIES: dict[StrategyName, Callable[[MoveContext], Move]] = {
    StrategyName.BEST: _best,
    StrategyName.KNUTH: lambda context: best_split(context, largest_part),
    StrategyName.ENTROPY: lambda context: best_split(context, information_left),
    StrategyName.GENETIC: genetic,
    StrategyName.RANDOM: lambda context: context.move(context.random_code()),
    StrategyName.BRUTE_FORCE: lambda context: context.move(context.possible.lowest()),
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
    possible = PossibleCodes.after(rules, rows)
    if not possible or any(row.feedback.well_placed == rules.length for row in rows):
        return None
    return _STRATEGIES[strategy](MoveContext(rules, rows, possible, rng, openings, cancelled))

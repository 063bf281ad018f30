"""How well a guess splits the possible codes into parts, one for each feedback. Lower is better."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from voicemind.solver.codes import Codes, Indices, Outcomes, Scorer, winning_outcome
from voicemind.solver.move_context import MoveContext
from voicemind.solver.results import stop_if

Costs = NDArray[np.float64]
# From part sizes (a row for each outcome, the win last; a column for each guess) to costs.
Measure = Callable[[Indices], Costs]

_PAIRS_PER_BATCH = 1 << 19
_PAIRS_IN_CACHE = 1 << 16
_WIN_BREAKS_TIES = 1e-3


def largest_part(parts: Indices) -> Costs:
    """Knuth's measure. Among equals, a guess that could win comes first."""
    costs: Costs = parts.max(axis=0) - _WIN_BREAKS_TIES * parts[-1]
    return costs


def information_left(parts: Indices) -> Costs:
    """Lowest for the guess whose feedback has most entropy. Among equals, one that could win."""
    sizes = np.arange(parts.max() + 1)
    bits = sizes * np.log2(sizes.clip(min=1))
    costs: Costs = bits.take(parts).sum(axis=0) - _WIN_BREAKS_TIES * parts[-1]
    return costs


def guesses_left(parts: Indices) -> Costs:
    """An estimate of the guesses still needed after this one, summed over the codes."""
    costs: Costs = estimated_guesses(np.arange(parts.max() + 1)).take(parts[:-1]).sum(axis=0)
    return costs


def estimated_guesses(sizes: Indices) -> Costs:
    """About how many guesses good play takes to find every code in sets of these sizes.

    At best one code takes one guess and the rest take two. The excess is fitted to searched trees.
    """
    excess = 0.45 * np.log1p((sizes - 2).clip(min=0) / 11)
    costs: Costs = (2 * sizes - 1).clip(min=0) + sizes * excess
    return costs


def part_sizes(outcomes: Outcomes, length: int) -> Indices:
    """From a row of outcomes for each guess, to a column of part sizes for each guess."""
    kinds = winning_outcome(length) + 1
    step = max(1, _PAIRS_IN_CACHE // outcomes.shape[1])
    parts = np.empty((kinds, len(outcomes)), np.intp)
    for start in range(0, len(outcomes), step):
        batch = outcomes[start : start + step]
        cells = batch + np.arange(0, len(batch) * kinds, kinds)[:, None]
        counts = np.bincount(cells.ravel(order="K"), minlength=len(batch) * kinds)
        parts[:, start : start + step] = counts.reshape(-1, kinds).T
    return parts


def guess_costs(context: MoveContext, measure: Measure, guesses: Codes, secrets: Codes) -> Costs:
    """The cost of each guess, if only these secrets were possible."""
    length, symbols = context.rules.length, context.rules.symbols
    step = max(1, _PAIRS_PER_BATCH // (len(secrets) + winning_outcome(length)))
    # Scoring is quickest along the longer side.
    by_secrets = Scorer(secrets, symbols) if len(secrets) > min(step, len(guesses)) else None
    costs = []
    for start in range(0, len(guesses), step):
        stop_if(context.cancelled)
        batch = guesses[start : start + step]
        if by_secrets:
            outcomes = by_secrets.outcomes(batch)
        else:
            outcomes = Scorer(batch, symbols).outcomes(secrets).T
        costs.append(measure(part_sizes(outcomes, length)))
    # Sums of the same terms in another order must tie, on every machine.
    return np.concatenate(costs).round(6)

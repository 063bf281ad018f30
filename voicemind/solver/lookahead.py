"""The guess that best splits the possible codes: of all guesses if time allows, else by search."""

import numpy as np

from voicemind.core.rules import Rules
from voicemind.solver.codes import (
    Codes,
    bars_leading_zero,
    distinct,
    every_code,
    legal,
    random_codes,
    winning_outcome,
)
from voicemind.solver.move_context import MoveContext
from voicemind.solver.results import Move
from voicemind.solver.splitting import Measure, guess_costs

# The solver reads no clock, so it limits its work by counting the pairs of codes that it scores.
_EXHAUSTIVE_BUDGET = 16_000_000
_ROUND_BUDGET = 1_500_000
_LISTABLE = 100_000
_ROUNDS = 6
_SAMPLE = 1_500
_LARGE_SAMPLE = 30_000
_MOST_CANDIDATES = 5_000
_BEAM_WIDTH = 24


def best_split(context: MoveContext, measure: Measure) -> Move:
    rules, possible = context.rules, context.possible
    if possible.count <= 2:
        return context.move(possible.lowest())
    if rules.code_count <= _LISTABLE:
        guesses = _guesses_up_to_symmetry(context)
        if len(guesses) * _work_per_guess(rules, possible.count) <= _EXHAUSTIVE_BUDGET:
            costs = guess_costs(context, measure, guesses, possible.codes())
            return context.move(guesses[costs.argmin()])
    return context.move(_search(context, measure), sampled=True)


def _work_per_guess(rules: Rules, secrets: int) -> int:
    return secrets + 2 * winning_outcome(rules.length)


def _guesses_up_to_symmetry(context: MoveContext) -> Codes:
    """The legal guesses in ascending order, less many that are equivalent to a lower one."""
    rules = context.rules
    guesses = every_code(rules)
    if context.rows or bars_leading_zero(rules):
        return guesses
    # Before the first row only the pattern of repeats matters, so 0011 stands for 2525.
    steps = np.diff(guesses, prepend=np.uint8(0))
    return guesses.compress((guesses[:, 0] == 0) & (steps <= 1).all(axis=1), axis=0)


def _search(context: MoveContext, measure: Measure) -> Codes:
    """Beam search from possible codes, changing or swapping one symbol at a time."""
    rules, generator = context.rules, context.generator
    large_sample = context.possible.sample(_LARGE_SAMPLE, generator)
    sample = large_sample[:_SAMPLE]
    per_round = min(_ROUND_BUDGET // _work_per_guess(rules, len(sample)), _MOST_CANDIDATES)

    def best_of(guesses: Codes, secrets: Codes) -> Codes:
        order = guess_costs(context, measure, guesses, secrets).argsort(kind="stable")
        return guesses[order[:_BEAM_WIDTH]]

    seeds = large_sample[-per_round:]
    candidates = np.concatenate([seeds, random_codes(rules, per_round - len(seeds), generator)])
    beam = best_of(candidates, sample)
    for _ in range(_ROUNDS):
        candidates = distinct(np.concatenate([beam, _mutants(context, beam, per_round)]))
        beam = best_of(candidates, sample)
    # A cost on the small sample is noisy, so the final choice is made on the large one.
    winner: Codes = best_of(beam, large_sample)[0]
    return winner


def _mutants(context: MoveContext, parents: Codes, count: int) -> Codes:
    rules, generator = context.rules, context.generator
    children = parents[generator.integers(len(parents), size=count)]
    each = np.arange(count)
    here, there = generator.integers(rules.length, size=(2, count))
    swapped = children[each, there]
    children[each, there] = children[each, here]
    children[each, here] = swapped
    changed = each[generator.random(count) < 0.5]
    children[changed] = parents[generator.integers(len(parents), size=len(changed))]
    children[changed, here[changed]] = generator.integers(rules.symbols, size=len(changed))
    return children[legal(rules, children)]

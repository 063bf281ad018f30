"""The guess that splits the field best: among all guesses if time allows, else by a search."""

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
from voicemind.solver.position import Position
from voicemind.solver.results import Move
from voicemind.solver.splitting import Costs, Measure, weigh

# The solver reads no clock, so its time is rationed in scorings of one guess against one secret.
_WHOLE_BUDGET = 16_000_000
_ROUND_BUDGET = 1_500_000
_LISTABLE = 100_000
_ROUNDS = 6
_SAMPLE = 1_500
_LARGE_SAMPLE = 30_000
_MOST_CANDIDATES = 5_000
_PARENTS = 24


def best_split(position: Position, measure: Measure) -> Move:
    rules, field = position.rules, position.field
    if field.count <= 2:
        return position.move(field.lowest())
    if rules.code_count <= _LISTABLE:
        guesses = _unlike_guesses(position)
        if len(guesses) * _work_per_guess(rules, field.count) <= _WHOLE_BUDGET:
            costs = weigh(guesses, field.codes(), rules.symbols, measure, position.cancelled)
            return position.move(guesses[costs.argmin()])
    return position.move(_search(position, measure), sampled=True)


def _work_per_guess(rules: Rules, secrets: int) -> int:
    return secrets + 2 * winning_outcome(rules.length)


def _unlike_guesses(position: Position) -> Codes:
    """The legal guesses in ascending order, less many that mirror a lower one."""
    rules = position.rules
    guesses = every_code(rules)
    if position.rows or bars_leading_zero(rules):
        return guesses
    # Before the first row only the pattern of repeats matters, so 0011 stands for 2525.
    steps = np.diff(guesses, prepend=np.uint8(0))
    return guesses.compress((guesses[:, 0] == 0) & (steps <= 1).all(axis=1), axis=0)


def _search(position: Position, measure: Measure) -> Codes:
    """Start from possible codes and climb, a changed or swapped symbol at a time."""
    rules, generator = position.rules, position.generator
    large_sample = position.field.sample(_LARGE_SAMPLE, generator)
    sample = large_sample[:_SAMPLE]
    width = min(_ROUND_BUDGET // _work_per_guess(rules, len(sample)), _MOST_CANDIDATES)

    def costs(guesses: Codes, secrets: Codes) -> Costs:
        return weigh(guesses, secrets, rules.symbols, measure, position.cancelled)

    possible = large_sample[-width:]
    candidates = np.concatenate([possible, random_codes(rules, width - len(possible), generator)])
    leaders = candidates[costs(candidates, sample).argsort(kind="stable")[:_PARENTS]]
    for _ in range(_ROUNDS):
        candidates = distinct(np.concatenate([leaders, _mutants(position, leaders, width)]))
        leaders = candidates[costs(candidates, sample).argsort(kind="stable")[:_PARENTS]]
    # The leaders were picked partly for their luck with the small sample.
    winner: Codes = leaders[costs(leaders, large_sample).argmin()]
    return winner


def _mutants(position: Position, parents: Codes, count: int) -> Codes:
    rules, generator = position.rules, position.generator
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

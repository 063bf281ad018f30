"""A genetic search for possible codes, after Berghman, Goossens and Leus."""

import numpy as np
from numpy.random import Generator

from voicemind.core.rules import Rules
from voicemind.solver.codes import Codes, Indices, Scorer, distinct, encode, legal, random_codes
from voicemind.solver.move_context import MoveContext
from voicemind.solver.results import Move, stop_if
from voicemind.solver.splitting import guess_costs, guesses_left

_POPULATION = 200
_GENERATIONS = 80
_ENOUGH = 60
_PATIENCE = 3  # Generations to go on for, once some code fits.


def genetic(context: MoveContext) -> Move:
    """Of the possible codes that evolve, the one that best splits the rest."""
    found = evolve(context)
    if not len(found):
        return context.move(context.random_code(), sampled=True)
    costs = guess_costs(context, guesses_left, found, found)
    return context.move(found[costs.argmin()], sampled=len(found) < context.possible.count)


def evolve(context: MoveContext) -> Codes:
    """Codes that fit every row. There may be none, if the search runs out of generations."""
    rules, generator = context.rules, context.generator
    population = distinct(random_codes(rules, _POPULATION, generator))
    found = population[:0]
    patience = _PATIENCE
    for _ in range(_GENERATIONS):
        stop_if(context.cancelled)
        fitnesses = fitness(context, population)
        found = distinct(np.concatenate([found, population[fitnesses == 0]]))
        patience -= len(found) > 0
        if len(found) >= min(_ENOUGH, context.possible.count) or patience < 0:
            break
        ranks = (generator.random(len(population)) - fitnesses).argsort()
        population = _next_generation(rules, population[ranks[: _POPULATION // 2]], generator)
    return found


def fitness(context: MoveContext, codes: Codes) -> Indices:
    """Minus the sum, over rows, of twice the well-placed difference plus the misplaced one."""
    rules, rows = context.rules, context.rows
    outcomes = Scorer(codes, rules.symbols).outcomes(encode(rules, [row.guess for row in rows]))
    well_placed, misplaced = np.divmod(outcomes.astype(np.int16), rules.length + 1)
    scored = np.array([row.feedback for row in rows], np.int16).reshape(-1, 2)
    differences = 2 * abs(well_placed - scored[:, :1]) + abs(misplaced - scored[:, 1:])
    fitnesses: Indices = -differences.sum(axis=0, dtype=np.intp)
    return fitnesses


def _next_generation(rules: Rules, parents: Codes, generator: Generator) -> Codes:
    """The parents, their legal children, and a few random codes to keep the population varied."""
    children = parents[generator.integers(len(parents), size=2 * _POPULATION)]
    for operator, chance in _OPERATORS:
        changed = operator(rules, children, generator)
        taken = (generator.random(len(children)) < chance) & legal(rules, changed)
        children = np.where(taken[:, None], changed, children)
    immigrants = random_codes(rules, _POPULATION // 10, generator)
    return distinct(np.concatenate([parents, children, immigrants]))


def _two_positions(codes: Codes, generator: Generator) -> tuple[Indices, Indices]:
    """For each code, a position and one no earlier, as columns."""
    one, other = generator.integers(codes.shape[1], size=(2, len(codes), 1))
    return np.minimum(one, other), np.maximum(one, other)


def one_point_crossover(rules: Rules, codes: Codes, generator: Generator) -> Codes:
    cut = generator.integers(rules.length, size=(len(codes), 1))
    return np.where(np.arange(rules.length) <= cut, codes, codes[::-1])


def two_point_crossover(rules: Rules, codes: Codes, generator: Generator) -> Codes:
    first, last = _two_positions(codes, generator)
    positions = np.arange(rules.length)
    return np.where((first <= positions) & (positions <= last), codes[::-1], codes)


def mutation(rules: Rules, codes: Codes, generator: Generator) -> Codes:
    """One position takes a random symbol."""
    position = generator.integers(rules.length, size=(len(codes), 1))
    symbol = generator.integers(rules.symbols, size=(len(codes), 1), dtype=np.uint8)
    return np.where(np.arange(rules.length) == position, symbol, codes)


def permutation(rules: Rules, codes: Codes, generator: Generator) -> Codes:
    """Two positions swap."""
    first, last = _two_positions(codes, generator)
    positions = np.arange(rules.length)
    moved = (positions == first) | (positions == last)
    return np.take_along_axis(codes, np.where(moved, first + last - positions, positions), axis=1)


def inversion(rules: Rules, codes: Codes, generator: Generator) -> Codes:
    """A stretch is reversed."""
    first, last = _two_positions(codes, generator)
    positions = np.arange(rules.length)
    moved = (first <= positions) & (positions <= last)
    return np.take_along_axis(codes, np.where(moved, first + last - positions, positions), axis=1)


_OPERATORS = (  # Each with the chance that a child undergoes it.
    (one_point_crossover, 0.25),
    (two_point_crossover, 0.25),
    (mutation, 0.4),
    (permutation, 0.4),
    (inversion, 0.1),
)

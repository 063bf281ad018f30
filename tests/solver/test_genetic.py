import random

import numpy as np
import pytest
from hypothesis import given

from tests.solver.boards import games, legal_codes, no_openings, rows_for
from voicemind.core.rules import PRESETS
from voicemind.core.scoring import score
from voicemind.solver import genetic
from voicemind.solver.codes import decode, encode
from voicemind.solver.move_context import MoveContext
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.results import never

EXPERT = PRESETS["expert"]
FIRST, SECOND = "01234567", "99999999"
STRETCHES = [(first, end) for first in range(8) for end in range(first + 1, 9)]


def context(rules, rows, seed=0):
    return MoveContext(
        rules, rows, PossibleCodes.after(rules, rows), random.Random(seed), no_openings, never
    )


def swapped(first, last):
    code = list(FIRST)
    code[first], code[last] = code[last], code[first]
    return "".join(code)


@given(games())
def test_fitness_weighs_well_placed_twice(game):
    rules, rows = game
    codes = legal_codes(rules)[::7]
    assert genetic.fitness(context(rules, rows), encode(rules, codes)).tolist() == [
        -sum(
            2 * abs(score(code, guess).well_placed - feedback.well_placed)
            + abs(score(code, guess).misplaced - feedback.misplaced)
            for guess, feedback in rows
        )
        for code in codes
    ]


@pytest.mark.parametrize(
    ("operator", "children"),
    [
        (genetic.one_point_crossover, {FIRST[:cut] + SECOND[cut:] for cut in range(1, 9)}),
        (
            genetic.two_point_crossover,
            {FIRST[:a] + SECOND[a:b] + FIRST[b:] for a, b in STRETCHES},
        ),
        (
            genetic.mutation,
            {FIRST[:n] + digit + FIRST[n + 1 :] for n in range(8) for digit in EXPERT.digits},
        ),
        (genetic.permutation, {swapped(a, b - 1) for a, b in STRETCHES}),
        (genetic.inversion, {FIRST[:a] + FIRST[a:b][::-1] + FIRST[b:] for a, b in STRETCHES}),
    ],
)
def test_an_operator_makes_just_the_children_that_its_name_says(operator, children):
    parents = encode(EXPERT, [FIRST] * 1500 + [SECOND] * 1500)
    offspring = operator(EXPERT, parents, np.random.default_rng(0))[:1500]
    assert {decode(EXPERT, child) for child in offspring} == children


def test_evolution_finds_possible_codes_that_chance_would_not():
    rows = rows_for("31415926", ["00112233", "45678945", "13579246", "31245967", "11335599"])
    assert PossibleCodes.after(EXPERT, rows).count < 1_000
    found = [
        decode(EXPERT, code)
        for seed in range(5)
        for code in genetic.evolve(context(EXPERT, rows, seed))
    ]
    assert len(found) >= 5
    assert all(row.allows(code) for row in rows for code in found)

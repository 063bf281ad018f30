"""Seeded positions for the coach's tests, and a way to put requests to the solver."""

import random
from functools import cache

from tests.solver.boards import cited, fitting, legal_codes, no_openings, rows_for
from voicemind.core.rules import PRESETS, Notation, Rules
from voicemind.solver import requests
from voicemind.solver.answers import answer
from voicemind.solver.results import Explanation, Reason, never

# Small enough for brute force, with every variant among them.
SMALL = [
    PRESETS["easy"],
    PRESETS["number"],
    Rules(4, 5),
    Rules(4, 5, lowest=1, notation=Notation.COLOURS),
    Rules(4, 6, repeats=False, notation=Notation.NUMBER),
    Rules(5, 5, repeats=False),
    Rules(6, 3),
    Rules(8, 2),
    Rules(2, 4, lowest=6),
    Rules(1, 5),
    Rules(3, 1),
]


def name_of(rules):
    return f"{rules.length}-of-{rules.symbols}-{rules.notation.value}-{rules.repeats}"


def ask(request):
    return answer(request, random.Random(0), no_openings, never)


def positions(rules, count, most_rows=4):
    """Rows of any guesses that do not win, so some are careless and some are repeated."""
    rng = random.Random(name_of(rules))
    for _ in range(count):
        secret = rules.draw(rng.randrange)
        guesses = [rules.draw(rng.randrange) for _ in range(rng.randint(1, most_rows))]
        yield tuple(rows_for(secret, [guess for guess in guesses if guess != secret]))


def hints_in_turn(rules, rows, most=99, walking=False):
    """Each fact that hints give, with those that came before it."""
    hinted = ()
    for _ in range(most):
        hint = ask(requests.FindHint(rules, rows, hinted, (), walking=walking)).hint
        if not isinstance(hint, Explanation):
            return
        yield hinted, hint
        hinted += hint.claims


def proved(claim, codes):
    return all(map(claim.holds, codes))


def each_row_alone(rules, rows):
    return [fitting(rules, [row]) for row in rows] or [fitting(rules, [])]


@cache
def allowed_by(rules, row):
    return frozenset(fitting(rules, [row]))


def says(step, code):
    """Whether all that a step says is true of this code."""
    if step.supposed and not step.refutes and not step.supposed.holds(code):
        return True
    return all(claim.holds(code) for claim in step.claims)


def assert_sound(rules, rows, hinted, explanation):
    """Each step follows from only what it names, and the claims from the steps."""
    steps, everything = explanation.steps, frozenset(legal_codes(rules))
    for number, step in enumerate(steps, 1):
        assert step.claims
        assert all(0 < earlier < number for earlier in step.steps)
        named = cited(steps, step.steps)
        assert all(each.supposed in (None, step.supposed) or each.refutes for each in named)
        codes = [code for code in everything if all(says(each, code) for each in named)]
        supposing = [code for code in codes if not step.supposed or step.supposed.holds(code)]
        assert all(proved(premise, supposing) for premise in step.given)
        if step.reason is Reason.HINTED:
            codes = [code for code in codes if all(claim.holds(code) for claim in hinted)]
        left = set(codes).intersection(*(allowed_by(rules, row) for row in cited(rows, step.rows)))
        assert all(says(step, code) for code in left), step
    if steps:
        outright = [step for step in steps if step.refutes or not step.supposed]
        codes = [code for code in everything if all(says(step, code) for step in outright)]
    else:
        codes = fitting(rules, cited(rows, explanation.rows))
    assert all(proved(claim, codes) for claim in explanation.claims)

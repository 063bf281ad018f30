"""Every lock, in many draws, is walked by a learner who has only some of the ideas."""

import random

import pytest

from tests.solver.boards import fitting, rows_for
from tests.solver.coached import SMALL, ask, name_of, positions
from voicemind.core.claims import Contains, Placed
from voicemind.core.ideas import Idea
from voicemind.core.locks import CHAPTERS, LOCKS, draw
from voicemind.core.rules import PRESETS
from voicemind.solver import requests
from voicemind.solver.facts import fact_table
from voicemind.solver.ideas import idea_overlooked, worked_out
from voicemind.solver.results import Explanation, Reason
from voicemind.storage.lock_patterns import patterns_of

DRAWS = 30


def a_code_that_agrees(claims, game, rng, start=""):
    """Any new code that breaks none of the claims."""
    rules = game.rules
    if len(start) == rules.length:
        is_new = start not in game.guesses and not rules.flaw(start)
        return start if is_new and all(claim.holds(start) for claim in claims) else None
    needed = {c.digit for c in claims if isinstance(c, Contains) and c.present} - set(start)
    for digit in rng.sample(rules.digits, rules.symbols) * (
        len(needed) + len(start) <= rules.length
    ):
        barred = Placed(len(start) + 1, digit, False) in claims
        if not barred and (code := a_code_that_agrees(claims, game, rng, start + digit)):
            return code
    return None


def makes_par(lock, ideas, rng):
    game = draw(lock, patterns_of(lock.number), rng)
    for used in range(1, lock.par + 1):
        claims = set(fact_table(lock.rules).claims(worked_out(ideas, lock.rules, game.rows)))
        game = game.play(a_code_that_agrees(claims, game, rng))
        if game.won:
            return lock.stars(used, hints=0) == 3
    return False


@pytest.mark.parametrize("lock", LOCKS, ids=lambda lock: str(lock.number))
def test_the_ideas_taught_earn_three_stars_and_the_lock_s_own_is_needed(lock):
    rng = random.Random(lock.number)
    assert all(makes_par(lock, lock.taught, rng) for _ in range(DRAWS))
    without = sum(makes_par(lock, lock.taught - {lock.idea}, rng) for _ in range(DRAWS))
    assert without < DRAWS / 2


def test_the_path_runs_from_two_digits_of_three_to_the_expert_board():
    boards = [(lock.rules.length, lock.rules.symbols) for lock in (LOCKS[0], LOCKS[-1])]
    assert boards == [(2, 3), (PRESETS["expert"].length, PRESETS["expert"].symbols)]
    assert [[chapter[0].idea, len(chapter)] for chapter in CHAPTERS] == [[idea, 6] for idea in Idea]


@pytest.mark.parametrize("lock", LOCKS[::5], ids=lambda lock: str(lock.number))
def test_a_replay_never_has_the_same_code(lock):
    rng, secret = random.Random(1), ""
    for _ in range(20):
        before, secret = secret, draw(lock, patterns_of(lock.number), rng, unlike=secret).secret
        assert secret != before


@pytest.mark.parametrize("rules", SMALL[:8], ids=name_of)
def test_what_the_ideas_work_out_holds_for_every_code_that_fits(rules):
    for rows in positions(rules, 6):
        claims = fact_table(rules).claims(worked_out(set(Idea), rules, rows))
        assert all(claim.holds(code) for code in fitting(rules, rows) for claim in claims)


@pytest.mark.parametrize("lock", CHAPTERS[0] + CHAPTERS[1], ids=lambda lock: str(lock.number))
def test_the_coach_keeps_to_what_has_been_taught(lock):
    rows, hinted = draw(lock, patterns_of(lock.number), random.Random(2)).rows, ()
    later = {Reason.GLANCE, Reason.FOUND_CHANGE, Reason.PLACED_CHANGE}
    while isinstance(
        hint := ask(requests.FindHint(lock.rules, rows, hinted, (), lock.taught, True)).hint,
        Explanation,
    ):
        assert hint.steps and not any(step.supposed or step.reason in later for step in hint.steps)
        hinted += hint.claims
    assert hinted and hint.could_win


@pytest.mark.parametrize(
    ("guesses", "idea"),
    [
        (["5567", "0123", "1205"], Idea.NONE),
        (["1203", "1023"], Idea.PLACES),
        (["5566", "5567"], None),  # It tries a new digit, so it may be a probe.
        (["1203", "0132"], None),
    ],
)
def test_a_slip_is_put_down_to_the_first_idea_that_rules_it_out(guesses, idea):
    *earlier, last = guesses
    assert idea_overlooked(last, PRESETS["standard"], rows_for("0132", earlier)) is idea

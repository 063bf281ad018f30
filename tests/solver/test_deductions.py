import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.solver.boards import (
    cited,
    every_claim,
    fitting,
    games,
    legal_codes,
    rows_for,
)
from voicemind.core.claims import Contains, Placed
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.solver.api import conflict, count, narrowing, next_fact, refute
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.results import CancelledError, Fact

STANDARD, EXPERT = PRESETS["standard"], PRESETS["expert"]


def assert_proves_with_no_row_to_spare(proof, proves):
    assert proves(proof)
    assert not any(proves(proof[:gone] + proof[gone + 1 :]) for gone in range(len(proof)))


@given(games(honest=False))
def test_narrowing_counts_after_each_row(game):
    rules, rows = game
    expected = tuple(len(fitting(rules, rows[:played])) for played in range(len(rows) + 1))
    assert narrowing(rules, rows) == expected
    assert count(rules, rows) == expected[-1]


def test_narrowing_on_the_largest_board():
    rows = rows_for("31415926", ["00112233", "45678945", "13579246", "31415962", "31415926"])
    assert narrowing(EXPERT, rows) == tuple(count(EXPERT, rows[:played]) for played in range(6))


@settings(max_examples=150)
@given(games(honest=False))
def test_a_conflict_is_real_and_minimal(game):
    rules, rows = game
    numbers = conflict(rules, rows)
    assert (numbers is None) == bool(fitting(rules, rows))
    if numbers is not None:
        assert_proves_with_no_row_to_spare(cited(rows, numbers), lambda r: not fitting(rules, r))


@settings(max_examples=150)
@given(games(honest=False), st.data())
def test_a_refutation_is_real_and_minimal(game, data):
    rules, rows = game
    claim = data.draw(st.sampled_from(every_claim(rules)))
    numbers = refute(rules, rows, claim)
    assert (numbers is None) == any(map(claim.holds, fitting(rules, rows)))
    if numbers is not None:
        assert_proves_with_no_row_to_spare(
            cited(rows, numbers), lambda some: not any(map(claim.holds, fitting(rules, some)))
        )


@pytest.mark.parametrize("claim", [Contains("9"), Placed(1, "0"), Placed(5, "1")])
def test_a_claim_off_the_board_is_refuted_by_no_rows(claim):
    assert refute(PRESETS["pegs"], rows_for("1234", ["1122"]), claim) == ()


@settings(max_examples=60)
@given(games(), st.booleans())
def test_hints_are_new_and_proved_and_end_only_when_all_is_told(game, stronger):
    rules, rows = game
    known, believed = [], legal_codes(rules)
    while fact := next_fact(rules, rows, known, stronger):
        assert not all(map(fact.claim.holds, believed))
        assert_proves_with_no_row_to_spare(
            cited(rows, fact.rows), lambda some: all(map(fact.claim.holds, fitting(rules, some)))
        )
        known.append(fact.claim)
        believed = list(filter(fact.claim.holds, believed))
    possible = fitting(rules, rows)
    for claim in every_claim(rules):
        assert all(map(claim.holds, possible)) == all(map(claim.holds, believed))


@pytest.mark.parametrize("stronger", [False, True])
@pytest.mark.parametrize("played", [7, 99])
def test_hints_are_proved_on_the_largest_board(played, stronger):
    rng = random.Random(played)
    rows = rows_for("31415926", [EXPERT.draw(rng.randrange) for _ in range(played)])
    fact = next_fact(EXPERT, rows, (), stronger)
    assert fact.claim.holds("31415926")
    assert_proves_with_no_row_to_spare(
        cited(rows, fact.rows),
        lambda some: fact.claim in PossibleCodes.after(EXPERT, some).certainties(),
    )


def test_the_gentle_hint_names_a_digit_and_the_strong_one_a_position():
    rows = rows_for("0123", ["7777", "0456", "4056", "4566"])
    assert next_fact(STANDARD, rows, (), stronger=False) == Fact(Contains("4", False), (4,))
    assert next_fact(STANDARD, rows, (), stronger=True).claim == Placed(1, "0")


@pytest.mark.parametrize(
    "notes", [[Contains("7")], [Placed(1, "1"), Placed(1, "2")], [Placed(n, "7") for n in (1, 2)]]
)
def test_wrong_or_clashing_notes_hide_no_fact(notes):
    fact = next_fact(STANDARD, rows_for("0123", ["7777"]), notes, stronger=False)
    assert fact == Fact(Contains("7", False), (1,))


def test_there_is_no_fact_from_the_rules_alone_or_from_a_contradiction():
    assert next_fact(Rules(4, 4, repeats=False), [], (), stronger=True) is None
    rows = [Row("0123", Feedback(0, 0)), Row("0000", Feedback(1, 0))]
    assert next_fact(STANDARD, rows, (), stronger=True) is None


def test_a_hint_can_be_cancelled_part_way():
    polls = iter([False] * 2 + [True])
    with pytest.raises(CancelledError):
        next_fact(STANDARD, rows_for("0123", ["7777"]), (), False, lambda: next(polls))

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.solver.boards import (
    cited,
    every_claim,
    fitting,
    games,
    rows_for,
)
from voicemind.core.claims import Contains, Placed
from voicemind.core.rules import PRESETS
from voicemind.solver.deductions import conflict, count, narrowing, refute

EXPERT = PRESETS["expert"]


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

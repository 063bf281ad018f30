import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings

from tests.solver.boards import BOARDS, every_claim, fitting, games, rows_for
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.solver.codes import Scorer, decode, encode, sequences
from voicemind.solver.possible import PossibleCodes

EXPERT = PRESETS["expert"]


def listed(possible):
    return sorted(decode(possible.rules, code) for code in possible.codes())


@settings(max_examples=300)
@given(games(honest=False))
def test_the_possible_codes_are_what_brute_force_finds(game):
    rules, rows = game
    possible, expected = PossibleCodes.after(rules, rows), fitting(rules, rows)
    assert listed(possible) == expected
    assert possible.count == len(expected)
    assert bool(possible) == bool(expected)
    if expected:
        assert decode(rules, possible.lowest()) == expected[0]
        assert set(possible.certainties()) == {
            claim for claim in every_claim(rules) if all(map(claim.holds, expected))
        }


def test_with_no_rows_every_board_has_all_its_codes():
    assert [PossibleCodes(rules).count for rules in BOARDS] == [
        rules.code_count for rules in BOARDS
    ]


def test_counts_on_the_largest_board_match_a_pass_over_all_its_codes():
    rows = rows_for("31415926", ["00112233", "45678945", "13579246"])
    guesses = encode(EXPERT, [row.guess for row in rows])
    wanted = np.array([row.feedback for row in rows]) @ [[9], [1]]  # As outcomes.
    batch = np.zeros((8, 10**5), np.uint8).T
    batch[:, 3:] = sequences(5, 10)
    counts = np.zeros(3, int)
    for start in sequences(3, 10):
        batch[:, :3] = start
        # Most codes fail on the first row's well placed alone, which is quicker than scoring them.
        left = batch[(guesses[0, :, None] == batch.T).sum(axis=0) == rows[0].feedback.well_placed]
        fits = Scorer(left, 10).outcomes(guesses) == wanted
        counts += np.logical_and.accumulate(fits).sum(axis=1)
    assert [
        PossibleCodes.after(EXPERT, rows[:played]).count for played in (1, 2, 3)
    ] == counts.tolist()


@pytest.mark.parametrize("played", [10, 11, 12, 22, 23, 99])
def test_the_first_row_still_counts_after_many_that_say_nothing_new(played):
    rng = random.Random(played)
    absent = ["".join(rng.choices("456789", k=8)) for _ in range(played - 1)]
    rows = rows_for("01230123", ["00112233", *absent])
    small = PossibleCodes.after(Rules(8, 4), rows[:1])
    assert listed(PossibleCodes.after(EXPERT, rows)) == listed(small)
    assert listed(PossibleCodes.after(EXPERT, rows[::-1])) == listed(small)


def test_samples_are_uniform():
    rules, rows = PRESETS["pegs"], rows_for("1234", ["1122", "1344"])
    possible, generator = PossibleCodes.after(rules, rows), np.random.default_rng(0)
    drawn = Counter(
        decode(rules, code)
        for _ in range(100 * possible.count)
        for code in possible.sample(4, generator)
    )
    assert sorted(drawn) == fitting(rules, rows)
    assert all(320 < times < 480 for times in drawn.values())


def test_a_sample_of_a_huge_set_holds_different_possible_codes():
    rows = rows_for("31415926", ["00112233"])
    sample = PossibleCodes.after(EXPERT, rows).sample(300, np.random.default_rng(0))
    codes = {decode(EXPERT, code) for code in sample}
    assert len(codes) == 300
    assert all(map(rows[0].allows, codes))


@pytest.mark.parametrize("scored", [(3, 1), (5, 0), (2, 3), (-1, 2), (2, -1), (999, 0), (0, 999)])
def test_an_impossible_score_leaves_no_code(scored):
    assert PossibleCodes.after(Rules(), [Row("0123", Feedback(*scored))]).count == 0


def test_an_illegal_guess_is_refused():
    with pytest.raises(ValueError, match="digits 1 to 6"):
        PossibleCodes.after(PRESETS["pegs"], [Row("0123", Feedback(0, 0))])

from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.solver.boards import BOARDS, legal_codes, small_boards
from voicemind.core.rules import Notation, Rules
from voicemind.core.scoring import score
from voicemind.solver.codes import Scorer, decode, encode, every_code, feedback_of, random_codes


@given(st.sampled_from(BOARDS), st.randoms(use_true_random=True))
def test_the_vectorised_scorer_agrees_with_the_core(rules, rng):
    secrets = [rules.draw(rng.randrange) for _ in range(12)]
    guesses = [rules.draw(rng.randrange) for _ in range(8)] + secrets[:1]
    outcomes = Scorer(encode(rules, secrets), rules.symbols).outcomes(encode(rules, guesses))
    assert [[feedback_of(rules.length, n) for n in row] for row in outcomes.tolist()] == [
        [score(secret, guess) for secret in secrets] for guess in guesses
    ]


@given(small_boards)
def test_every_code_lists_the_legal_codes_in_order(rules):
    assert [decode(rules, code) for code in every_code(rules)] == legal_codes(rules)


@pytest.mark.parametrize("repeats", [True, False])
def test_random_codes_are_legal_and_uniform(repeats):
    rules = Rules(3, 3, repeats=repeats, notation=Notation.NUMBER)
    codes = random_codes(rules, 500 * rules.code_count, np.random.default_rng(1))
    drawn = Counter(decode(rules, code) for code in codes)
    assert sorted(drawn) == legal_codes(rules)
    assert all(400 < times < 600 for times in drawn.values())

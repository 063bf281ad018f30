import math
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.solver.boards import BOARDS, fitting, games, legal_codes, no_openings, rows_for
from voicemind.core.rules import PRESETS, Notation, Rules
from voicemind.core.scoring import Row, score
from voicemind.solver.results import CancelledError, StrategyName, never
from voicemind.solver.strategies import choose
from voicemind.storage.openings import load_openings

EXPERT = PRESETS["expert"]
tiny_boards = st.sampled_from([rules for rules in BOARDS if rules.code_count <= 130])


def move(strategy, rules, rows, seed=0, cancelled=never):
    return choose(strategy, rules, rows, random.Random(seed), load_openings(), cancelled)


@settings(max_examples=60)
@given(games(honest=False))
def test_a_move_is_legal_and_new_whenever_there_is_one(game):
    rules, rows = game
    played = {row.guess for row in rows}
    left = set(fitting(rules, rows)) - played
    for strategy in StrategyName:
        chosen = move(strategy, rules, rows)
        assert (chosen is not None) == bool(left)
        if chosen:
            assert rules.flaw(chosen.guess) is None
            assert chosen.guess not in played
            if strategy in (StrategyName.RANDOM, StrategyName.GENETIC):
                assert chosen.guess in left
            if strategy is StrategyName.BRUTE_FORCE:
                assert chosen.guess == min(left)


@settings(max_examples=60)
@given(games(tiny_boards))
def test_knuth_and_entropy_pick_the_best_guess_by_their_measures(game):
    rules, rows = game
    rows = [row for row in rows if row.feedback.well_placed < rules.length]
    possible = fitting(rules, rows)
    parts = {g: Counter(score(code, g) for code in possible).values() for g in legal_codes(rules)}
    minimax = min(parts, key=lambda guess: (max(parts[guess]), guess not in possible, guess))
    assert move(StrategyName.KNUTH, rules, rows).guess == minimax
    bits = {guess: sum(n * math.log2(n) for n in sizes) for guess, sizes in parts.items()}
    chosen = move(StrategyName.ENTROPY, rules, rows).guess
    assert bits[chosen] == pytest.approx(min(bits.values()), abs=0.002)


@pytest.mark.parametrize("strategy", StrategyName)
@pytest.mark.parametrize(
    "rules",
    [
        EXPERT,
        Rules(8, 10, repeats=False, notation=Notation.NUMBER),
        Rules(7, 7, repeats=False, lowest=1),
        Rules(8, 2, notation=Notation.NUMBER),
        Rules(1, 10),
        Rules(8, 1),
    ],
    ids=lambda rules: f"{rules.length}-of-{rules.symbols}-{rules.repeats}",
)
def test_every_strategy_breaks_a_code_at_every_extreme(strategy, rules):
    rng = random.Random(3)
    secret, rows = rules.draw(rng.randrange), []
    while chosen := choose(strategy, rules, rows, rng, no_openings):
        rows.append(Row(chosen.guess, score(secret, chosen.guess)))
        assert len(rows) <= 20
    assert rows[-1].guess == secret
    assert len(set(rows)) == len(rows)


@pytest.mark.parametrize("strategy", [StrategyName.BEST, StrategyName.KNUTH, StrategyName.ENTROPY])
def test_a_strategy_says_when_it_sampled_and_follows_its_seed(strategy):
    rows = rows_for("31415926", ["00112233"])
    assert move(strategy, EXPERT, rows).sampled
    assert move(strategy, EXPERT, rows, seed=4) == move(strategy, EXPERT, rows, seed=4)
    assert not move(strategy, PRESETS["bulls"], rows_for("1045", ["0987"])).sampled


@pytest.mark.parametrize("strategy", [StrategyName.BEST, StrategyName.KNUTH, StrategyName.GENETIC])
def test_a_search_can_be_cancelled_part_way(strategy):
    polls = iter([False] * 2 + [True])
    with pytest.raises(CancelledError):
        move(strategy, EXPERT, rows_for("31415926", ["00112233"]), cancelled=lambda: next(polls))

"""The racers, the dodging code and the guide's judgement, held against brute force."""

import random
from collections import Counter

import pytest

from tests.solver.boards import fitting, no_openings, rows_for
from tests.solver.coached import SMALL, ask, hints_in_turn, name_of, positions
from voicemind.core.claims import Placed
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Row, score
from voicemind.solver import opponents, requests
from voicemind.solver.results import Opponent, Verdict, never

STANDARD = PRESETS["standard"]


@pytest.mark.parametrize("sample", [100_000, 50])
@pytest.mark.parametrize("rules", SMALL[:9], ids=name_of)
def test_a_dodge_keeps_every_row_and_leaves_the_most_codes(rules, sample, monkeypatch):
    monkeypatch.setattr(opponents, "_SAMPLE", sample)  # A small one stands for a large board.
    rng, rows = random.Random(1), []
    while not rows or rows[-1].feedback.well_placed < rules.length:
        codes = fitting(rules, rows)
        guess = rng.choice(codes) if len(rows) % 2 else rules.draw(rng.randrange)
        secret = opponents.dodge(rules, rows, guess, rng)
        sizes = Counter(score(code, guess) for code in codes)
        assert secret in codes and sizes[score(secret, guess)] == max(sizes.values())
        assert secret != guess or codes == [guess]
        rows.append(Row(guess, score(secret, guess)))


def test_each_racer_is_stronger_than_the_last_and_none_repeats_a_guess():
    rules, rng, totals = PRESETS["pegs"], random.Random(1), []
    secrets = [rules.draw(rng.randrange) for _ in range(12)]
    for opponent in Opponent:
        totals.append(0)
        for secret in secrets:
            guesses = []
            while secret not in guesses:
                rows = rows_for(secret, guesses)
                guesses.append(opponents.move_for(opponent, rules, rows, rng, no_openings, never))
            assert len(set(guesses)) == len(guesses)
            totals[-1] += len(guesses)
    assert totals[0] > totals[1] > totals[2]


@pytest.mark.parametrize(
    ("guesses", "verdict"),
    [
        (["0123"], Verdict.GOOD),
        (["7777"], Verdict.WEAK),
        (["0001"], Verdict.FAIR),
        (["0123", "1045"], Verdict.GOOD_PROBE),
        (["5566", "6655"], Verdict.WASTED),
        (["0123", "2041"], Verdict.WON),
    ],
)
def test_a_judgement(guesses, verdict):
    assert ask(requests.JudgeRow(STANDARD, tuple(rows_for("2041", guesses)))).verdict is verdict


@pytest.mark.parametrize("rules", SMALL[:5], ids=name_of)
def test_a_judgement_is_true_and_owes_nothing_to_luck(rules):
    for rows in filter(None, positions(rules, 6)):
        *earlier, last = rows
        codes, found = fitting(rules, earlier), ask(requests.JudgeRow(rules, rows))
        scores = {score(code, last.guess) for code in codes if code != last.guess}
        assert (found.before, found.after) == (len(codes), len(fitting(rules, rows)))
        assert found.could_win == (last.guess in codes)
        assert (found.verdict is Verdict.WASTED) == (len(scores) == 1 and not found.could_win)
        luckier = (ask(requests.JudgeRow(rules, (*earlier, Row(last.guess, s)))) for s in scores)
        assert {each.verdict for each in luckier} == {found.verdict}


def test_with_one_code_left_no_hint_only_rules_a_place_out():
    rules, told = Rules(4, 6), []
    for rows in positions(rules, 40, most_rows=6):
        if len(fitting(rules, rows)) == 1:
            told += [hint.claims[0] for _, hint in hints_in_turn(rules, rows)]
    assert told and not any(isinstance(claim, Placed) and not claim.present for claim in told)

import pytest

from tests.solver.boards import fitting
from tests.solver.coached import ask, assert_sound, hints_in_turn
from voicemind.core.claims import Placed
from voicemind.core.game import Game
from voicemind.core.rules import PRESETS, Notation
from voicemind.solver import requests
from voicemind.solver.results import PuzzleLevel


def puzzle(level, seed, preset="standard"):
    return ask(requests.MakePuzzle(PRESETS[preset], (), level, seed)).puzzle


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("level", PuzzleLevel)
def test_one_code_fits_and_steps_lead_all_the_way_to_it(level, seed):
    made = puzzle(level, seed)
    rules, rows = made.rules, made.rows
    assert fitting(rules, rows) == [made.secret]
    assert Game(rules, made.secret, tuple(row.guess for row in rows)).attempts_left == 3
    hints = [hint for _, hint in hints_in_turn(rules, rows, walking=True)]
    assert all(0 < len(hint.steps) <= 4 for hint in hints)
    told = tuple(claim for hint in hints for claim in hint.claims)
    whole = tuple(Placed(position, digit) for position, digit in enumerate(made.secret, 1))
    assert ask(requests.Summarise(rules, rows, told, ())).summary.fixed == whole
    explanation = ask(requests.Explain(rules, rows, (), whole)).explanation
    assert len(explanation.steps) == made.steps
    assert_sound(rules, rows, (), explanation)


def test_each_level_takes_longer_reasoning_than_the_last():
    easy, medium, hard = (puzzle(level, 5).steps for level in PuzzleLevel)
    assert easy < medium < hard


def test_a_seed_gives_one_puzzle_in_digits_or_colours():
    assert puzzle(PuzzleLevel.EASY, 1) == puzzle(PuzzleLevel.EASY, 1) != puzzle(PuzzleLevel.EASY, 2)
    coloured = puzzle(PuzzleLevel.EASY, 1, "colours")
    assert coloured.rules.notation is Notation.COLOURS
    assert fitting(coloured.rules, coloured.rows) == [coloured.secret]

import random
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from tests.solver.boards import legal_codes, no_openings, rows_for
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Feedback, Row, score
from voicemind.solver.results import StrategyName
from voicemind.solver.strategies import choose
from voicemind.solver.trees import Tree
from voicemind.storage.openings import dump_tree, file_name, load_openings, parse_tree

TREE = Tree("0012", {Feedback(0, 1): Tree("1334", {Feedback(1, 1): Tree("1455")})})


def best(rules, rows, openings=None):
    return choose(StrategyName.BEST, rules, rows, random.Random(0), openings or load_openings())


def game_lengths(rules, rows, secrets):
    """Replays the stored tree over the secrets, with the core's scoring."""
    guess = load_openings()(rules).guess_after(rules, rows) if len(secrets) > 2 else secrets[0]
    rules.require(guess)
    parts = defaultdict(list)
    for secret in secrets:
        if secret == guess:
            yield len(rows) + 1
        else:
            parts[score(secret, guess)].append(secret)
    for feedback, part in parts.items():
        yield from game_lengths(rules, [*rows, Row(guess, feedback)], part)


@pytest.mark.parametrize(
    ("rules", "total", "worst"),
    [
        (PRESETS["pegs"], 5_625, 6),
        (Rules(symbols=6, attempts=2), 5_625, 6),
        (PRESETS["easy"], 436, 5),
        (PRESETS["colours"], 11_228, 6),
        (PRESETS["standard"], 20_473, 7),
        (PRESETS["unique"], 14_916, 7),
        (PRESETS["bulls"], 26_274, 7),
        (PRESETS["number"], 4_643, 7),
        (PRESETS["hard"], 178_779, 8),
    ],
    ids=lambda value: file_name(value) if isinstance(value, Rules) else "",
)
def test_a_stored_tree_breaks_every_secret(rules, total, worst):
    lengths = list(game_lengths(rules, [], legal_codes(rules)))
    assert (len(lengths), sum(lengths), max(lengths)) == (rules.code_count, total, worst)


def test_best_follows_the_tree_in_the_digits_of_the_board():
    rows = [Row("1123", Feedback(0, 1))]
    assert best(PRESETS["pegs"], rows, lambda rules: TREE).guess == "2445"


def test_best_searches_once_the_player_leaves_the_tree():
    rules, rows = PRESETS["pegs"], rows_for("3456", ["6662"])
    assert best(rules, rows) == best(rules, rows, no_openings)


def test_a_board_with_no_stored_tree_has_none():
    assert load_openings()(Rules(3, 10)) is None


def test_a_tree_survives_being_stored():
    assert parse_tree(dump_tree(TREE)) == TREE


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", '{"version":2,"tree":"0012"}', '{"version":1,"tree":["0012",3]}']
)
def test_a_damaged_or_newer_tree_is_refused(text):
    with pytest.raises(ValueError):
        parse_tree(text)


def test_the_script_makes_the_stored_tree(tmp_path):
    script = Path(__file__).parents[2] / "scripts" / "make_openings.py"
    subprocess.run([sys.executable, script, "easy", "--folder", tmp_path], check=True)
    easy = PRESETS["easy"]
    assert parse_tree((tmp_path / file_name(easy)).read_text()) == load_openings()(easy)

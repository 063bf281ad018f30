import json

import pytest

from voicemind.cli import main
from voicemind.core.scoring import score
from voicemind.solver.results import StrategyName


def solve(capsys, line):
    assert main(["solve", *line.split()]) == 0
    return capsys.readouterr().out


def test_it_tells_each_row_in_words(capsys):
    assert solve(capsys, "10 --length 2 --symbols 2 --strategy brute-force").splitlines() == [
        "Row 1, guess 0 0. 1 well placed, 0 misplaced. 2 codes left.",
        "Row 2, guess 0 1. 0 well placed, 2 misplaced. 1 code left.",
        "Row 3, guess 1 0. 2 well placed, 0 misplaced.",
        "The brute-force strategy took 3 guesses.",
    ]


@pytest.mark.parametrize("strategy", [name.value for name in StrategyName])
def test_every_strategy_reaches_the_code_whatever_the_attempts(capsys, strategy):
    report = json.loads(solve(capsys, f"0076 -t 1 --strategy {strategy} --seed 1 --json"))
    assert report["guesses"][-1] == "0076"
    assert report["feedback"] == [score("0076", guess)._asdict() for guess in report["guesses"]]


def test_it_says_when_it_sampled(capsys):
    assert "chosen by sampling" in solve(capsys, "31415926 --preset expert").splitlines()[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("123", "4 digits"),
        ("12x4", "digits 0 to 7"),
        ("1123 --preset bulls", "repeat"),
        ("012 --preset number", "zero"),
        ("1234 --strategy psychic", "psychic"),
    ],
)
def test_a_wrong_call_gets_one_line(capsys, line, cause):
    assert main(["solve", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert cause in err
    assert err.count("\n") == 1

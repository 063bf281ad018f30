import json

import pytest

from voicemind.bench import plain_knuth, solver_runs
from voicemind.bench.solver_runs import Timings, secrets_for
from voicemind.cli import main
from voicemind.core.rules import Rules
from voicemind.solver.results import StrategyName


def bench(capsys, line):
    assert main(["bench", "solver", *line.split()]) == 0
    return capsys.readouterr()


@pytest.mark.parametrize(
    ("flags", "total", "worst"),
    [
        ("--preset pegs", 5_625, 6),
        ("--symbols 6 --attempts 1 --strategy knuth", 5_801, 5),
        ("--symbols 6 --strategy brute-force", 7_471, 9),
    ],
)
def test_it_gives_the_published_totals_for_4_of_6(capsys, flags, total, worst):
    report = json.loads(bench(capsys, f"{flags} --json").out)
    assert (report["games"], report["total"], report["worst"]) == (1_296, total, worst)
    assert report["seconds"] > 0


def test_the_same_seed_plays_the_same_games(capsys):
    line = "--strategy random --games 40 --json --seed"
    totals = [json.loads(bench(capsys, f"{line} {seed}").out)["total"] for seed in (1, 1, 2)]
    assert totals[0] == totals[1] != totals[2]


def test_the_strategies_stand_side_by_side_with_progress(capsys, monkeypatch):
    monkeypatch.setattr(solver_runs, "_PROGRESS_SECONDS", 0)
    out, err = bench(capsys, "--games 2")
    *strategies, comparison = out.splitlines()
    assert [line.split(":")[0] for line in strategies] == [name.value for name in StrategyName]
    assert "in plain Python" in comparison
    assert "genetic: 1 of 2 games" in err
    assert "\r" not in out + err


def test_the_table_has_every_board(capsys):
    report = json.loads(bench(capsys, "--table --games 1 --json").out)
    assert list(report["boards"]) == ["pegs", "standard", "bulls", "hard", "expert"]
    assert all(board["hint_p95_ms"] > 0 for board in report["boards"].values())
    assert report["boards"]["expert"]["sampled_moves"] > 0


def test_a_huge_job_is_announced_before_it_starts(capsys, monkeypatch):
    def control_c(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(solver_runs, "play_games", control_c)
    assert main(["bench", "solver", "--preset", "expert"]) == 130
    err = capsys.readouterr().err
    assert "100,000,000 games" in err
    assert "--games" in err


def test_the_comparison_fails_if_the_two_knuths_differ(capsys, monkeypatch):
    monkeypatch.setattr(plain_knuth, "plain_knuth", lambda secret: [secret])
    assert main(["bench", "solver", "--games", "1"]) == 1
    assert "differ" in capsys.readouterr().err


@pytest.mark.parametrize(
    "line", ["--games 0", "--games -3", "--games 1000001", "--table --length 3", "--length 9"]
)
def test_a_wrong_call_gets_one_line(capsys, line):
    assert main(["bench", "solver", *line.split()]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_seeded_secrets_differ_until_the_board_runs_out():
    assert len(set(secrets_for(Rules(2, 3), 9, seed=0))) == 9
    assert len(list(secrets_for(Rules(2, 3), 30, seed=0))) == 30


def test_the_percentile_is_the_nearest_rank():
    timings = Timings()
    for milliseconds in range(100, 0, -1):
        timings.add(milliseconds / 1000)
    assert timings.percentile_ms(95) == 95

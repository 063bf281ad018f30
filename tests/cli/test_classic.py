import re
import secrets
import subprocess
import sys

import pytest

from tests.support.shared import ROOT
from voicemind.cli import main

COMMAND = [sys.executable, "-m", "voicemind", "classic", "-c", "1234"]


@pytest.fixture
def classic(monkeypatch, capsys, tmp_path_factory):
    def run(typed, *flags):
        (path := tmp_path_factory.mktemp("classic") / "typed").write_bytes(typed)
        with path.open() as stdin:
            monkeypatch.setattr(sys, "stdin", stdin)
            assert main(["classic", *flags]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out.splitlines()[1:]

    return run


def test_a_win_stores_nothing(classic, home):
    assert classic(b"\xef\xbb\xbf0199\r\n0912", "-c", "0912") == [
        "Round 1",
        "Well placed pieces: 1",
        "Misplaced pieces: 2",
        "Round 2",
        "Well placed pieces: 4",
        "Misplaced pieces: 0",
        "Congratulations! You found the secret code.",
    ]
    assert not home.exists()


@pytest.mark.parametrize(
    ("flags", "rounds"), [("-c 0012", 10), ("-c 0012 -t 2", 2), ("-t 2 -c 0012", 2)]
)
def test_the_secret_is_revealed_after_the_last_round(classic, flags, rounds):
    lines = classic(b"9999\n" * 20, *flags.split())
    assert re.findall(r"Round (\d+)", str(lines))[-1] == str(rounds)
    assert lines[-1] == "No rounds left. The secret code was 0012."


WRONG = [b"", b"123", b"12345", b"12a4", b"1 234", b"-123", b"\xff\xfe", "١٢٣٤".encode()]


def test_wrong_input_costs_no_round_and_the_end_of_input_is_quiet(classic):
    typed = b"\n".join([*WRONG, b"x" * 100_000 + b"1234", b""])
    assert classic(typed, "-c", "1234") == ["Round 1", *["Wrong Input!"] * (len(WRONG) + 1)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_it_takes_the_lines_that_the_game_takes(classic, encoding, newline):
    typed = f"0199{newline}0912{newline}".encode(encoding)
    assert classic(typed, "-c", "0912") == classic(b"0199\n0912\n", "-c", "0912")


def test_control_z_ends_the_input(classic):
    assert classic(b"\x1a\n1234\n", "-c", "1234") == ["Round 1"]


def test_the_start_of_a_line_that_is_too_long_is_no_guess(classic):
    assert classic(b"1234" + b" " * 5000 + b"5\n", "-c", "1234") == ["Round 1", "Wrong Input!"]


def test_the_highest_secret_drawn_is_all_eights(classic, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda bound: bound - 1)
    assert classic(b"9999\n", "-t", "1")[-1].endswith("8888.")


@pytest.mark.parametrize("flags", ["-c 123", "-c 12a4", "-c=", "-t 0", "-t 100", "-t x"])
def test_a_wrong_call_is_one_line(capsys, flags):
    assert main(["classic", *flags.split()]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_a_script_can_take_turns_with_it_and_leave_early():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(COMMAND, cwd=ROOT, text=True, **pipes) as game:
        game.stdout.readline()
        assert game.stdout.readline() == "Round 1\n"
        game.stdout.close()
        print("1111", file=game.stdin, flush=True)
        assert (game.wait(), game.stderr.read()) == (0, "")

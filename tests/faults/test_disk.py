"""The disk fills, or the data is locked, read-only or damaged, in the middle of a game."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tests.faults.rig import linux_only, posix_only
from tests.support.live import COMMAND, live_game, run_game
from tests.support.shared import ROOT


def play(game, guess):
    game.type(guess)
    assert game.log.next("feedback")["guess"] == guess
    game.log.next("listening")


def told(game, words):
    return sum(words in text for text in game.log.said())


def resumed_rows():
    return run_game(typed=b"history\n").stdout.decode()


def under(*wrapper):
    """The command inside a wrapper, where this system allows that."""
    works = shutil.which(wrapper[0]) and not subprocess.run([*wrapper, "true"]).returncode
    if not works:
        pytest.skip(f"needs {wrapper[0]}")
    return (*wrapper, *COMMAND)


@linux_only
def test_a_full_disk_is_told_once_and_the_moves_are_stored_when_there_is_room(home):
    home.mkdir()
    mount = 'mount -t tmpfs -o size=256k tmpfs "$VOICEMIND_HOME" && exec "$@"'
    with live_game("-c", "1234", command=under("unshare", "-rm", "sh", "-c", mount, "-")) as game:
        play(game, "5566")
        disk = Path(f"/proc/{game.process.pid}/root{home}")
        with suppress(OSError):
            (disk / "filler").write_bytes(bytes(300_000))
        for guess in ("7700", "1122"):
            play(game, guess)
        game.type("faster")
        game.log.next("say", containing="I cannot use the settings file: the disk is full")
        assert told(game, "I cannot save games or scores: the disk is full") == 1
        (disk / "filler").unlink()
        play(game, "3344")
        shutil.copy(disk / "voicemind.db", home)
    assert all(row in resumed_rows() for row in ("7 7 0 0", "3 3 4 4"))


@posix_only
@pytest.mark.parametrize("mode", [0o500, 0], ids=["read-only", "unreadable"])
def test_a_forbidden_folder_is_told_and_the_game_is_played(home, mode):
    run_game("-c", "1234", typed=b"5566\n")
    as_anyone = ("setpriv", "--bounding-set=-dac_override,-dac_read_search")
    command = under(*as_anyone) if os.getuid() == 0 else COMMAND
    home.chmod(mode)
    try:
        with live_game("-c", "1234", command=command) as game:
            play(game, "1234")
            status, printed, errors = game.leave()
    finally:
        home.chmod(0o700)
    assert (status, errors) == (0, "")
    assert "I do not have permission" in printed and "You win" in printed
    assert "5 5 6 6" in resumed_rows()


def test_a_locked_database_loses_nothing_once_it_is_free(home):
    with live_game("-c", "1234") as game:
        play(game, "5566")
        with closing(sqlite3.connect(home / "voicemind.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            play(game, "7700")
        assert told(game, "another program has it locked") == 1
        assert game.leave()[::2] == (0, "")
    assert "7 7 0 0" in resumed_rows()


def test_a_damaged_database_is_set_aside_and_the_game_in_hand_survives(home):
    rubbish = b"not a database" * 1000
    with live_game("-c", "1234") as game:
        play(game, "5566")
        (home / "voicemind.db").write_bytes(rubbish)
        play(game, "7700")
        assert told(game, "I have set it aside") == 1
    assert (home / "voicemind.db.damaged-1").read_bytes() == rubbish
    assert "5 5 6 6" in resumed_rows()


@linux_only
def test_a_log_that_cannot_be_written_is_told():
    done = run_game("-c", "1234", "--log", "/dev/full", typed=b"5566\n1234\n")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"I cannot write to the log" in done.stdout and b"You win" in done.stdout


@pytest.mark.parametrize("folder", ["~no such user/model", "x" * 300])
def test_an_impossible_model_folder_does_not_keep_the_game_from_starting(home, folder):
    home.mkdir()
    (home / "settings.toml").write_text(f'model_folder = "{folder}"\n')
    assert b"You win" in run_game("-c", "1234", typed=b"1234\n").stdout


def test_kills_at_random_moments_lose_nothing():
    command = [sys.executable, ROOT / "scripts" / "kills.py", "--kills", "4"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout

"""However the game is ended, it leaves no worker, no open microphone and no raw terminal."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.faults.rig import all_end, linux_only, posix_only, talk_fast, with_fault, workers
from tests.support.live import COMMAND, Log, live_game, run_game
from tests.support.soundcard import sound_card, wait_until

pytestmark = posix_only
termios = pytest.importorskip("termios", reason="needs a POSIX terminal")

_BOARD = "board --no-browser --mode reader"
PRINTERS = ["", "--help", "classic", "solve 1234", "scores", "settings", _BOARD]


@pytest.fixture(autouse=True)
def buffered_as_usual(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


class Terminal:
    """The game on a terminal whose both ends the test holds."""

    def __init__(self, *flags, command=COMMAND, env=None):
        self.keyboard, self._line = os.openpty()
        ends = {"stdin": self._line, "stdout": self._line, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen([*command, *flags], env=env, **ends)

    def __enter__(self):
        wait_until(lambda: self.raw, "raw mode")
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        os.close(self._line)
        self.hang_up()

    @property
    def raw(self):
        return not termios.tcgetattr(self._line)[3] & termios.ICANON

    def hang_up(self):
        keyboard, self.keyboard = self.keyboard, None
        if keyboard:
            os.close(keyboard)

    def ending(self):
        errors = self.process.communicate(timeout=30)[1]
        return self.process.returncode, errors


@pytest.mark.live
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL", "closed terminal"])
def test_no_worker_and_no_open_microphone_is_left(ending, home, tmp_path):
    def microphones():
        return subprocess.check_output(["pactl", "list", "short", "source-outputs"], env=card.env)

    talk_fast(home)
    log = Log(tmp_path / "log")
    with sound_card() as card:
        # Without the card's own settings, ALSA prints warnings, as it does on a desktop.
        env = {name: value for name, value in card.env.items() if name != "ALSA_CONFIG_PATH"}
        unused = microphones()
        with Terminal("--mode", "voice", "--log", log.path, env=env) as terminal:
            log.next("listening")
            wait_until(lambda: microphones() != unused, "the microphone to open")
            children = workers(terminal.process.pid)
            assert len(children) >= 2
            number = getattr(signal, ending, None)
            terminal.process.send_signal(number) if number else terminal.hang_up()
            status = {"SIGTERM": 143, "SIGKILL": -9, "closed terminal": 0}[ending]
            assert terminal.ending() == (status, b"")
            assert all_end(children)
            wait_until(lambda: microphones() == unused, "the microphone to close")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_leaves_the_terminal_as_it_was(name):
    with Terminal("--mode", "reader") as terminal:
        terminal.process.send_signal(number := getattr(signal, name))
        assert terminal.ending() == (128 + number, b"")
        assert not terminal.raw


@pytest.mark.live
@pytest.mark.parametrize(("how", "status"), [("Ctrl-C twice", 130), ("SIGTERM", 143)])
def test_a_game_that_is_stuck_can_be_ended(how, status):
    stuck = (
        "import time; fails('runtime.loop.Loop.start', lambda *_: time.sleep(600))\n"
        "from voicemind.runtime import process; process._STUCK_SECONDS = 0.1"
    )
    with Terminal("--mode", "reader", command=with_fault(stuck)) as terminal:
        if how == "SIGTERM":
            terminal.process.terminate()
        else:
            os.write(terminal.keyboard, b"\x03\x03")
        assert terminal.ending() == (status, b"")
        assert not terminal.raw


@pytest.mark.parametrize("module", ["argparse", "sqlite3", "voicemind.language.narration"])
def test_control_c_during_an_import_is_quiet(module):
    hook = (
        "import signal; sys.modules.pop('argparse', None)\n"
        f"interrupt = lambda event, about: event == 'import' and about[0] == {module!r}"
        " and signal.raise_signal(signal.SIGINT)\n"
        "sys.addaudithook(interrupt)"
    )
    done = subprocess.run(with_fault(hook), input=b"", capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def printing_to(output, words):
    """The status and errors of a command whose input stays open."""
    command = [*COMMAND, *words.split()]
    pipes = {"stdin": subprocess.PIPE, "stdout": output, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes) as process:
        try:
            return process.wait(30), process.stderr.read().decode()
        finally:
            process.kill()


@pytest.mark.parametrize("words", PRINTERS)
def test_a_closed_pipe_ends_any_command_quietly(words):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert printing_to(pipe, words) == (0, "")


@linux_only
@pytest.mark.parametrize("words", PRINTERS)
def test_output_that_is_lost_is_a_failure_of_one_line(words):
    with Path("/dev/full").open("wb") as full:
        complaint = "voicemind: the output could not be written: No space left on device\n"
        assert printing_to(full, words) == (1, complaint)


def test_a_game_is_played_and_kept_with_no_output_at_all():
    command = ("sh", "-c", 'exec "$@" >&- 2>&-', "-", *COMMAND)
    with live_game("-c", "1234", command=command) as game:
        game.type("5566")
        assert game.leave()[0] == 0
    assert b"5 5 6 6" in run_game().stdout


def test_a_complaint_is_one_line_whatever_was_given():
    done = run_game("bad\n\x1b[2Jword" * 5000)
    [line] = done.stderr.decode().splitlines()
    assert (done.returncode, "\x1b" in line, len(line) < 600) == (2, False, True)

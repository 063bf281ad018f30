"""`voicemind app`, with scripts in place of the browsers. tests/live/test_app.py has a real one."""

import json
import os
import stat
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from filelock import FileLock

from tests.faults.rig import linux_only
from tests.support.live import COMMAND, live_game
from voicemind.cli import main
from voicemind.frontends.board import browser

APP = (*COMMAND, "app")
URL = "http://127.0.0.1:1/token/"


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Adds a program to an otherwise empty path. Each notes its call in the file `calls`."""

    def add(name, status=0):
        script = tmp_path / name
        script.write_text(f'#!/bin/sh\necho {name} $1 $2 >>"{add.calls}"\nexit {status}\n')
        script.chmod(0o755)

    add.calls = tmp_path / "calls"
    add.calls.touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("webbrowser._tryorder", None)  # It looks for browsers only once.
    return add


@pytest.fixture
def spoken(monkeypatch):
    said = []
    monkeypatch.setattr(
        "voicemind.runtime.crash_announcement.announce",
        lambda *lines, **_: said.extend(line.spoken for line in lines),
    )
    return said


def say(url, words):
    build_opener(ProxyHandler({})).open(f"{url}say", json.dumps({"words": words}).encode()).close()


@linux_only
@pytest.mark.parametrize(
    ("statuses", "calls"),
    [
        (
            {"google-chrome": 0, "microsoft-edge": 0},
            [f"microsoft-edge --app={URL} --user-data-dir=own"],
        ),
        ({"chromium": 1}, [f"chromium --app={URL} --user-data-dir=own", f"other {URL}"]),
        ({}, [f"other {URL}"]),
    ],
)
def test_app_mode_comes_first_and_then_the_default_browser(programs, monkeypatch, statuses, calls):
    for name, status in (statuses | {"other": 0}).items():
        programs(name, status)
    monkeypatch.setenv("BROWSER", "other")
    assert browser.open_window(URL, Path("own"), lambda: calls[-1] in programs.calls.read_text())
    assert programs.calls.read_text().splitlines() == calls


@linux_only
@pytest.mark.parametrize("status", [None, 0, 1])
def test_with_no_window_it_says_so_and_never_listens(programs, spoken, monkeypatch, home, status):
    if status is not None:
        programs("chromium", status)
    monkeypatch.setattr(browser, "PAGE_SECONDS", 0.2)
    monkeypatch.setattr("voicemind.runtime.loop.Loop.run", lambda *_: pytest.fail("it played"))
    assert main(["app"]) == 1
    assert len(spoken) == 1 and spoken[0].startswith("I could not open my window.")
    assert not (home / "app-address.txt").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--open", "absent"], "it was not found"), (["--lenght", "4"], "--lenght")],
)
def test_a_wrong_call_is_spoken_even_in_reader_mode(spoken, capsys, flags, cause):
    assert main(["app", "--mode", "reader", *flags]) == 2
    assert len(spoken) == 1 and spoken[0].startswith("VoiceMind could not start.")
    assert cause in spoken[0] and cause in capsys.readouterr().err


def test_an_unforeseen_error_is_spoken_once(spoken, monkeypatch):
    monkeypatch.setattr("voicemind.runtime.persistence.Persistence.unfinished", lambda _: 1 / 0)
    assert main(["app"]) == 1
    assert spoken == ["Something went wrong in VoiceMind, but your game is kept.", "Goodbye."]


def test_an_app_that_holds_the_lock_and_does_not_answer_is_told_of(spoken, monkeypatch, home):
    monkeypatch.setattr("voicemind.cli.running_app._ANSWER_SECONDS", 0.1)
    with FileLock(home / "app.lock"):
        assert main(["app"]) == 1
    assert "already running" in spoken[0]


def test_a_second_start_finds_the_game_and_a_killed_one_is_replaced(home, capsys, spoken):
    flags = ("--no-browser", "--mode", "reader")
    with live_game(*flags, "-c", "5273", command=APP, stdin=subprocess.DEVNULL) as first:
        url = first.process.stdout.readline().decode().strip()
        assert main(["app", *flags]) == 0
        assert capsys.readouterr() == (f"{url}\n", "")
        assert not spoken
        assert main(["app", *flags, "--preset", "expert"]) == 0
        assert len(spoken) == 1 and "I did not use your options" in spoken[0]
        assert capsys.readouterr() == (f"{url}\n", f"voicemind: {spoken[0]}\n")
        say(url, "1234")
        first.log.next("feedback")
        if os.name == "posix":
            assert stat.S_IMODE((home / "app-address.txt").stat().st_mode) == 0o600
    # As under pythonw.exe, which has no standard streams.
    start = "import sys; sys.stdin = sys.stdout = sys.stderr = None; import voicemind.cli as c"
    with live_game(*flags, command=(sys.executable, "-c", f"{start}; c.launch()", "app")) as again:
        again.log.next("say", containing="1 2 3 4")
        say((home / "app-address.txt").read_text(), "quit")
        assert again.leave() == (0, "", "")

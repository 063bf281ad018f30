"""A board in a child process, and Chromium to open it in."""

import contextlib
import os
import shutil
import subprocess

import pytest

from tests.support.live import COMMAND, live_game

CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
NO_SOUND = {"PULSE_SERVER": "unix:/nonexistent", "ALSA_CONFIG_PATH": os.devnull}


@contextlib.contextmanager
def live_board(*flags, mode="reader", env=None):
    """A `LiveGame` with its `url`. Its standard input is closed from the start."""
    options = {"env": env, "command": (*COMMAND, "board"), "stdin": subprocess.DEVNULL}
    with live_game("--no-browser", *(["--mode", mode] if mode else []), *flags, **options) as game:
        game.url = game.process.stdout.readline().decode().strip()
        assert game.url.startswith("http://"), game.process.stderr.read()
        yield game


def chromium_path():
    return shutil.which("chromium") or pytest.skip("needs Chromium")


@contextlib.contextmanager
def chromium():
    api = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
    api.expect.set_options(timeout=30_000)
    path = chromium_path()
    with api.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        with contextlib.closing(browser):
            yield browser

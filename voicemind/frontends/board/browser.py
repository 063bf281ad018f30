"""Opens the board's address: in the default browser, or in a window with no tabs or toolbar."""

import os
import shutil
import subprocess
import sys
import time
import webbrowser
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from threading import Thread

PAGE_SECONDS = 20  # For each browser that starts, to show the page.
_POLL_SECONDS = 0.05
_ON_WINDOWS = (r"Microsoft\Edge\Application\msedge.exe", r"Google\Chrome\Application\chrome.exe")
_ON_MACOS = ("Microsoft Edge", "Google Chrome")
_ON_PATH = (
    *("microsoft-edge", "microsoft-edge-stable", "google-chrome", "google-chrome-stable"),
    *("chromium", "chromium-browser"),
)
# A new profile must not greet the player, ask for a keyring, fetch anything or outlive its window.
_QUIET_PROFILE = (
    *("--no-first-run", "--no-default-browser-check", "--hide-crash-restore-bubble"),
    *("--password-store=basic", "--use-mock-keychain", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--disable-background-mode"),
)


def open_in_default_browser(url: str) -> Future[bool]:
    """Whether a browser started. Python waits for some browsers to end, hence the thread."""
    started: Future[bool] = Future()
    Thread(
        target=lambda: started.set_result(_has_desktop() and webbrowser.open(url)), daemon=True
    ).start()
    return started


def open_window(url: str, profile: Path, is_up: Callable[[], bool]) -> bool:
    """Open the page in Edge's or Chrome's app mode, or else a tab. Returns whether it came up."""

    def comes_up(has_failed: Callable[[], object]) -> bool:
        deadline = time.monotonic() + PAGE_SECONDS
        while not (up := is_up()) and not has_failed() and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        return up

    if program := _app_mode_browser():
        with suppress(OSError):
            # One that is already running takes the address over, and this one ends with status 0.
            if comes_up(_start(program, url, profile).poll):
                return True
    started = open_in_default_browser(url)
    return comes_up(lambda: started.done() and not started.result())


def _start(program: str, url: str, profile: Path) -> subprocess.Popen[bytes]:
    """A profile of its own gives it a process of its own, which is what NVDA puts to sleep."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium then refuses its sandbox.
    flags = [f"--user-data-dir={profile}", *_QUIET_PROFILE, *["--no-sandbox"] * as_root]
    return subprocess.Popen(
        [program, f"--app={url}", *flags],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Ctrl-C in a terminal is for the game, which closes the window.
    )


def _app_mode_browser() -> str | None:
    roots = [os.environ.get(name) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA")]
    places = {
        "win32": [rf"{root}\{tail}" for tail in _ON_WINDOWS for root in roots if root],
        "darwin": [f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _ON_MACOS],
    }
    return next(filter(None, map(shutil.which, places.get(sys.platform, _ON_PATH))), None)


def _has_desktop() -> bool:
    """With no desktop, Python would start a text browser in the game's own terminal."""
    named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return named or sys.platform in ("win32", "darwin")

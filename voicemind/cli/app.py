"""Play in a window of its own, with no terminal. Closing the window keeps the game, and ends it."""

import argparse
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from voicemind.cli import board
from voicemind.cli.arguments import SpokenError
from voicemind.cli.game_flags import game_options, play
from voicemind.cli.own_language import own_pack
from voicemind.home import data_folder

if TYPE_CHECKING:
    from voicemind.runtime.loop import Loop, Message

_FAILING_SECONDS = 3  # A browser that cannot start has ended by then.

configure = board.configure


def run(arguments: argparse.Namespace) -> int:
    from voicemind.cli.running_app import AppLock

    options = replace(game_options(arguments, piped=False), windowed=True)
    with AppLock() as lock:
        if running := lock.take_or_find(_flags_given(arguments)):
            started_by = time.monotonic() + _FAILING_SECONDS
            _show(running.url, arguments.no_browser, lambda: time.monotonic() > started_by)
            if running.lacks_flags:
                _tell_flags_unused()
            return 0
        with board.listen(arguments.port) as listener:
            return play(
                options, lambda loop, post: _window(loop, post, listener, lock.share, arguments)
            )


def _flags_given(arguments: argparse.Namespace) -> list[str]:
    """The flags given, as `name=value`, that an app which is already running could not obey."""
    parser = argparse.ArgumentParser()
    configure(parser)
    return [
        f"{name}={value!a}"
        for name, value in vars(arguments).items()
        if value != parser.get_default(name) and name != "no_browser"
    ]


def _tell_flags_unused() -> None:
    from voicemind.runtime.crash_announcement import announce

    words = own_pack().words("start-flags-unused")
    print(f"voicemind: {words.text}", file=sys.stderr, flush=True)
    announce(words)


@contextmanager
def _window(
    loop: "Loop",
    post: Callable[["Message"], None],
    listener: socket.socket,
    share_address: Callable[[str], None],
    arguments: argparse.Namespace,
) -> Iterator[None]:
    """The game starts once its page is up, so that its first question can be answered."""
    from voicemind.frontends.board.windows import WindowWatch
    from voicemind.runtime.loop import Stop

    flags = _flags_given(arguments)
    watch = WindowWatch(lambda: post(Stop(0, at_once=False)), lambda: loop.state.leaving, flags)
    with board.serve(loop, listener, watch) as url:
        share_address(url)
        _show(url, arguments.no_browser, lambda: watch.had_page)
        yield


def _show(url: str, no_browser: bool, is_up: Callable[[], bool]) -> None:
    from voicemind.frontends.board.browser import open_window

    print(url, flush=True)
    if not (no_browser or open_window(url, data_folder() / "window", is_up)):
        raise SpokenError(own_pack().words("start-no-window"))

"""One sitting from start to end: the wiring of the loop to its input, and to the process."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import Any, TextIO

from voicemind.app.errands import models_folder
from voicemind.app.loop import INTERRUPTED, Crash, Loop, Stop
from voicemind.app.shelf import Shelf
from voicemind.core.rules import Rules
from voicemind.dialogue.machine import Launch
from voicemind.frontends.keys import KeyReader
from voicemind.frontends.pipe import read_pipe
from voicemind.hearing.models import MODEL_MEGABYTES, has_model


@dataclass(frozen=True)
class Options:
    overrides: Mapping[str, Any]
    rules: Rules | None = None
    secret: str | None = None
    log: TextIO | None = None
    may_welcome: bool = True
    player: str | None = None
    open: str | None = None
    match: bool = False


def at_terminal() -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    if sys.platform == "win32":  # There the null device claims to be a terminal too.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def sit(
    options: Options, board: Callable[[Loop], AbstractContextManager[object]] | None = None
) -> int:
    """Play until the player leaves, and return the exit status. `board` is one more front end."""
    shelf = Shelf(options.overrides, options.player)
    settings = shelf.settings()
    launch = Launch(
        options.rules,
        options.secret,
        shelf.unfinished(),
        first_run=options.may_welcome and not settings.welcomed,
        model_megabytes=None if has_model(models_folder(), settings) else MODEL_MEGABYTES,
        opened=shelf.saved_game(options.open) if options.open else None,
        match=options.match,
    )
    terminal = at_terminal()
    loop = Loop(shelf, settings, launch, options.log, terminal)
    with ExitStack() as stack:
        stack.enter_context(_signals_as_messages(loop))
        if board:
            stack.enter_context(board(loop))
        if terminal:
            stack.enter_context(closing(KeyReader(loop.post)))
        elif not board:
            read_pipe(loop.post)
        return loop.run()


@contextmanager
def _signals_as_messages(loop: Loop) -> Iterator[None]:
    """Signals, and errors in other threads, wait their turn, so no move is cut in half."""

    def on_signal(number: int, _frame: object) -> None:
        interrupted = number == signal.SIGINT
        loop.post(Stop(INTERRUPTED, at_once=False) if interrupted else Stop(128 + number))

    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    earlier = {number: signal.signal(number, on_signal) for number in numbers}
    earlier_hook = threading.excepthook
    threading.excepthook = lambda failure: loop.post(Crash(failure.exc_value or RuntimeError()))
    try:
        yield
    finally:
        threading.excepthook = earlier_hook
        for number, handler in earlier.items():
            signal.signal(number, handler)

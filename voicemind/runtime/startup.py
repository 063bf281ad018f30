"""One sitting from start to end: the wiring of the loop to its input, and to the process."""

import sys
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import dataclass
from typing import Any, TextIO

from voicemind.core.rules import Rules
from voicemind.dialogue.machine import Launch
from voicemind.frontends.keys import KeyReader
from voicemind.frontends.pipe import read_pipe
from voicemind.hearing.models import MODEL_MEGABYTES, has_model
from voicemind.runtime.crash_announcement import announce_crash
from voicemind.runtime.loop import Loop
from voicemind.runtime.persistence import Persistence
from voicemind.runtime.problems import keep_problems_in_file
from voicemind.runtime.process import ShutdownWatchdog, signals_as_messages
from voicemind.settings import Settings
from voicemind.storage.folders import models_folder

Board = Callable[[Loop], AbstractContextManager[object]]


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


def sit(options: Options, board: Board | None = None) -> int:
    """Play until the player leaves, and return the exit status. `board` is one more front end."""
    settings = Settings(**options.overrides)
    try:
        shelf = Persistence(options.overrides, options.player)
        settings = shelf.settings()
        return _play(options, shelf, settings, board)
    except Exception:
        if settings.speaks:
            announce_crash(settings)
        raise


def _play(options: Options, shelf: Persistence, settings: Settings, board: Board | None) -> int:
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
    if terminal or board:
        keep_problems_in_file()  # Both run on asyncio, which logs to standard error.
    loop = Loop(shelf, settings, launch, options.log, terminal)
    with ExitStack() as stack:
        doorway = stack.enter_context(closing(ShutdownWatchdog(loop.post)))
        stack.enter_context(signals_as_messages(doorway.post))
        if board:
            stack.enter_context(board(loop))
        if terminal:
            doorway.last_act = stack.enter_context(closing(KeyReader(doorway.post))).close
        elif not board:
            read_pipe(loop.post)
        return loop.run()

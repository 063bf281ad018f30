"""Turns signals, and errors in other threads, into messages for the loop."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from queue import SimpleQueue

from voicemind.frontends.keys import EditKey, Keystroke
from voicemind.runtime.loop import INTERRUPTED, Crash, Message, Stop
from voicemind.runtime.problems import note_crash

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_STUCK_SECONDS = 4


class ShutdownWatchdog:
    """Passes messages to the loop, and ends the process if an urgent request to leave is not met.

    The loop may be stuck, as when nobody reads its output. Each move is already stored, so the
    process can simply end, after `restore_terminal`. `post` is called by signal handlers and the
    keys' thread. Its own thread only waits, and ends the process.
    """

    def __init__(self, post: Callable[[Message], None]) -> None:
        self._post = post
        self._urgent: SimpleQueue[int | None] = SimpleQueue()  # Safe in a signal handler.
        self._interrupted = False
        self._closed = threading.Event()
        self.restore_terminal: Callable[[], None] = lambda: None
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    def post(self, message: Message) -> None:
        if message in (Keystroke(EditKey.INTERRUPT), Stop(INTERRUPTED, at_once=False)):
            if self._interrupted:  # The first Ctrl-C waits for the goodbye.
                self._urgent.put(INTERRUPTED)
            self._interrupted = True
        elif isinstance(message, Stop):
            self._urgent.put(message.status)
        self._post(message)

    def close(self) -> None:
        self._closed.set()
        self._urgent.put(None)

    def _watch(self) -> None:
        status = self._urgent.get()
        if status is not None and not self._closed.wait(_STUCK_SECONDS):
            self.restore_terminal()
            os._exit(status)


@contextmanager
def signals_as_messages(post: Callable[[Message], None]) -> Iterator[None]:
    """Signals, and errors in other threads, wait their turn, so no move is cut in half."""

    def on_signal(number: int, _frame: object) -> None:
        post(Stop(INTERRUPTED, at_once=False) if number == signal.SIGINT else Stop(128 + number))

    with ExitStack() as undo:
        for number in filter(None, (getattr(signal, name, None) for name in _SIGNALS)):
            undo.callback(signal.signal, number, signal.signal(number, on_signal))
        undo.callback(setattr, threading, "excepthook", threading.excepthook)
        undo.callback(setattr, sys, "unraisablehook", sys.unraisablehook)
        threading.excepthook = lambda failure: post(Crash(failure.exc_value or RuntimeError()))
        sys.unraisablehook = lambda failure: note_crash(failure.exc_value)
        yield

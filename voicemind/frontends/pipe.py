"""Reads lines from a pipe or a file, no faster than the game answers them."""

import codecs
import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from voicemind.dialogue.inputs import Signal
from voicemind.frontends.view import Line
from voicemind.language.understand import LINE_LIMIT

_END_ON_WINDOWS = "\x1a"  # Ctrl-Z.
_SKIP = 1 << 20  # Characters at a time, of a line that is too long.


def read_pipe(post: Callable[[Line | Signal], None]) -> None:
    stream = _take_standard_input()

    def run() -> None:
        taken = threading.Semaphore(0)
        with suppress(OSError, ValueError):
            for text in lines(stream) if stream else ():
                post(Line(text, taken.release))
                taken.acquire()
        post(Signal.END_OF_INPUT)

    threading.Thread(target=run, name="pipe", daemon=True).start()


def _take_standard_input() -> io.BufferedReader | None:
    """Move it to a descriptor of our own.

    On Windows, loading NumPy hangs for as long as another thread waits on descriptor 0.
    """
    if sys.stdin is None:
        return None
    own = os.dup(sys.stdin.fileno())
    with io.FileIO(os.devnull) as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return io.BufferedReader(io.FileIO(own, closefd=False))


def lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line. Of one that is too long there is just enough for it to be refused."""
    wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(stream, "utf-16" if wide else "utf-8-sig", errors="replace")
    while (line := text.readline(LINE_LIMIT + 1)) and not line.startswith(_END_ON_WINDOWS):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(_SKIP)

"""Reads lines from standard input, no faster than the game answers them."""

import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from voicemind.dialogue.inputs import Signal
from voicemind.frontends.view import Line
from voicemind.language.reader.line import LINE_LIMIT
from voicemind.storage.text import encoding_of

_END_ON_WINDOWS = "\x1a"  # Ctrl-Z.


def read_pipe(post: Callable[[Line | Signal], None]) -> None:
    def run(lines: Iterator[str]) -> None:
        taken = threading.Semaphore(0)
        with suppress(OSError, ValueError):
            for text in lines:
                post(Line(text, taken.release))
                taken.acquire()
        post(Signal.END_OF_INPUT)

    threading.Thread(target=run, args=(input_lines(),), name="pipe", daemon=True).start()


def input_lines() -> Iterator[str]:
    if sys.stdin is None:
        return iter(())
    # Move it off descriptor 0: on Windows, loading NumPy hangs while another thread waits there.
    own = os.dup(sys.stdin.fileno())
    with io.FileIO(os.devnull) as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return read_lines(os.fdopen(own, "rb", closefd=False))


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as it arrives. Of one that is too long there is just enough to refuse it."""
    if sample := stream.peek():
        text = io.TextIOWrapper(stream, encoding_of(sample), errors="replace")
        while (line := text.readline(LINE_LIMIT + 1)) and not line.startswith(_END_ON_WINDOWS):
            yield line.removesuffix("\n")
            while line and not line.endswith("\n"):
                line = text.readline(1 << 20)

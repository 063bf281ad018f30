"""Standard streams that are closed, full or no longer read, handled once for every command."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

_READER_GONE = (errno.EPIPE, errno.EINVAL, errno.EIO)  # On POSIX, on Windows, and from a terminal.


class WatchedStream:
    """Remembers its first failure, and from then on writes to nowhere."""

    def __init__(self, stream: TextIO, raises: bool) -> None:
        self._stream, self._raises = stream, raises
        self.failure: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A pipe on Windows has a narrow code page.

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @property
    def lost_output(self) -> bool:
        """A reader that has merely gone, as `head` does, has lost nothing."""
        return self.failure is not None and self.failure.errno not in _READER_GONE

    def write(self, text: str) -> int:
        with self._watch():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._watch():
            self._stream.flush()

    @contextmanager
    def _watch(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = self.failure or error
            with io.FileIO(os.devnull, "w") as nowhere:  # Python flushes once more at exit.
                os.dup2(nowhere.fileno(), self._stream.fileno())
            if self._raises:
                raise


@contextmanager
def watched_streams() -> Iterator[WatchedStream]:
    """Gives standard output. A failure there stops the command, and one on standard error not."""
    _fill_closed_descriptors()
    with ExitStack() as stack:
        nowhere = stack.enter_context(io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8"))
        output = WatchedStream(sys.stdout or nowhere, raises=True)
        errors = WatchedStream(sys.stderr or nowhere, raises=False)
        stack.enter_context(redirect_stdout(cast(TextIO, output)))
        stack.enter_context(redirect_stderr(cast(TextIO, errors)))
        yield output


def _fill_closed_descriptors() -> None:
    """If 0, 1 or 2 is closed, the next file would take it, and a library might print into it."""
    with suppress(OSError):
        while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
            pass
        os.close(descriptor)

"""Printing players' own text safely, and saying in one line why storage failed."""

import errno
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from voicemind.cli.arguments import FailureError
from voicemind.dialogue.causes import Cause
from voicemind.frontends.screen import inert

REASONS = {
    Cause.DISK_FULL: "the disk is full",
    Cause.READ_ONLY: "it is read-only, or permission was refused",
    Cause.LOCKED: "another program has it locked",
    Cause.DAMAGED: "it is damaged",
    Cause.TOO_LARGE: "it is too large",
    Cause.NEWER_VERSION: "it is from a newer version of VoiceMind",
    Cause.NOT_FOUND: "it was not found",
    Cause.EXISTS: "it already exists",
    Cause.OTHER: "the system reported an error",
}


def print_lines(lines: Iterable[str], stream: TextIO | None = None) -> None:
    """Print each line as it comes, whatever the code page. Stop quietly if the reader has gone."""
    stream = stream or sys.stdout
    for line in lines:
        try:
            print(inert(line, stream), file=stream, flush=True)
        except OSError as error:
            # Python flushes again at exit, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
                return
            raise FailureError(f"the output could not be written: {error.strerror}") from None


def warn(line: str) -> None:
    print_lines([f"voicemind: {line}"], sys.stderr)

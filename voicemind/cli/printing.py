"""What the subcommands print with. `streams` sees to output that cannot be written."""

import sys
from collections.abc import Iterable
from typing import TextIO

from voicemind.dialogue.causes import Cause
from voicemind.frontends.screen import sanitise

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
    """Print each line as it comes, whatever the code page."""
    stream = stream or sys.stdout
    for line in lines:
        print(sanitise(line, stream), file=stream, flush=True)


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def warn(line: str) -> None:
    print_lines([f"voicemind: {line}"], sys.stderr)

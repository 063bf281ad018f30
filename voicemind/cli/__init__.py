"""The command line. Each subcommand is a module with `configure(parser)` and `run(arguments)`.

`main` imports only the one that is named. `endings` turns however that ends into an exit status.
"""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from types import ModuleType

SUBCOMMANDS = (
    "app",
    "classic",
    "hear",
    "teach",
    "solve",
    "bench",
    "board",
    "scores",
    "doctor",
    "settings",
    "pack",
)


def launch() -> None:
    """The `voicemind` command. It ends the process without Python's own winding down.

    All is stored and closed by then, but a thread may still be inside a native library, which
    would print complaints, or crash, as it was unloaded.
    """
    gc.set_threshold(50_000)  # The start makes many objects and little garbage.
    # NumPy's threads would spin after each small product, and slow the recogniser down.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    status = main()
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError, AttributeError):  # Its reader has gone.
            stream.flush()
    os._exit(status)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    name = words.pop(0) if words and words[0] in SUBCOMMANDS else "play"
    try:
        from voicemind.cli.endings import (
            run_reporting_errors,  # Here, where Ctrl-C is already caught.
        )
        from voicemind.wmi import avoid_wmi

        avoid_wmi()
        return run_reporting_errors(
            lambda: run_module(import_module(f"{__name__}.{name}"), name, words),
            aloud=name == "app",
        )
    except KeyboardInterrupt:
        return 130


def run_module(command: ModuleType, name: str, words: Sequence[str]) -> int:
    from voicemind.cli.arguments import Parser

    parser = Parser(prog=f"voicemind {name}".removesuffix(" play"), description=command.__doc__)
    command.configure(parser)
    status: int = command.run(parser.parse_args(words))
    return status

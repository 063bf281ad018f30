"""However a command ends, it ends with an exit status, and at most one line to say why."""

import sys
from collections.abc import Callable

from voicemind.cli.arguments import FailureError, SpokenError, UsageError
from voicemind.cli.streams import watched_streams
from voicemind.frontends.screen import sanitise

_LONGEST_COMPLAINT = 500


def run_reporting_errors(command: Callable[[], int], aloud: bool = False) -> int:
    """With `aloud` the line is spoken too, for a command that may have no terminal."""
    with watched_streams() as output:
        status, complaint = 0, ""
        foreseen: Exception | None = None
        try:
            try:
                status = command()
            finally:
                output.flush()
        except UsageError as error:
            status, complaint, foreseen = 2, str(error), error
        except FailureError as error:
            status, complaint, foreseen = 1, str(error), error
        except SystemExit:  # Argparse, after the help or the version.
            if not output.lost_output:
                raise
        except Exception as error:
            if _interrupted(error):
                raise KeyboardInterrupt from None
            if error is not output.failure:
                status, complaint = 1, _unforeseen(error)
        if output.failure and output.lost_output:
            status, complaint = 1, f"the output could not be written: {output.failure.strerror}"
        if complaint:
            line = sanitise(complaint[:_LONGEST_COMPLAINT], sys.stderr)
            print(f"voicemind: {line}", file=sys.stderr, flush=True)
            if aloud:
                _speak(foreseen, line)
        return status


def _speak(foreseen: Exception | None, line: str) -> None:
    from voicemind.cli.own_language import own_pack
    from voicemind.runtime.crash_announcement import announce, announce_crash
    from voicemind.settings import Settings

    # Spoken in reader mode too: with no window, a screen reader has nothing to read.
    if isinstance(foreseen, SpokenError):
        announce(foreseen.words)
    elif foreseen:
        announce(own_pack().words("start-failed", complaint=line))
    else:
        announce_crash(Settings())


def _interrupted(error: BaseException | None) -> bool:
    """Ctrl-C while a class or a native module is being made comes wrapped in another error."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


def _unforeseen(error: Exception) -> str:
    from voicemind.runtime.problems import note_crash

    cause = "memory ran out" if isinstance(error, MemoryError) else "something went wrong"
    path = note_crash(error)
    details = f"The details are in {path}" if path else f"{type(error).__name__}: {error}"
    return f"{cause}. {details}"

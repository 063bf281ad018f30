"""The file that takes tracebacks and libraries' warnings, so that no player has to hear them."""

from functools import cache
from typing import TYPE_CHECKING

from voicemind.home import data_folder

if TYPE_CHECKING:
    from logging import FileHandler

_SIZE_LIMIT = 500_000


@cache
def keep_problems_in_file() -> "FileHandler | None":
    """Send all logging to the file from now on or, if there can be none, nowhere."""
    import logging
    from logging.handlers import RotatingFileHandler

    logging.raiseExceptions = False  # A full disk must not print.
    logging.captureWarnings(True)
    logging.getLogger("voicemind").setLevel(logging.INFO)
    try:
        path = data_folder() / "problems.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, "a", _SIZE_LIMIT, 1, "utf-8", errors="backslashreplace")
    except OSError:
        logging.getLogger().addHandler(logging.NullHandler())
        return None
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    logging.getLogger().addHandler(handler)
    return handler


def note_crash(error: BaseException | None) -> str | None:
    """Write down the traceback. Returns the file's path, if it could be written."""
    import logging

    handler = keep_problems_in_file()
    logging.getLogger("voicemind").error("unforeseen error", exc_info=error)
    if handler is None:
        return None
    try:
        handler.flush()
    except OSError:
        return None
    return handler.baseFilename

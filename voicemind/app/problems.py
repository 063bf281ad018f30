"""The file that takes tracebacks and libraries' warnings, so that no player has to hear them."""

from functools import cache

from voicemind.storage.folders import data_folder

_SIZE_LIMIT = 500_000


@cache
def keep_problems_in_file() -> str | None:
    """Send all logging to the file from now on. Returns its path, or None if there can be none."""
    import logging
    from logging.handlers import RotatingFileHandler

    logging.raiseExceptions = False  # A full disk must not print.
    logging.captureWarnings(True)
    logging.getLogger("voicemind").setLevel(logging.INFO)
    path = data_folder() / "problems.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, "a", _SIZE_LIMIT, 1, "utf-8")
    except OSError:
        logging.getLogger().addHandler(logging.NullHandler())
        return None
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    logging.getLogger().addHandler(handler)
    return str(path)


def note_crash(error: BaseException) -> str | None:
    import logging

    path = keep_problems_in_file()
    logging.getLogger("voicemind").error("unforeseen error", exc_info=error)
    return path

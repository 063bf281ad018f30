"""Fetches or removes a model at a terminal. Progress is whole lines, for screen readers."""

import sys
import threading
import time
from collections.abc import Callable

from voicemind.cli.own_language import own_pack
from voicemind.cli.printing import print_lines
from voicemind.hearing.engines import ENGINES
from voicemind.hearing.models import MODELS
from voicemind.language.pack import Value
from voicemind.runtime import model_download
from voicemind.runtime.model_download import ModelChoice
from voicemind.runtime.startup import at_terminal
from voicemind.settings import RecogniserName, Settings
from voicemind.storage.folders import models_folder

_PROGRESS_STEP = 25  # Percent.
_PROGRESS_SECONDS = 20  # On a slow line, a sign of life comes this often.


def fetch(settings: Settings, model: RecogniserName, unless_skipped: bool = False) -> int:
    """Fetch the model, and return the exit status. A skip is no failure."""
    if ENGINES[model].is_installed(models_folder(), settings):
        _say("download-not-needed")
        return 0
    if unless_skipped and model_download.choice(model) is ModelChoice.SKIPPED:
        return skip(model)
    _say("download-begins", megabytes=MODELS[model].megabytes)
    skipped = threading.Event()
    if at_terminal():  # Piped input is left unread, since it may hold a player's moves.
        _say("download-can-be-skipped")
        threading.Thread(target=_await_skip, args=[skipped], daemon=True).start()
    try:
        failure = model_download.try_download(progress_lines(), skipped.is_set, model)
    except KeyboardInterrupt:
        return skip(model)
    if not failure:
        _say("download-done")
        return 0
    if skipped.is_set():
        return skip(model)
    fault, details = failure
    _say("download-failed", cause=fault, detail=details)
    _say("download-left-for-later")
    return 1


def remove(settings: Settings, model: RecogniserName) -> int:
    model_download.remove(model)
    stays = ENGINES[model].is_installed(models_folder(), settings)
    _say("listening-not-removed" if stays else "listening-removed")
    return int(stays)


def skip(model: RecogniserName) -> int:
    model_download.remember(ModelChoice.SKIPPED, model=model)
    _say("download-skipped", model=model)
    return 0


def progress_lines() -> Callable[[float], None]:
    """A callback that takes the share done, and prints a line now and then."""
    told, told_at = 0, time.monotonic()

    def progress(share: float) -> None:
        nonlocal told, told_at
        percent = int(share * 100)
        late = time.monotonic() - told_at >= _PROGRESS_SECONDS
        if percent < 100 and (late or percent // _PROGRESS_STEP > told // _PROGRESS_STEP):
            told, told_at = percent, time.monotonic()
            _say("download-progress", percent=percent)

    return progress


def _await_skip(skipped: threading.Event) -> None:
    """Only the word skips, since a player may press Enter just to see if anything happens."""
    for line in sys.stdin:
        if line.strip().casefold() == own_pack().text("download-skip-word"):
            skipped.set()
            return


def _say(message: str, **arguments: Value) -> None:
    print_lines([own_pack().text(message, **arguments)], sys.stderr)

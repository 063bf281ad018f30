"""One try at fetching Whisper's model, and what is remembered of it from one start to the next."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from pathlib import Path

from voicemind.faults import Fault
from voicemind.runtime.problems import keep_problems_in_file
from voicemind.storage.folders import models_folder


class ModelChoice(Enum):
    NONE = ""
    WANTED = "wanted"  # Chosen but not here yet, so the game may try again without asking.
    SKIPPED = "skipped"


def choice() -> ModelChoice:
    return next(
        (each for each in ModelChoice if [each.value] == _remembered()[:1]), ModelChoice.NONE
    )


def was_told(fault: Fault) -> bool:
    """Whether the game's last word on the download was of this same failure."""
    return _remembered()[1:] == [fault.name]


def remember(chosen: ModelChoice, told: Fault | None = None) -> None:
    with suppress(OSError):  # Then the game only offers the model again.
        if chosen is ModelChoice.NONE:
            _path().unlink()
        else:
            _path().parent.mkdir(parents=True, exist_ok=True)
            _path().write_text(f"{chosen.value} {told.name if told else ''}\n", "ascii")


def try_download(
    progress: Callable[[float], None], cancelled: Callable[[], bool]
) -> tuple[Fault, str] | None:
    """What went wrong, if anything, and its details. Being cancelled counts too."""
    if choice() is not ModelChoice.WANTED:
        remember(ModelChoice.WANTED)
    try:
        from voicemind.online import models
    except (ImportError, OSError) as error:
        return _logged(Fault.MODEL_LIBRARY, f"a library that it needs would not load: {error}")
    try:
        models.fetch_model(models_folder(), progress, cancelled)
    except models.DownloadError as error:
        return _logged(error.fault, str(error))
    remember(ModelChoice.NONE)
    return None


def _logged(fault: Fault, details: str) -> tuple[Fault, str]:
    import logging

    keep_problems_in_file()
    logging.getLogger(__name__).info("the model was not fetched: %s", details, exc_info=True)
    return fault, details


def _path() -> Path:
    return models_folder().with_name("model-download.txt")


def _remembered() -> list[str]:
    try:
        return _path().read_text("ascii", "replace").split()
    except OSError:
        return []

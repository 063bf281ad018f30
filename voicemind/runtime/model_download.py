"""One try at fetching a model, and what is remembered of it from one start to the next."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from pathlib import Path

from voicemind.faults import Fault
from voicemind.hearing.models import remove_model
from voicemind.runtime.problems import keep_problems_in_file
from voicemind.settings import RecogniserName
from voicemind.storage.folders import models_folder

_WHISPER = RecogniserName.WHISPER


class ModelChoice(Enum):
    NONE = ""
    WANTED = "wanted"  # Chosen but not here yet, so the game may try again without asking.
    SKIPPED = "skipped"


def choice(model: RecogniserName = _WHISPER) -> ModelChoice:
    return next(
        (each for each in ModelChoice if [each.value] == _remembered(model)[:1]), ModelChoice.NONE
    )


def is_wanted(model: RecogniserName) -> bool:
    return choice(model) is ModelChoice.WANTED


def was_told(fault: Fault, model: RecogniserName) -> bool:
    """Whether the game's last word on the download was of this same failure."""
    return _remembered(model)[1:] == [fault.name]


def remember(
    chosen: ModelChoice, told: Fault | None = None, model: RecogniserName = _WHISPER
) -> None:
    with suppress(OSError):  # Then the game only offers the model again.
        if chosen is ModelChoice.NONE:
            _path(model).unlink()
        else:
            _path(model).parent.mkdir(parents=True, exist_ok=True)
            _path(model).write_text(f"{chosen.value} {told.name if told else ''}\n", "ascii")


def try_download(
    progress: Callable[[float], None], cancelled: Callable[[], bool], model: RecogniserName
) -> tuple[Fault, str] | None:
    """What went wrong, if anything, and its details. Being cancelled counts too."""
    if not is_wanted(model):
        remember(ModelChoice.WANTED, model=model)
    try:
        from voicemind.online import models
    except (ImportError, OSError) as error:
        return _logged(Fault.MODEL_LIBRARY, f"a library that it needs would not load: {error}")
    try:
        models.fetch_model(models_folder(), progress, cancelled, model)
    except models.DownloadError as error:
        return _logged(error.fault, str(error))
    remember(ModelChoice.NONE, model=model)
    return None


def remove(model: RecogniserName) -> bool:
    """Whether it could be deleted. It is not fetched again unless the player asks."""
    remember(ModelChoice.SKIPPED, model=model)
    try:
        remove_model(models_folder(), model)
    except OSError:
        return False
    return True


def _logged(fault: Fault, details: str) -> tuple[Fault, str]:
    import logging

    keep_problems_in_file()
    logging.getLogger(__name__).info("the model was not fetched: %s", details, exc_info=True)
    return fault, details


def _path(model: RecogniserName) -> Path:
    return models_folder().with_name(f"{'model' if model is _WHISPER else model}-download.txt")


def _remembered(model: RecogniserName) -> list[str]:
    try:
        return _path(model).read_text("ascii", "replace").split()
    except OSError:
        return []

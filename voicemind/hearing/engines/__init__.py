"""The table of offline recognisers.

Each member of `RecogniserName`, other than auto and online, has a module here that is named after
its value and holds an `ENGINE`. That module imports its libraries only when asked to load.
"""

from importlib import import_module
from pathlib import Path

from voicemind.hearing.recogniser import Offline, Recogniser, RecogniserError
from voicemind.settings import SOURCE_LANGUAGE, RecogniserName, Settings

ENGINES: dict[RecogniserName, Offline] = {
    name: import_module(f"{__name__}.{name.value}").ENGINE
    for name in RecogniserName
    if name not in (RecogniserName.AUTO, RecogniserName.ONLINE)
}


def usable_engines(settings: Settings, models: Path) -> list[RecogniserName]:
    """The engines on this computer, best first, leaving out any above the player's choice."""
    names = sorted(ENGINES, key=lambda name: -ENGINES[name].rank)
    first = names.index(settings.recogniser) if settings.recogniser in names else 0
    if settings.recogniser is RecogniserName.SPHINX and settings.language != SOURCE_LANGUAGE:
        first = 0  # It hears only the source language.
    return [name for name in names[first:] if ENGINES[name].is_installed(models, settings)]


def load_engine(name: RecogniserName, models: Path, source_folder: str) -> Recogniser:
    """That recogniser, in this process. Raises `RecogniserError`."""
    try:
        return ENGINES[name].load(models, source_folder)
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise RecogniserError(f"{name.value} would not load: {error}") from error

"""Which offline recogniser the settings ask for, and loading it."""

from pathlib import Path

from voicemind.hearing.models import has_model
from voicemind.hearing.recogniser import Recogniser, RecogniserError
from voicemind.settings import RecogniserName, Settings


def offline_name(settings: Settings, models: Path) -> RecogniserName:
    """The best recogniser on this computer that the settings allow."""
    if settings.recogniser is not RecogniserName.SPHINX and has_model(models, settings):
        return RecogniserName.WHISPER
    return RecogniserName.SPHINX


def load_recogniser(settings: Settings, models: Path) -> Recogniser:
    """That recogniser, in this process. Raises `RecogniserError`."""
    return load_named(offline_name(settings, models), models, settings.model_folder)


def load_named(name: RecogniserName, models: Path, source_folder: str) -> Recogniser:
    try:
        if name is RecogniserName.WHISPER:
            from voicemind.hearing.engines.whisper.recogniser import load_whisper

            return load_whisper(models, source_folder)
        from voicemind.hearing.engines.sphinx.recogniser import Sphinx

        return Sphinx()
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise RecogniserError(f"{name.value} would not load: {error}") from error

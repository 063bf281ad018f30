"""The recogniser that `hear`, `teach` or a benchmark asks for, and the player's taught voice."""

import sys
from contextlib import closing
from pathlib import Path

from voicemind.cli.arguments import FailureError
from voicemind.cli.printing import REASONS, warn
from voicemind.dialogue.features.saves.library import StorageFailed, Stored
from voicemind.dialogue.features.voice.kept_voice import VoiceSetAside
from voicemind.dialogue.taught_voice import TaughtVoice
from voicemind.hearing.engines import ENGINES, load_engine, usable_engines
from voicemind.hearing.models import MODELS
from voicemind.hearing.recogniser import Recogniser, RecogniserError
from voicemind.runtime.persistence import Persistence
from voicemind.settings import RecogniserName
from voicemind.storage.folders import models_folder
from voicemind.storage.voice_file import voice_path

OFFLINE = tuple(name.value for name in ENGINES)
# Those that a benchmark takes unasked. Parakeet is too large a download for that.
USUAL = tuple(name for name in OFFLINE if name != RecogniserName.PARAKEET)


def named_recogniser(name: str | None) -> Recogniser:
    """That recogniser, fetched if need be, or the offline one that the game would use."""
    with closing(Persistence({})) as persistence:
        settings = persistence.settings()
    models = models_folder()
    chosen = RecogniserName(name) if name else usable_engines(settings, models)[0]
    if not ENGINES[chosen].is_installed(models, settings):
        if chosen is RecogniserName.WHISPER and settings.model_folder:
            raise FailureError(f"there is no model.safetensors in {settings.model_folder}")
        _fetch(models, chosen)
    try:
        return load_engine(chosen, models, settings.model_folder)
    except RecogniserError as error:
        raise FailureError(str(error).splitlines()[0]) from error


def stored_voice(persistence: Persistence) -> TaughtVoice:
    """The current player's taught voice. Any trouble with its file is printed."""
    voice, path = persistence.voice(), voice_path(persistence.player.number)
    for news in persistence.news():
        match news:
            case VoiceSetAside(name):
                warn(f"the taught voice was damaged, and is set aside as {path.with_name(name)}")
            case StorageFailed(Stored.VOICE, cause):
                warn(f"cannot read the taught voice in {path}: {REASONS[cause]}")
    return voice


def _fetch(models: Path, name: RecogniserName) -> None:
    from voicemind.cli.model import progress_lines
    from voicemind.online.models import DownloadError, fetch_model

    print(f"Fetching {name.title()}'s model, {MODELS[name].megabytes} megabytes.", file=sys.stderr)
    try:
        fetch_model(models, progress_lines(), cancelled=lambda: False, name=name)
    except DownloadError as error:
        raise FailureError(f"cannot fetch the model: {error}") from error

"""Where Whisper's model is kept. Light enough to import at any time."""

import hashlib
import sys
from pathlib import Path

from voicemind.settings import Settings

MODEL_MEGABYTES = 290
FORMAT = 1  # The version of a converted model. It is part of the folder's name.
BUNDLED_MODELS = "share/voicemind"  # In the folder of the Python that the Windows download brings.


def model_path(models: Path, source_folder: str = "") -> Path:
    """The converted form of the hub's model, or of the one in a folder that the player picked."""
    name = hashlib.sha256(source_folder.encode()).hexdigest()[:12] if source_folder else "base"
    path = models / f"whisper-{name}-v{FORMAT}"
    bundled = Path(sys.prefix, BUNDLED_MODELS, path.name)
    return bundled if bundled.is_dir() else path


def parakeet_path(models: Path) -> Path:
    return models / f"parakeet-v{FORMAT}"


def has_model(models: Path, settings: Settings) -> bool:
    try:
        if settings.model_folder:
            return (Path(settings.model_folder).expanduser() / "model.safetensors").is_file()
        return model_path(models).is_dir()
    except (OSError, RuntimeError):  # A folder that cannot be read, or an unknown user's home.
        return False

"""The models that can be downloaded, and where each is kept. Light enough to import at any time."""

import hashlib
import json
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from voicemind.settings import RecogniserName, Settings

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


def has_parakeet(models: Path) -> bool:
    try:
        return parakeet_path(models).is_dir()
    except OSError:  # A folder that cannot be read.
        return False


def has_model(models: Path, settings: Settings) -> bool:
    try:
        if settings.model_folder:
            return (Path(settings.model_folder).expanduser() / "model.safetensors").is_file()
        return model_path(models).is_dir()
    except (OSError, RuntimeError):  # A folder that cannot be read, or an unknown user's home.
        return False


class HubFile(NamedTuple):
    name: str
    size: int
    sha256: str


class Model(NamedTuple):
    """Its engine has a module `conversion`, whose `convert` reads the files."""

    repository: str
    revision: str
    files: Sequence[HubFile]
    path: Callable[[Path], Path]
    parts: str  # The folder of its download, until that has been converted.
    megabytes: int  # Of the download, as the player is told it.
    converted_bytes: int
    memory_bytes: int  # What must be free to convert it and listen with it.


_FILES = json.loads(Path(__file__).with_name("hub_files.json").read_bytes())
MODELS = {
    RecogniserName.WHISPER: Model(
        "openai/whisper-base",
        "e37978b90ca9030d5170a5c07aadb050351a65bb",
        [HubFile(**each) for each in _FILES["whisper"]],
        model_path,
        parts="download",
        megabytes=290,
        converted_bytes=135_000_000,
        memory_bytes=250_000_000,
    ),
    RecogniserName.PARAKEET: Model(
        "nvidia/parakeet-tdt-0.6b-v3",
        "541d1f99c6b0c3cd0b11a95167540bb8edefd82b",
        [HubFile(**each) for each in _FILES["parakeet"]],
        parakeet_path,
        parts="download-parakeet",
        megabytes=2500,
        converted_bytes=665_000_000,
        memory_bytes=1_000_000_000,
    ),
}
MODEL_MEGABYTES = MODELS[RecogniserName.WHISPER].megabytes  # Of the one that set-up installs.


def remove_model(models: Path, name: RecogniserName) -> None:
    """Delete the downloaded model and any part of it. Raises `OSError`, and then it is whole."""
    model = MODELS[name]
    path, parts = models / model.path(models).name, models / model.parts
    shutil.rmtree(parts, ignore_errors=True)
    if path.is_dir():
        path.rename(parts)  # Windows refuses this while the model is in use.
        shutil.rmtree(parts, ignore_errors=True)

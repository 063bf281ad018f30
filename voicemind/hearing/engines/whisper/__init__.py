"""Whisper on ONNX Runtime, held first to what can be said in the game.

`conversion` makes two ONNX graphs from the published model, once. `network` runs them, and the
`engine` makes a `search` of the grammar and a free one. Its `tuning` has two adapters inside the
encoder, and a `spotter` that listens for English numbers by itself.
"""

from pathlib import Path

from voicemind.hearing.models import has_model, model_path
from voicemind.hearing.recogniser import Offline, Recogniser


def _load(models: Path, source_folder: str) -> Recogniser:
    from voicemind.hearing.engines.whisper.engine import Whisper
    from voicemind.hearing.weighing import WeighedEngine

    folder = model_path(models, source_folder)
    if source_folder and not folder.is_dir():  # The player's own model is converted on first use.
        from voicemind.hearing.engines.whisper.conversion import install

        install(Path(source_folder).expanduser(), folder)
    return WeighedEngine(Whisper(folder))


ENGINE = Offline(_load, rank=20, is_installed=has_model)

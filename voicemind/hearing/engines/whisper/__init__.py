"""Whisper on ONNX Runtime, held first to what can be said in the game.

`conversion` makes two ONNX graphs from the published model, once. `network` runs them, and the
`engine` makes a `search` of the vocabulary and a free `transcription`.

For a pack that asks for it, there is a `tuning`: an `adapter` inside the encoder, and a `spotter`
that listens for numbers by itself. `tuned` then gathers `evidence` from several `looks`, until its
`confidence` in one meaning is enough.
"""

from pathlib import Path

from voicemind.hearing.models import has_model, model_path
from voicemind.hearing.recogniser import Offline, Recogniser


def _load(models: Path, source_folder: str) -> Recogniser:
    from voicemind.hearing.engines.whisper.tuned import Whisper

    folder = model_path(models, source_folder)
    if source_folder and not folder.is_dir():  # The player's own model is converted on first use.
        from voicemind.hearing.engines.whisper.conversion import install

        install(Path(source_folder).expanduser(), folder)
    return Whisper(folder)


ENGINE = Offline(_load, rank=20, is_installed=has_model)

"""Whisper on ONNX Runtime, held first to what can be said in the game.

`conversion` makes two ONNX graphs from the published model, once. `network` runs them, with our
`adapter`, on the `spectrum` of the speech. Each of the `looks` is a `search` of the vocabulary or a
free `transcription`, and the `spotter` listens for numbers by itself. All that is `evidence`, and
the `recogniser` gathers more until its `confidence` in one meaning is enough.
"""

from pathlib import Path

from voicemind.hearing.models import has_model, model_path
from voicemind.hearing.recogniser import Engine, Recogniser


def _load(models: Path, source_folder: str) -> Recogniser:
    from voicemind.hearing.engines.whisper.recogniser import Whisper

    folder = model_path(models, source_folder)
    if source_folder and not folder.is_dir():  # The player's own model is converted on first use.
        from voicemind.hearing.engines.whisper.conversion import install

        install(Path(source_folder).expanduser(), folder)
    return Whisper(folder)


ENGINE = Engine(_load, rank=20, is_installed=has_model)

"""NVIDIA's parakeet-tdt-0.6b-v3 on ONNX Runtime. It is licensed under CC BY 4.0.

`conversion` makes three ONNX graphs from the published model, once. `network` runs them, and one
`search` follows both the grammar and whatever the model would freely write.
"""

from pathlib import Path

from voicemind.hearing.models import has_parakeet
from voicemind.hearing.recogniser import Offline, Recogniser


def _load(models: Path, source_folder: str) -> Recogniser:
    from voicemind.hearing.engines.parakeet.recogniser import ParakeetRecogniser

    return ParakeetRecogniser(models, source_folder)


ENGINE = Offline(_load, rank=30, is_installed=lambda models, _: has_parakeet(models))

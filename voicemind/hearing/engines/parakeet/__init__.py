"""NVIDIA's parakeet-tdt-0.6b-v3 on ONNX Runtime. It is licensed under CC BY 4.0.

`conversion` makes three ONNX graphs from the published model, once. `network` runs them, and one
`search` follows both the grammar and whatever the model would freely write.
"""

from pathlib import Path

from voicemind.hearing.models import has_parakeet, model_path, parakeet_path
from voicemind.hearing.recogniser import Offline, Recogniser


def _load(models: Path, source_folder: str) -> Recogniser:
    from voicemind.hearing.engines.parakeet.engine import Parakeet
    from voicemind.hearing.weighing import WeighedEngine

    return WeighedEngine(Parakeet(parakeet_path(models), model_path(models, source_folder)))


ENGINE = Offline(_load, rank=30, is_installed=lambda models, _: has_parakeet(models))

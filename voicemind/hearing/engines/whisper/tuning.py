"""The weights of the two adapters and the `spotter`, which were trained for one model."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voicemind.hearing.engines.whisper.network import fingerprint

FILES = [Path(__file__).with_name(f"{name}.npz") for name in ("general", "adapter", "spotter")]


class Tuning(NamedTuple):
    general: Mapping[str, Any]  # An adapter for any language.
    adapter: Mapping[str, Any]  # One for English, which was trained together with the spotter.
    spotter: Mapping[str, Any]

    @classmethod
    def shipped(cls, model: Path) -> "Tuning | None":
        """None for any other model than the one that they were trained on."""
        tuning = cls(*(dict(np.load(file)) for file in FILES))
        return tuning if tuning.spotter["fingerprint"] == fingerprint(model) else None

"""The weights of the `adapter` and the `spotter`, which were trained together for one model."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voicemind.hearing.engines.whisper.network import fingerprint

_ADAPTER, _SPOTTER = (Path(__file__).with_name(name) for name in ("adapter.npz", "spotter.npz"))


class Tuning(NamedTuple):
    adapter: Mapping[str, Any]
    spotter: Mapping[str, Any]

    @classmethod
    def shipped(cls, model: Path) -> "Tuning | None":
        """None for any other model than the one that they were trained on."""
        with np.load(_ADAPTER) as adapter, np.load(_SPOTTER) as spotter:
            fits = spotter["fingerprint"] == fingerprint(model)
            return cls(dict(adapter), dict(spotter)) if fits else None

    def ship(self, model: Path) -> None:
        """For scripts/fit_hearing.py."""
        np.savez_compressed(_ADAPTER, **self.adapter)
        np.savez_compressed(_SPOTTER, fingerprint=fingerprint(model), **self.spotter)

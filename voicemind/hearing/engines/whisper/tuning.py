"""The weights of the two adapters and the `spotter`, which were trained for one model."""

from pathlib import Path
from typing import NamedTuple

from voicemind.hearing.engines.whisper.network import fingerprint
from voicemind.hearing.trained import Weights, read_weights

FILES = [Path(__file__).with_name(f"{name}.npz") for name in ("general", "adapter", "spotter")]


class Tuning(NamedTuple):
    general: Weights  # For any language.
    adapter: Weights  # For English. It was trained together with the spotter.
    spotter: Weights

    @classmethod
    def shipped(cls, model: Path) -> "Tuning | None":
        """None for any other model than the one that they were trained on."""
        is_theirs = read_weights(FILES[-1])["fingerprint"] == fingerprint(model)
        return cls(*map(read_weights, FILES)) if is_theirs else None

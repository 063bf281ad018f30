"""Runs the converted model."""

import json
from pathlib import Path

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.hearing.engines.onnx_session import Floats, load_graph
from voicemind.hearing.engines.spectrum import standardised_log_mel

_FRAMES_A_ROW = 8
_SPACE = "\u2581"  # How a token shows the space that it starts with.


class Network:
    def __init__(self, folder: Path) -> None:
        self._sizes = json.loads((folder / "model.json").read_text(encoding="utf-8"))
        self.tokens: list[str] = [each.replace(_SPACE, " ") for each in self._sizes["tokens"]]
        self.numbers = {token.encode(): number for number, token in enumerate(self.tokens)}
        self.durations: list[int] = self._sizes["durations"]
        self.blank = len(self.tokens)
        self.first_state = np.zeros(self._sizes["state"], np.float32)
        self._encode, self.decode, self.join = (
            load_graph((folder / f"{name}.onnx").read_bytes(), folder)
            for name in ("encoder", "decoder", "joint")
        )

    def listen(self, speech: Samples) -> Floats:
        """A row for each 80 ms."""
        spectrum = standardised_log_mel(speech, self._sizes["bands"])
        count, width = -(-len(spectrum) // _FRAMES_A_ROW), self._sizes["width"]
        angles = np.outer(
            np.arange(count - 1, -count, -1), 1e-4 ** (np.arange(0, width, 2) / width)
        )
        distances = np.stack([np.sin(angles), np.cos(angles)], -1).reshape(-1, width)
        # For each pair of rows, which of those distances lies between them.
        pairs = count - 1 - np.arange(count)[:, None] + np.arange(count, dtype=np.int64)
        return self._encode(
            spectrum=spectrum,
            distances=distances.astype(np.float32),
            pairs=np.tile(pairs, (self._sizes["heads"], 1, 1)),
        )["sound"]

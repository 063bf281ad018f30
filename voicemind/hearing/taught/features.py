"""Describes sound as a row of numbers for each frame, such that like sounds have like rows."""

import hashlib
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from voicemind.audio.frames import FRAME
from voicemind.audio.samples import Samples
from voicemind.hearing.engines.spectrum import log_mel

Rows = NDArray[np.float32]
Features = Callable[[Samples], Rows]

_BANDS, _CEPSTRA = 40, 16
_COSINES = np.cos(np.pi * np.outer(np.arange(_BANDS) + 0.5, np.arange(_CEPSTRA)) / _BANDS)
_RANGE = 1.2  # 48 decibels. Anything fainter tells of the room, and not of the word.
_CONTEXT = (-4, -2, 0, 2, 4)  # Frames.


def features_of(listener: object) -> Features:
    """An engine may have `features` of its own, which describe sound better than cepstra do."""
    return getattr(listener, "features", cepstra)


class RememberedFeatures:
    """Caches features, so that adding one take does not work out those of all the others again."""

    def __init__(self, features: Features) -> None:
        self._features = features
        self._used: dict[bytes, Rows] = {}
        self._unused: dict[bytes, Rows] = {}

    def __call__(self, speech: Samples) -> Rows:
        key = hashlib.blake2b(speech.tobytes()).digest()
        if key not in self._used:
            self._used[key] = self._unused[key] if key in self._unused else self._features(speech)
        return self._used[key]

    def forget_unused(self) -> None:
        """Keep only what was asked for since the last call."""
        self._used, self._unused = {}, self._used


def cepstra(speech: Samples) -> Rows:
    count = len(speech) // FRAME
    levels = log_mel(speech, count + 1, _BANDS)[:, : 2 * count].T.reshape(count, 2, _BANDS).mean(1)
    rows = np.maximum(levels, levels.max() - _RANGE) @ _COSINES
    neighbours = (np.arange(count)[:, None] + _CONTEXT).clip(0, count - 1)
    return np.asarray(rows[neighbours].reshape(count, -1), np.float32)


def unit(rows: Rows) -> Rows:
    """The rows scaled to length 1, so that the product of two rows is their cosine."""
    return np.asarray(rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9), np.float32)

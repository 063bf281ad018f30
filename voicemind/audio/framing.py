"""Cuts a stream of blocks of any size and rate into frames at `RATE`, and passes each one on.

It resamples by itself, a millisecond late. A stream of soxr's holds sound back for up to 40 ms,
which the player would wait for after every guess.
"""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicemind.audio.frames import FRAME, RATE
from voicemind.audio.samples import Samples

_REACH = 20  # Samples of the lower rate, on either side of each new one.
_PASSED = 0.94  # The share of the lower rate's band that the filter lets through.
_WINDOW_SHAPE = 7.0  # Kaiser's beta, for aliases 70 dB down.


class Framer:
    def __init__(self, on_frame: Callable[[Samples], None]) -> None:
        self._on_frame = on_frame
        self._rate = self._phase = 0
        self._pending = np.zeros(0, np.float32)

    def add(self, samples: Samples, rate: int) -> None:
        if rate != self._rate:
            self._rate, self._phase = rate, 0
            self._pending = np.zeros(_kernels(rate, 0)[1].shape[1] - 1, np.float32)
        if not np.isfinite(samples).all():
            samples = np.nan_to_num(samples, posinf=1, neginf=-1)
        self._pending = np.concatenate([self._pending, samples])
        while True:
            starts, weights = _kernels(rate, self._phase)
            used, phase = divmod(self._phase + FRAME * rate, RATE)
            if len(self._pending) < max(starts[-1] + weights.shape[1], used):
                return
            around = sliding_window_view(self._pending, weights.shape[1])[starts]
            self._pending, self._phase = self._pending[used:], phase
            self._on_frame(np.einsum("ij,ij->i", around, weights))


@lru_cache(maxsize=8)
def _kernels(rate: int, phase: int) -> tuple[NDArray[np.intp], Samples]:
    """For each sample of a frame: the first old sample that it is made from, and the weights.

    The frame begins `phase / RATE` of an old sample late, as every other one does at 11,025 Hz.
    """
    starts, rests = np.divmod(phase + np.arange(FRAME) * rate, RATE)
    if rate == RATE:
        return starts, np.ones((FRAME, 1), np.float32)
    step = max(rate / RATE, 1)
    reach = math.ceil(_REACH * step)
    distances = np.arange(1 - reach, reach + 1) - rests[:, None] / RATE
    window = np.i0(_WINDOW_SHAPE * np.sqrt(1 - (distances / reach) ** 2))
    weights = np.sinc(distances * _PASSED / step) * window
    return starts, (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)

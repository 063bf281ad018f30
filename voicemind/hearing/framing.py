"""Cuts a stream of blocks of any size and rate into frames at `RATE`, and passes each one on."""

from collections.abc import Callable

import numpy as np
import soxr

from voicemind.audio.samples import Samples
from voicemind.hearing.activity import RATE, whole_frames


class Framer:
    def __init__(self, on_frame: Callable[[Samples], None]) -> None:
        self._on_frame = on_frame
        self._rate, self._left = 0, np.zeros(0, np.float32)

    def add(self, samples: Samples, rate: int) -> None:
        if rate != self._rate:
            self._rate, self._resampler = rate, soxr.ResampleStream(rate, RATE, 1, quality="MQ")
        samples = np.nan_to_num(self._resampler.resample_chunk(samples), posinf=1, neginf=-1)
        pending = np.concatenate([self._left, samples])
        frames = whole_frames(pending)
        self._left = pending[frames.size :]
        for frame in frames:
            self._on_frame(frame)

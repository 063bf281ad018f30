"""Cuts a stream of blocks of any size and rate into the ears' own frames."""

import numpy as np
import soxr

from voicemind.audio.samples import Samples
from voicemind.hearing.activity import RATE, whole_frames


class Framer:
    def __init__(self) -> None:
        self._rate = 0
        self._resampler: soxr.ResampleStream | None = None
        self._left = np.zeros(0, np.float32)

    def frames(self, samples: Samples, rate: int) -> list[Samples]:
        if rate != self._rate:
            self._rate = rate
            self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="MQ")
        if self._resampler and rate != RATE:
            samples = self._resampler.resample_chunk(samples)
        pending = np.concatenate([self._left, np.nan_to_num(samples, posinf=1, neginf=-1)])
        frames = whole_frames(pending)
        self._left = pending[frames.size :]
        return list(frames)

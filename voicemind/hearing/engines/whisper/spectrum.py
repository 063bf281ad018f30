"""The log-mel spectrum that Whisper takes, at one level however loud the microphone is."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicemind.audio.samples import Samples
from voicemind.hearing.activity import RATE

_WINDOW = np.hanning(401)[:-1].astype(np.float32)
_HOP = 160
SAMPLES_A_PLACE = 2 * _HOP  # A place is one row of the encoder.

_PEAK = 1.25
_RANGE = 8.0  # 80 decibels.
SILENCE = _PEAK - _RANGE / 4


def log_mel(speech: Samples, places: int, bands: int) -> Samples:
    """Bands by frames, with silence after the speech to fill the places."""
    half = len(_WINDOW) // 2
    padded = np.pad(speech, (half, places * SAMPLES_A_PLACE - len(speech) + half))
    frames = sliding_window_view(padded, len(_WINDOW))[::_HOP][: 2 * places]
    powers = np.abs(np.fft.rfft(frames * _WINDOW)).astype(np.float32) ** 2
    # Not `@`, which would wake the linear algebra library's threads and leave them spinning.
    levels = np.log10(np.einsum("bf,tf->bt", _filters(bands), powers) + 1e-20)
    return np.ascontiguousarray(np.maximum(levels - levels.max(), -_RANGE) / 4 + _PEAK, np.float32)


@cache
def _filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's mel scale: even steps to 1 kHz, then even ratios."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(len(_WINDOW), 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, c, (0, 2 / (c[2] - c[0]), 0)) for c in corners], np.float32)

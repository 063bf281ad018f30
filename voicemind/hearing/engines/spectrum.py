"""The log-mel spectra that the models take, at one level however loud the microphone is."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples

_WINDOW = np.hanning(401)[:-1].astype(np.float32)
_EVEN_WINDOW = np.hanning(400).astype(np.float32)
_HOP = 160
SAMPLES_A_PLACE = 2 * _HOP  # A place is one row of the encoder.

_PEAK = 1.25
_RANGE = 8.0  # 80 decibels.
SILENCE = _PEAK - _RANGE / 4
_LOUDEST, _EMPHASIS = 0.5, 0.97


def log_mel(speech: Samples, places: int, bands: int) -> Samples:
    """For Whisper: bands by frames, with silence after the speech to fill the places."""
    padded = np.pad(speech, (0, places * SAMPLES_A_PLACE - len(speech)))
    levels = np.log10(_mel_powers(padded, _WINDOW, len(_WINDOW), bands) + 1e-20)
    return np.ascontiguousarray(np.maximum(levels - levels.max(), -_RANGE) / 4 + _PEAK, np.float32)


def standardised_log_mel(speech: Samples, bands: int) -> Samples:
    """For Parakeet: frames by bands, with each band's mean 0 and its deviation 1."""
    speech = speech * (_LOUDEST / (np.abs(speech).max() + 1e-9))
    emphasised = np.append(speech[:1], speech[1:] - _EMPHASIS * speech[:-1])
    levels = np.log(_mel_powers(emphasised, _EVEN_WINDOW, 512, bands).T + 2**-24)
    return np.asarray((levels - levels.mean(0)) / (levels.std(0, ddof=1) + 1e-5), np.float32)


def _mel_powers(sound: Samples, window: Samples, size: int, bands: int) -> Samples:
    frames = sliding_window_view(np.pad(sound, len(window) // 2), len(window))[:-1:_HOP]
    powers = np.abs(np.fft.rfft(frames * window, size)).astype(np.float32) ** 2
    return np.asarray(_filters(bands, size) @ powers.T)


@cache
def _filters(bands: int, size: int) -> Samples:
    """Triangles of equal area on Slaney's mel scale: even steps to 1 kHz, then even ratios."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, c, (0, 2 / (c[2] - c[0]), 0)) for c in corners], np.float32)

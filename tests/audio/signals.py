"""Test tones, and measures of sound."""

import numpy as np

from voicemind.audio.samples import RATE


def tone(hertz, seconds, rate=RATE):
    time = np.arange(round(seconds * rate)) / rate
    return (0.3 * np.sin(2 * np.pi * hertz * time)).astype(np.float32)


def pitch(samples, rate=RATE):
    return np.argmax(abs(np.fft.rfft(samples))) * rate / len(samples)


def sounding_seconds(samples, rate=RATE):
    """From the first audible sample to the last."""
    audible = np.flatnonzero(abs(samples) > 0.01)
    return (audible[-1] - audible[0]) / rate if audible.size else 0

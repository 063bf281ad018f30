"""Turns down all but the loudest voice, since a model would rather follow a fluent radio."""

import numpy as np

from voicemind.audio.frames import frame_count, whole_frames
from voicemind.audio.samples import Samples

_NEAR = 10**-0.9  # A frame this near the loudest, in power, is the same voice.
_AROUND, _MARGIN = frame_count(0.14), frame_count(0.3)
_REST = 0.1  # The gain of all else.


def nearest_voice(speech: Samples) -> Samples:
    frames = whole_frames(speech)
    powers = frames.var(axis=1)
    loud = np.flatnonzero(powers >= powers.max() * _NEAR)
    distances = np.abs(np.arange(len(frames))[:, None] - loud).min(axis=1)
    gains = np.interp(distances, (_AROUND, _AROUND + 2), (1, _REST))
    kept = slice(max(loud[0] - _MARGIN, 0), loud[-1] + _MARGIN)
    return np.asarray(frames * gains[:, None], np.float32)[kept].ravel()

"""Ways to change the sound before another look, each of which helps with some speech."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicemind.audio.frames import FRAME, RATE, frame_count, whole_frames
from voicemind.audio.samples import Samples, resampled
from voicemind.hearing.engines.whisper.spotter import Lattice

_SLOWED_RATE = round(RATE / 0.87)

# In decibels below the loudest frame.
_SURELY_NEAR, _NEAR_IF_A_NUMBER = -7, -15
_LEAD, _TAIL = frame_count(0.3), frame_count(0.4)


def trimmed(speech: Samples, lattice: Lattice | None) -> Samples:
    """The speech, with any fainter voice cut off at either end."""
    powers = np.convolve(whole_frames(speech).var(axis=1), np.ones(3), "same") + 1e-20
    decibels = 10 * np.log10(powers / powers.max())
    nearby = _nearby(decibels, 6)
    numbers = [min(at // FRAME, len(nearby) - 1) for at in (lattice.numbers() if lattice else ())]
    near = [*np.flatnonzero(decibels > _SURELY_NEAR)]
    near += [frame for frame in numbers if nearby[frame] > _NEAR_IF_A_NUMBER]
    first, last = max(min(near) - _LEAD, 0), max(near) + _TAIL
    return speech[first * FRAME : last * FRAME]


def evened(speech: Samples) -> Samples:
    """The speech, with its quiet words brought up to the level of the loud ones."""
    levels = whole_frames(speech).std(axis=1)
    return _with_gains(speech, 1 / np.maximum(_nearby(levels, 12), levels.max() / 12 + 1e-9))


def slowed(speech: Samples) -> Samples:
    """The speech, slower and lower, which brings a child's voice nearer to an adult's."""
    return resampled(speech, RATE, _SLOWED_RATE)


def _nearby(levels: Samples, frames: int) -> Samples:
    """The highest level within so many frames."""
    highest: Samples = sliding_window_view(np.pad(levels, frames, "edge"), 2 * frames + 1).max(1)
    return highest


def _with_gains(speech: Samples, gains: Samples) -> Samples:
    smooth = sliding_window_view(np.pad(gains, 3, "edge"), 7).mean(axis=1)
    curve = np.interp(np.arange(len(speech)), (np.arange(len(smooth)) + 0.5) * FRAME, smooth)
    return np.asarray(speech * curve, np.float32)

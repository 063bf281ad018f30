"""Changes the speed of speech and keeps its pitch, by waveform-similarity overlap-add."""

import numpy as np

from voicemind.audio.samples import RATE, Samples, faded

_HOP = RATE // 100  # Short, so that no consonant is skipped whole at three times the speed.
_FRAME = 2 * _HOP
_REACH = RATE // 160  # How far a frame may shift either way: a low voice's period in all.
_WINDOW = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
_UNNOTICED = 0.03


def stretched(samples: Samples, speed: float) -> Samples:
    """The same speech, `speed` times as fast."""
    if abs(speed - 1) < _UNNOTICED:
        return samples
    length = round(len(samples) / speed)
    source = np.pad(samples, (_REACH + _HOP, 2 * (_FRAME + _REACH) + round(_HOP * speed)))
    result = np.zeros(length + 2 * _FRAME, np.float32)
    start = _REACH
    for position in range(0, length + _HOP, _HOP):
        if position:
            # Of the frames near where this one is due, take the one that best continues the last.
            earliest = round(position * speed)
            nearby = source[earliest : earliest + 2 * _REACH + _FRAME]
            continuation = source[start + _HOP : start + _HOP + _FRAME]
            start = earliest + int(np.argmax(np.correlate(nearby, continuation)))
        result[position : position + _FRAME] += source[start : start + _FRAME] * _WINDOW
    return faded(result[_HOP : _HOP + length])

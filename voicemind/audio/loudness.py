"""Measures a voice and the room behind it, from blocks of a few hundredths of a second."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voicemind.audio.samples import Samples

_VOICE_QUANTILE, _ROOM_QUANTILE = 0.95, 0.8
_OVER_THE_ROOM = 6  # Decibels. Less may be the room itself.
_SILENCE = 1e-5  # Less than a step of 16 bits.
_FULL_SCALE = 0.98


class Loudness(NamedTuple):
    """Two levels in decibels, and the share of clipped samples: the arguments of `judge`."""

    voice: float
    room: float
    clipped: float

    @property
    def has_voice(self) -> bool:
        return self.voice - self.room > _OVER_THE_ROOM


def measure(before: Sequence[Samples], speech: Sequence[Samples]) -> Loudness | None:
    """The loudness of the speech and of the room, or None if the microphone gave no signal.

    The room is taken from before the speech or from its last quarter, whichever is quieter, since
    a screen reader may be talking in the one and a slow player in the other.
    """
    if not any(np.ptp(block) for block in speech):
        return None
    voice = _decibels(speech, _VOICE_QUANTILE)
    quiet = (part for part in (before, speech[len(speech) * 3 // 4 :]) if part)
    room = min(_decibels(part, _ROOM_QUANTILE) for part in quiet)
    loud = np.concatenate([block for block in speech if _decibels([block], 1) >= voice - 10])
    return Loudness(voice, room, float(np.mean(abs(loud) >= _FULL_SCALE)))


def _decibels(blocks: Sequence[Samples], quantile: float) -> float:
    level = np.quantile([block.std() for block in blocks], quantile)
    return float(20 * np.log10(max(level, _SILENCE)))

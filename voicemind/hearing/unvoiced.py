"""Finds what may be whispered speech, which has no pitch and so never opens an utterance."""

from collections import deque
from itertools import groupby

import numpy as np

from voicemind.audio.activity import Frame
from voicemind.audio.frames import frame_count
from voicemind.audio.samples import Samples

_QUIET = frame_count(0.5)  # The quiet needed before and after. A kitchen seldom has that much.
_LONGEST = frame_count(5.0)
_SYLLABLE = frame_count(0.16)  # A click or a knock is shorter.
_SHORTEST = frame_count(0.4)  # The least that its syllables may last in all.
_MOST_VOICED = 0.25  # Even a whisper has frames that seem to have a pitch.
_SUDDEN = 0.5  # A thing that is struck has over this share of its energy in three frames.


class UnvoicedFinder:
    def __init__(self) -> None:
        self._frames: deque[Frame] = deque(maxlen=_LONGEST)
        self._quiet = 0
        self._length: int | None = None  # Frames in the sound so far, with the quiet before it.

    def add(self, frame: Frame) -> Samples | None:
        """The sound that this frame ends, if it could be speech without a voice."""
        self._frames.append(frame)
        if self._length is not None:
            self._length += 1
        elif frame.sounding and self._quiet >= _QUIET:
            self._length = _QUIET
        self._quiet = 0 if frame.sounding else self._quiet + 1
        if self._length is None or self._quiet < _QUIET:
            return None
        length, self._length = self._length, None
        if length > _LONGEST or not _is_like_speech(frames := list(self._frames)[-length:]):
            return None
        return np.concatenate([frame.samples for frame in frames[: -_QUIET // 2]])

    def forget(self) -> None:
        self._length, self._quiet = None, 0


def _is_like_speech(frames: list[Frame]) -> bool:
    runs = (list(run) for sounding, run in groupby(frames, lambda f: f.sounding) if sounding)
    held = [frame for run in runs if len(run) >= _SYLLABLE for frame in run]
    if len(held) < _SHORTEST or sum(frame.voiced for frame in held) > _MOST_VOICED * len(held):
        return False
    powers = sorted(frame.power for frame in held)
    return sum(powers[-3:]) < _SUDDEN * sum(powers)

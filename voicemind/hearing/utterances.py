"""Gathers frames into an utterance, and tells how long its speaker has paused."""

from collections import deque

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.hearing.activity import FRAME_SECONDS, Frame, frame_count

LONGEST_SECONDS = 15.0
TAIL_SECONDS = 0.12  # Of quiet, kept after the last sound.

_LEAD = frame_count(0.4)  # Kept from before the first voiced frame, to include consonants.
_VOICED_RUN = 2  # Voiced frames in a row that count as speech.
_CONSONANTS = frame_count(0.3)  # How long a word can go on after its last vowel, as "six" does.
_FAINTEST_VOICE = 10**-3.8  # Of the loudest frame. Fainter voices are someone else's.
_FAINTEST_CONSONANT = 10**-3.8
_FAINT_OVER_ROOM = 10**1.2  # The loudest frame's power over the room's.


class UtteranceFinder:
    def __init__(self) -> None:
        self._lead: deque[Frame] = deque(maxlen=_LEAD)
        self._frames: list[Frame] = []
        self._run = 0
        self._peak = 0.0
        self._voice_end = 0
        self.speech_end = 0  # In frames. It moves whenever more is said.
        self.voiced_seconds = 0.0
        self.longest_pause = 0.0  # Of those that were followed by more.

    @property
    def open(self) -> bool:
        return bool(self._frames)

    @property
    def seconds(self) -> float:
        return len(self._frames) * FRAME_SECONDS

    @property
    def speech_seconds(self) -> float:
        return max(self.speech_end - _LEAD, 0) * FRAME_SECONDS

    @property
    def faint(self) -> bool:
        """Whether the voice barely stood out from the room."""
        room = np.median([frame.power for frame in self._frames[self.speech_end :]] or [0])
        return bool(self._peak < room * _FAINT_OVER_ROOM)

    @property
    def pause(self) -> float:
        """Seconds since the speech ended, or zero if it may be starting again."""
        return 0 if self._run else (len(self._frames) - self.speech_end) * FRAME_SECONDS

    def add(self, frame: Frame) -> None:
        voiced = frame.voiced and frame.power > self._peak * _FAINTEST_VOICE
        self._run = self._run + 1 if voiced else 0
        if self.open:
            self._frames.append(frame)
        else:
            self._lead.append(frame)
            if self._run < _VOICED_RUN:
                return
            self._frames = list(self._lead)
        if self._run >= _VOICED_RUN:
            self._peak = max(self._peak, frame.power)
            if self.speech_end:
                gap = (len(self._frames) - self.speech_end) * FRAME_SECONDS
                self.longest_pause = max(self.longest_pause, gap)
            self._voice_end = self.speech_end = len(self._frames)
            self.voiced_seconds += FRAME_SECONDS * (_VOICED_RUN if self._run == _VOICED_RUN else 1)
        elif (
            frame.sounding
            and frame.power > self._peak * _FAINTEST_CONSONANT
            and len(self._frames) - self._voice_end <= _CONSONANTS
        ):
            self.speech_end = len(self._frames)

    def speech(self) -> Samples:
        frames = self._frames[: self.speech_end + frame_count(TAIL_SECONDS)]
        return np.concatenate([frame.samples for frame in frames])

    def close(self) -> None:
        self._lead = deque(self._frames[self.speech_end :], maxlen=_LEAD)
        self._frames = []
        self._run = self._voice_end = self.speech_end = 0
        self._peak = self.voiced_seconds = self.longest_pause = 0.0

"""Gathers the nearest voice's frames into an utterance, and tells how long it has paused.

With a radio on there is always some voice. So a frame counts only if it stands out from the
`background`, and where there is other sound, `nearest_voice` says where the speech lies.
"""

import math

import numpy as np
from numpy.typing import NDArray

from voicemind.audio.activity import Frame
from voicemind.audio.frames import FRAME, FRAME_SECONDS, frame_count
from voicemind.audio.loudness import measure
from voicemind.audio.samples import Samples
from voicemind.dialogue.levels import Level, judge
from voicemind.hearing.background import Background
from voicemind.hearing.levels import Levels
from voicemind.hearing.nearest_voice import nearest_voice

TAIL_SECONDS = 0.12  # The quiet that is kept after the last sound.

_LEAD = frame_count(0.4)  # Kept from before the first voiced frame, to include consonants.
_CONTEXT = frame_count(2.0)  # Room for a soft word or two that did not stand out.
_VOICED_RUN = 2  # Voiced frames in a row that count as speech.
_CONSONANTS = frame_count(0.3)  # How long a word can go on after its last vowel, as "six" does.
_OTHER_SOUND = frame_count(0.9)  # Less before a loud word may be the player's own soft start.
_TALK = frame_count(0.5)  # So much sound before the voice has a level of its own.
_BETWEEN_SEPARATIONS = frame_count(0.2)
_LONG = frame_count(10.0)  # Longer sound costs more to separate, so that is done less often.

# These are ratios of power.
_FAINTEST = 10**-3.8  # A frame this far below the loudest is no part of the utterance.
_TO_OPEN, _TO_GO_ON = 10**0.3, 10**0.15  # Over the background.
_LOUD, _FARTHER = 10**-0.3, 10**-1.0  # Of the loudest frame: surely that voice, and maybe another.
_MAY_HIDE = 10**-2.3  # Noise this near the loudest frame can hide a soft word.


class UtteranceFinder:
    """Places are counted in frames, from the oldest that is kept."""

    def __init__(self) -> None:
        self.background = Background()
        self.any_sound = False  # The player's words may be clicks or hums, and no voice.
        self.open = False
        self._frames: list[Frame] = []
        self._aged = 0  # The frames before this place have joined the background.
        self._player = math.inf  # The peak of the last utterance that was for the game.
        self._broken_into = 0.0  # The level of talk too new to be in the background yet.
        self._start = self._voice_end = self._end = self._run = 0
        self._cleaned: Samples | None = None
        self._separated = (0, 0, 0)  # The start, the end and `changes`, as last separated.
        self.peak = 0.0
        self.changes = 0  # Counts up whenever `speech` would give something new.
        self.changes_at_start = 0
        self.voiced_seconds = 0.0
        self.longest_pause = 0.0  # Counting only pauses that were followed by more speech.

    @property
    def speech_seconds(self) -> float:
        return (self._end - self._start) * FRAME_SECONDS

    @property
    def levels(self) -> Levels:
        room = float(np.median([frame.power for frame in self._frames[self._end :]] or [0]))
        return Levels(self.peak, room, self.background.lately, self._talk, self._player)

    @property
    def pause(self) -> float:
        """Seconds since the speech ended, or zero if it may be starting again."""
        return 0 if self._run or not self.open else (len(self._frames) - self._end) * FRAME_SECONDS

    def add(self, frame: Frame) -> None:
        self._run = self._run + 1 if frame.voiced and frame.power > self._faintest_voice() else 0
        self._frames.append(frame)
        if not self.open:
            self._age(len(self._frames) - _LEAD)
            self._drop(len(self._frames) - _CONTEXT)
            if self._run < _VOICED_RUN:
                return
            self.open, self.changes_at_start = True, self.changes
            self._start = self._end = len(self._frames) - _VOICED_RUN
        if self._run >= _VOICED_RUN:
            self._extend_voice(frame)
        elif (
            frame.sounding
            and frame.power > self.peak * _FAINTEST
            and len(self._frames) - self._voice_end <= _CONSONANTS
        ):
            self._end = len(self._frames)
            self.changes += 1
        count = len(self._frames)
        if count % (_BETWEEN_SEPARATIONS * (1 + count // _LONG)) == 0:
            self.separate()

    def separate(self) -> None:
        """Not in a quiet room, where a soft "no" after a code could pass for another voice."""
        if self.any_sound or not self.open:
            return
        frames, (sound, speaking) = self._frames, nearest_voice(self._sound())
        if not (self.background.lately or self._has_other_sound(speaking)):
            return
        # The network can take a long, level vowel for music, and the game's voice for the player's.
        loud = [each.voiced and each.power > self.peak * _LOUD for each in frames]
        speaking = np.union1d(speaking, np.flatnonzero(loud))
        masked = np.flatnonzero([each.masked for each in frames[: self._start]])
        if not len(speaking := speaking[speaking > masked.max(initial=-1)]):
            return
        start, end = int(speaking[0]), int(speaking[-1]) + 1
        self._age(start - _LEAD)
        talk = [each.power for each in frames[:start] if each.voiced and not each.masked]
        self._broken_into = float(np.quantile(talk, 0.9)) if len(talk) >= _TALK else 0
        self._cleaned, self._start, self._end, self._voice_end = sound, start, end, end
        self._run *= end > len(self._frames) - _VOICED_RUN
        self.longest_pause = int(np.diff(speaking).max(initial=0)) * FRAME_SECONDS
        *earlier, changes = self._separated  # Speech that stays put need not be read again.
        if np.abs(np.subtract(earlier, (start, end))).max() > frame_count(TAIL_SECONDS):
            self._separated = (start, end, changes := self.changes + 1)
        self.changes = changes

    def speech(self) -> Samples:
        sound, end = self._sound(), self._end + frame_count(TAIL_SECONDS)
        if self._cleaned is not None:
            sound[: len(self._cleaned)] = self._cleaned
        return sound[max(self._start - _LEAD, 0) * FRAME : end * FRAME]

    def level(self) -> Level:
        """How well the open utterance reached the microphone."""
        blocks, start = [frame.samples for frame in self._frames], self._start
        loudness = measure(blocks[:start][-_LEAD:], blocks[start:])
        return judge(*loudness) if loudness else Level.FAINT

    def learn_player(self) -> None:
        self._player = self.peak

    def close(self, was_talk: bool = False) -> None:
        """End the utterance. Talk that was not for the game joins the background."""
        if not was_talk:
            self._drop(self._end)
        self.open, self._cleaned, self._separated = False, None, (0, 0, 0)
        self._run = self._start = self._voice_end = self._end = 0
        self.peak = self.voiced_seconds = self.longest_pause = self._broken_into = 0.0
        self._age(len(self._frames) - _LEAD)

    @property
    def _talk(self) -> float:
        return max(self.background.now, self._broken_into)

    def _has_other_sound(self, speaking: NDArray[np.intp]) -> bool:
        """Whether what is around the voice is too long and soft to be the player's own words."""
        powers = np.array([each.power for each in self._frames])
        heard = np.flatnonzero([not each.masked and self._may_hide(each) for each in self._frames])
        before = heard[heard < min(speaking, default=0)]
        after = heard[heard > max(speaking, default=0) + _CONSONANTS]
        around = powers[np.r_[before, after] if len(before) >= _TALK else before]
        is_soft = len(around) and np.quantile(around, 0.8) < self.peak * _FARTHER
        return len(around) >= _OTHER_SOUND * (1 if is_soft else 2)

    def _may_hide(self, frame: Frame) -> bool:
        return frame.voiced or frame.power > self.peak * _MAY_HIDE

    def _sound(self) -> Samples:
        return np.concatenate([frame.samples for frame in self._frames])

    def _faintest_voice(self) -> float:
        return max(self.peak * _FAINTEST, self._talk * (_TO_GO_ON if self.open else _TO_OPEN))

    def _age(self, place: int) -> None:
        for frame in self._frames[self._aged : max(place, 0)]:
            self.background.add(frame)
        self._aged = max(self._aged, place)

    def _drop(self, count: int) -> None:
        if count > 0:
            self._frames, self._aged = self._frames[count:], max(self._aged - count, 0)

    def _extend_voice(self, frame: Frame) -> None:
        self.peak = max(self.peak, frame.power)
        gap = (len(self._frames) - self._end) * FRAME_SECONDS
        self.longest_pause = max(self.longest_pause, gap)
        self._voice_end = self._end = len(self._frames)
        self.changes += 1
        self.voiced_seconds += FRAME_SECONDS * (_VOICED_RUN if self._run == _VOICED_RUN else 1)

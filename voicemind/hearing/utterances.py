"""Gathers the nearest voice's frames into an utterance, and tells how long it has paused.

With a radio on there is always some voice. So a frame counts only if it stands out from the
`background`, and an utterance starts afresh when a much louder voice breaks into it.
"""

import math
from collections import deque
from itertools import takewhile

import numpy as np

from voicemind.audio.activity import Frame
from voicemind.audio.frames import FRAME_SECONDS, frame_count
from voicemind.audio.loudness import measure
from voicemind.audio.samples import Samples
from voicemind.dialogue.levels import Level, judge
from voicemind.hearing.background import Background
from voicemind.hearing.levels import NEARER, STANDING_OUT, Levels

TAIL_SECONDS = 0.12  # The quiet that is kept after the last sound.

_LEAD = frame_count(0.4)  # Kept from before the first voiced frame, to include consonants.
_LEAD_IN_TALK = frame_count(0.5)  # A soft first word may not stand out.
_WIDE_LEAD, _WIDE_TAIL = frame_count(1.7), frame_count(1.1)  # Room for a whole soft word or two.
_VOICED_RUN = 2  # Voiced frames in a row that count as speech.
_CONSONANTS = frame_count(0.3)  # How long a word can go on after its last vowel, as "six" does.
_SOFT = frame_count(1.0)  # So much soft voice, with no strong frame, is someone else's.
_TALK = frame_count(0.5)  # Less voice before a loud word may be the player's own soft start.
_LONGEST_WORD = frame_count(1.5)  # With its echo, and the pause after it.

# These are ratios of power.
_FAINTEST = 10**-3.8  # A frame this far below the loudest is no part of the utterance.
_TO_OPEN, _TO_GO_ON = 10**0.3, 10**0.15  # Over the background.
_FAINTEST_IN_TALK = 10**-1.4  # With others talking, a frame this far below the loudest is theirs.
_STRONG = 10**-1.0  # A frame this near the loudest is surely the same voice.
_LOUD = 10**-0.6
_MAY_HIDE = 10**-2.0  # Noise this near the loudest frame can hide the pitch of a soft word.
_FAR_NEARER = 10**1.2


class UtteranceFinder:
    def __init__(self) -> None:
        self.background = Background()
        self._lead: deque[Frame] = deque()
        self._earlier: deque[Frame] = deque(maxlen=_WIDE_LEAD)  # Up to where `_frames` begin.
        self._frames: list[Frame] = []
        self._player = math.inf  # The peak of the last utterance that was for the game.
        self._broken_into = 0.0  # The level of talk too new to be in the background yet.
        self._run = 0
        self._voice_start = self._voice_end = self._soft = 0
        self.peak = 0.0
        self.speech_end = 0  # In frames.
        self.changes = 0  # Counts up whenever `speech` would give something new.
        self.changes_at_start = 0
        self.voiced_seconds = 0.0
        self.longest_pause = 0.0  # Counting only pauses that were followed by more speech.

    @property
    def open(self) -> bool:
        return bool(self._frames)

    @property
    def seconds(self) -> float:
        return len(self._frames) * FRAME_SECONDS

    @property
    def speech_seconds(self) -> float:
        return (self.speech_end - self._voice_start) * FRAME_SECONDS

    @property
    def loud_seconds(self) -> float:
        """From the first to the last frame that is nearly as loud as the loudest."""
        return len(self._loud_span()) * FRAME_SECONDS

    @property
    def levels(self) -> Levels:
        room = float(np.median([frame.power for frame in self._frames[self.speech_end :]] or [0]))
        return Levels(self.peak, room, self.background.lately, self._talk, self._player)

    @property
    def pause(self) -> float:
        """Seconds since the speech ended, or zero if it may be starting again."""
        return 0 if self._run else (len(self._frames) - self.speech_end) * FRAME_SECONDS

    def add(self, frame: Frame) -> None:
        if frame.voiced and frame.power > self.peak and (talk := self._talk_under(frame)):
            self.close(was_talk=True)
            self._broken_into = talk
        self._run = self._run + 1 if frame.voiced and frame.power > self._faintest_voice() else 0
        if self.open:
            self._frames.append(frame)
        else:
            self._lead.append(frame)
            self._age_lead()
            if self._run < (1 if self._broken_into else _VOICED_RUN):
                return
            self._run = _VOICED_RUN
            self._open()
        if self._run >= _VOICED_RUN:
            self._extend_voice(frame)
        elif (
            frame.sounding
            and frame.power > self.peak * _FAINTEST
            and len(self._frames) - self._voice_end <= _CONSONANTS
        ):
            self.speech_end = len(self._frames)
            self.changes += 1

    def speech(self) -> Samples:
        frames = self._frames[: self.speech_end + frame_count(TAIL_SECONDS)]
        return np.concatenate([frame.samples for frame in frames])

    def with_margins(self) -> Samples | None:
        """The speech with more of the sound on either side, or None if all of that is quiet."""
        spare = _WIDE_LEAD - self._voice_start
        before = [*takewhile(lambda frame: not frame.masked, reversed(self._earlier))][:spare][::-1]
        frames = self._frames[: self.speech_end + _WIDE_TAIL]
        after = frames[self.speech_end + frame_count(TAIL_SECONDS) :]
        if not any(each.voiced or each.power > self.peak * _MAY_HIDE for each in before + after):
            return None
        return np.concatenate([frame.samples for frame in before + frames])

    def level(self) -> Level:
        """How well the open utterance reached the microphone."""
        blocks = [frame.samples for frame in self._frames]
        loudness = measure(blocks[: self._voice_start], blocks[self._voice_start :])
        return judge(*loudness) if loudness else Level.FAINT

    def learn_player(self) -> None:
        self._player = self.peak

    def close(self, was_talk: bool = False) -> None:
        """End the utterance. Talk that was not for the game joins the background."""
        if not was_talk:
            self._earlier.clear()
            # Talk that ran into the player's words is the room's all the same.
            loud = self._loud_span()
            for at, frame in enumerate(self._frames[: self.speech_end]):
                if not loud.start - _LONGEST_WORD < at < loud.stop + _LONGEST_WORD:
                    self.background.add(frame)
        self._lead = deque(self._frames[0 if was_talk else self.speech_end :])
        self._age_lead()
        self._frames = []
        self._run = self._voice_start = self._voice_end = self.speech_end = 0
        self.peak = self.voiced_seconds = self.longest_pause = self._broken_into = 0.0

    @property
    def _talk(self) -> float:
        return max(self.background.now, self._broken_into)

    def _loud_span(self) -> range:
        frames = enumerate(self._frames)
        loud = [at for at, each in frames if each.voiced and each.power > self.peak * _LOUD]
        return range(loud[0], loud[-1]) if loud else range(len(self._frames))

    def _faintest_voice(self) -> float:
        level = self._talk
        if not self.open:
            return level * _TO_OPEN
        if self._soft > _SOFT:
            return self.peak * _STRONG
        in_talk = max(level * _TO_GO_ON, min(self.peak * _FAINTEST_IN_TALK, level * STANDING_OUT))
        return max(self.peak * _FAINTEST, in_talk)

    def _talk_under(self, frame: Frame) -> float:
        """The level of the utterance so far if this voice is much louder, and otherwise zero."""
        earlier = self._frames[self._voice_start : -_LEAD]
        voiced = [each.power for each in earlier if each.voiced]
        if len(voiced) < (_VOICED_RUN if self.background.now else _TALK):
            return 0
        level = float(np.quantile(voiced, 0.9))
        needed = level * NEARER
        if not self.background.now:  # They may be the player's own softer words.
            over_peak = _FAR_NEARER if len(earlier) < _LONGEST_WORD else STANDING_OUT
            needed = max(needed, max(voiced) * over_peak)
        return level if frame.power > needed else 0

    def _age_lead(self) -> None:
        while len(self._lead) > _LEAD_IN_TALK:
            self._earlier.append(self._lead.popleft())
            self.background.add(self._earlier[-1])

    def _open(self) -> None:
        lead, kept = list(self._lead), _LEAD_IN_TALK if self._talk else _LEAD
        self._earlier += lead[:-kept]
        self._frames = lead[-kept:]
        self._voice_start, self.changes_at_start = len(self._frames) - _VOICED_RUN, self.changes

    def _extend_voice(self, frame: Frame) -> None:
        self.peak = max(self.peak, frame.power)
        self._soft = 0 if frame.power > self.peak * _STRONG else self._soft + 1
        if self.speech_end:
            gap = (len(self._frames) - self.speech_end) * FRAME_SECONDS
            self.longest_pause = max(self.longest_pause, gap)
        self._voice_end = self.speech_end = len(self._frames)
        self.changes += 1
        self.voiced_seconds += FRAME_SECONDS * (_VOICED_RUN if self._run == _VOICED_RUN else 1)

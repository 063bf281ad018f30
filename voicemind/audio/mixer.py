"""Turns queued speech and cues into blocks for the speaker. It has no thread, lock or clock."""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from voicemind.audio.samples import RATE, Samples, resampled

_FADE_SECONDS = 0.005
_REWIND_SECONDS = 2.0
_UNDER_GAIN = 0.6
_MOST_CUES = 4  # Sounding at once. A held key would otherwise make them add up and clip.


class Role(Enum):
    SPEECH = auto()
    CUE = auto()
    UNDER = auto()  # A cue that starts in its turn and plays beneath what follows.
    TAIL = auto()  # The fade of what was cut off, already at its volume.


@dataclass
class _Clip:
    samples: Samples
    role: Role
    position: int = 0

    @property
    def left(self) -> int:
        return len(self.samples) - self.position


class Mixer:
    """A line of clips that play in turn, and cues that sound over it."""

    def __init__(self) -> None:
        self._rate = RATE
        self._gains = dict.fromkeys(Role, 1.0)
        self._line: deque[_Clip] = deque()
        self._beneath: list[_Clip] = []
        self._over: list[_Clip] = []
        self._held = False
        self._quiet_seconds = float("inf")

    def set_volumes(self, speech: int, cues: int) -> None:
        """From 0 to 100, on a curve that makes equal steps sound more nearly equal."""
        self._gains[Role.SPEECH] = (speech / 100) ** 1.5
        self._gains[Role.CUE] = (cues / 100) ** 1.5
        self._gains[Role.UNDER] = self._gains[Role.CUE] * _UNDER_GAIN

    @property
    def seconds_queued(self) -> float:
        return sum(c.left for c in self._line if c.role is not Role.UNDER) / self._rate

    def silent_for(self, seconds: float) -> bool:
        """Whether the line is empty, and ended at least that much output ago."""
        return not self._line and not self._beneath and self._quiet_seconds >= seconds

    def idle_for(self, seconds: float) -> bool:
        """Whether more blocks would be plain silence, after at least that much of it."""
        return not self._sounding() and not self._over and self._quiet_seconds >= seconds

    def queue(self, samples: Samples, role: Role) -> None:
        if self._gains[role]:
            self._line.append(_Clip(resampled(samples, RATE, self._rate), role))

    def play(self, cue: Samples) -> None:
        if self._gains[Role.CUE] and len(self._over) < _MOST_CUES:
            self._over.append(_Clip(resampled(cue, RATE, self._rate), Role.CUE))

    def stop(self) -> None:
        self._fade_out()
        self._line.clear()
        self._held = False

    def reset(self) -> None:
        """Forget everything, cues too, since there is no speaker to play it."""
        self.stop()
        self._over.clear()
        self._quiet_seconds = float("inf")

    def hold(self) -> None:
        self._fade_out()
        self._held = True

    def resume(self) -> None:
        """Go on from the start of the sentence or, in a long one, from a gap a little earlier."""
        if self._held and self._line:
            self._line[0].position = self._earlier_gap(self._line[0])
        self._held = False

    def fill(self, frames: int, rate: int) -> Samples:
        if rate != self._rate:
            self._change_rate(rate)
        block = np.zeros(frames, np.float32)
        self._quiet_seconds += frames / rate
        if self._sounding():
            self._quiet_seconds = 0
            self._mix_line(block)
        self._over = self._mix_all(self._over, block)
        return block.clip(-1, 1)

    def _sounding(self) -> bool:
        return not self._held and bool(self._line or self._beneath)

    def _mix_line(self, block: Samples) -> None:
        self._beneath = self._mix_all(self._beneath, block)
        while self._line and block.size:
            if self._line[0].role is Role.UNDER:
                self._beneath += self._mix_all([self._line.popleft()], block)
                continue
            block = block[self._mix(self._line[0], block) :]
            if not self._line[0].left:
                self._line.popleft()

    def _mix_all(self, clips: list[_Clip], block: Samples) -> list[_Clip]:
        for clip in clips:
            self._mix(clip, block)
        return [clip for clip in clips if clip.left]

    def _mix(self, clip: _Clip, block: Samples) -> int:
        piece = clip.samples[clip.position : clip.position + len(block)]
        block[: len(piece)] += piece * self._gains[clip.role]
        clip.position += len(piece)
        return len(piece)

    def _fade_out(self) -> None:
        if self._sounding():
            tail = np.zeros(round(_FADE_SECONDS * self._rate), np.float32)
            self._mix_line(tail)
            tail *= np.linspace(1, 0, len(tail), dtype=np.float32)
            self._over.append(_Clip(tail, Role.TAIL))
        self._beneath = []

    def _earlier_gap(self, clip: _Clip) -> int:
        reach, frame = round(_REWIND_SECONDS * self._rate), self._rate // 50
        if clip.position < 2 * reach:
            return 0
        starts = range(clip.position - reach, clip.position - reach // 2, frame)
        return min(starts, key=lambda start: abs(clip.samples[start : start + frame]).max())

    def _change_rate(self, rate: int) -> None:
        for clip in (*self._line, *self._beneath, *self._over):
            clip.samples = resampled(clip.samples, self._rate, rate)
            clip.position = min(clip.position * rate // self._rate, len(clip.samples))
        self._rate = rate

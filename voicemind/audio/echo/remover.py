"""Takes the game's sound out of the microphone's, in three steps.

1. The `Alignment` finds the echo's delay, and follows it as it moves.
2. The `RoomFilter` subtracts all of the echo that it can predict.
3. WebRTC's `Canceller` mutes what remains, such as a small speaker's distortion.
"""

from collections import deque
from typing import NamedTuple

import numpy as np

from voicemind.audio.echo.alignment import EARLY, Alignment
from voicemind.audio.echo.canceller import Canceller
from voicemind.audio.echo.room_filter import PARTS, RoomFilter
from voicemind.audio.frames import FRAME, RATE, frame_count
from voicemind.audio.samples import Samples

AUDIBLE = 1e-3
_FRAMES_BETWEEN_CHECKS = 5
_SIGHTINGS = 3  # An echo is believed once it is found at the same lag this many times in a row.
_SAME_LAG = RATE // 100
_DRIFT = 0.25  # A drift below this fraction of a sample is not worth following.
_VOLUME_STEP = 1.3
_MADE_WORSE = 1.15  # Subtracting an echo that has moved adds to it.
_SETTLED_FRAMES = frame_count(2.0)  # Until then, the filter's own errors would pass for changes.
_LOST_FRAMES = frame_count(1.5)


class Removed(NamedTuple):
    subtracted: Samples  # A player's voice is whole, and some echo may be left.
    muted: Samples  # Little echo is left, and a player's voice may be damaged.


class EchoRemover:
    def __init__(self, canceller: Canceller | None) -> None:
        self.canceller = canceller
        self.alignment = Alignment()
        self._filter: RoomFilter | None = None
        self._sightings: deque[int] = deque(maxlen=_SIGHTINGS)
        self._frames = self._learned_frames = 0
        self._helped: deque[bool] = deque(maxlen=_LOST_FRAMES)
        # The latest frames' energies, before and after subtracting.
        self._energies: deque[tuple[float, float]] = deque(maxlen=3)
        self._latency = 0.0

    @property
    def found(self) -> bool:
        """Whether there is known to be an echo. With headphones there is none."""
        return self._filter is not None

    def start_over(self, latency: float) -> None:
        """Forget the echo. It seldom comes much sooner than the `latency` that streams claim."""
        self._filter, self._latency = None, latency
        self._sightings.clear()
        self.alignment.set_lag(round(latency / 2 * RATE))

    def remove(self, heard: Samples) -> Removed:
        self._frames += 1
        due = self._frames % _FRAMES_BETWEEN_CHECKS == 0
        if self._filter and (due or not self.alignment.confirmed):
            self.realign()
        if self._filter and self.alignment.confirmed:
            self._sightings.clear()
        elif due:  # A filter that has learnt little cannot find its own echo.
            self._search()
        played = self.alignment.played((PARTS + 1) * FRAME)
        left = self._subtract(self._filter, heard, played) if self._filter else heard
        if not self.canceller:
            return Removed(left, left)
        self.canceller.delay = EARLY / RATE if self._filter else self._latency / 2
        self.canceller.played(played[-FRAME:])
        return Removed(left, self.canceller.cancelled(left))

    def realign(self) -> bool:
        """Whether the echo turned out to have jumped, or its volume to have been changed."""
        if not self._filter or not (match := self.alignment.match(self._filter.response)):
            return False
        settled = self._learned_frames > _SETTLED_FRAMES
        shift = round(match.shift)
        self.alignment.confirm(shift)
        if abs(match.shift) > _DRIFT:
            self._filter.delay_by(match.shift - shift)
        louder = settled and not 1 / _VOLUME_STEP < match.gain < _VOLUME_STEP
        if louder:
            self._filter.scale(match.gain)
        return louder or abs(shift) > 1

    def _search(self) -> None:
        if not (found := self.alignment.search()):
            self._sightings.clear()
            return
        self._sightings.append(found[0])
        if len(self._sightings) == _SIGHTINGS and np.ptp(self._sightings) < _SAME_LAG:
            self.alignment.confirm(found[0])
            if not self._filter:
                self._filter, self._learned_frames = RoomFilter(found[1]), 0
                self._helped.clear()

    def _subtract(self, room: RoomFilter, heard: Samples, played: Samples) -> Samples:
        left = heard - room.echo(played)
        self._energies.append((float(heard @ heard), float(left @ left)))
        before, after = np.sum(self._energies, axis=0)
        if after > _MADE_WORSE * before:
            self.alignment.confirmed = False
        if np.abs(played).max() > AUDIBLE and self.alignment.confirmed:
            room.learn(left)
        if np.abs(played[-FRAME:]).max() > AUDIBLE:
            self._learned_frames += 1
            self._helped.append(after < before)
            if len(self._helped) == _LOST_FRAMES and sum(self._helped) < _LOST_FRAMES / 3:
                self.start_over(self._latency)  # Headphones were plugged in, or the laptop moved.
        return heard if after > _MADE_WORSE * before else left

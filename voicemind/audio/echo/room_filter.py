"""Learns how the speaker and the room change what is played, and subtracts that from what is heard.

It is a Kalman filter for each frequency, over a response that is cut into frames. Unlike WebRTC's
canceller it only subtracts, so a player who talks over the game comes through whole.
"""

import numpy as np

from voicemind.audio.frames import FRAME, frame_count
from voicemind.audio.samples import Samples

PARTS = frame_count(0.4)  # The length of the room's response, in frames.
_BINS = FRAME + 1
_SHARES = 0.3 * 0.78 ** np.arange(PARTS, dtype=np.float32)[:, None]  # Each part's likely share.
_CHANGE = 5e-4  # How much of the response may change in a frame, as people and things move.
_NOISE_MEMORY = 0.5
_FRAME_WEIGHT = 0.35  # Frames overlap, so each counts as only part of an observation.


class RoomFilter:
    def __init__(self, gain: float) -> None:
        """`gain` is a first guess at the echo's power, beside that of what was played."""
        self._response = np.zeros((PARTS, _BINS), np.complex64)
        self._uncertainty = np.tile(_SHARES * np.float32(gain), _BINS)
        self._noise = np.zeros(_BINS, np.float32)
        self._played = np.zeros_like(self._response)

    @property
    def response(self) -> Samples:
        return np.fft.irfft(self._response)[:, :FRAME].astype(np.float32).ravel()

    def echo(self, played: Samples) -> Samples:
        """The frame of echo that ends with `played`, which is `PARTS` frames long and one more."""
        frames = played.reshape(-1, FRAME)[::-1]
        self._played[:] = np.fft.rfft(np.hstack([frames[1:], frames[:-1]]))
        return np.fft.irfft((self._played * self._response).sum(axis=0))[FRAME:].astype(np.float32)

    def learn(self, left: Samples) -> None:
        """Update the response from what was left of the frame once `echo` was subtracted."""
        error = np.fft.rfft(np.concatenate([np.zeros(FRAME, np.float32), left]))
        power = abs(self._played) ** 2
        self._noise += (1 - _NOISE_MEMORY) * (abs(error) ** 2 - self._noise)
        # A voice in the room is noise to the filter, so it learns more slowly while there is one.
        step = self._uncertainty / ((self._uncertainty * power).sum(axis=0) + self._noise + 1e-10)
        change = np.fft.irfft(step * self._played.conj() * error)
        self._response += np.fft.rfft(change[:, :FRAME], 2 * FRAME)
        self._uncertainty *= 1 - _FRAME_WEIGHT * step * power
        self._uncertainty += _CHANGE * abs(self._response) ** 2

    def delay_by(self, fraction: float) -> None:
        """Move the response later by a fraction of a sample."""
        self._response *= np.exp(-1j * np.pi * fraction * np.arange(_BINS) / FRAME)

    def scale(self, gain: float) -> None:
        self._response *= gain
        self._uncertainty *= gain**2

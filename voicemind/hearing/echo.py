"""Keeps the game's own voice out of its ears.

WebRTC's canceller subtracts what the speaker played from what the microphone heard. It is trusted
only while it is seen to work. Otherwise the game and the player take turns.
"""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.hearing.activity import RATE, Frame, VoiceDetector, frame_count

_AUDIBLE = 1e-3
_ECHO_FRAMES = frame_count(0.3)  # How long a sound takes to come back and die away.
_CANCELLED_FRAMES = frame_count(0.8)

# A leak is a frame of the game's speech in which a voice is left after cancelling. The player
# causes a few too, in the moment before the game stops for them.
_JUDGED_FRAMES = frame_count(3.0)
_PROOF_FRAMES = frame_count(1.0)
_LEAKS_TO_TRUST = 0.04
_LEAKS_TO_DOUBT = 0.3
_PATIENCE_FRAMES = frame_count(8.0)


class Canceller:
    """Takes whole frames. Raises `ImportError` or `OSError` where its library will not load."""

    def __init__(self) -> None:
        from livekit import rtc

        self._frame_type = rtc.AudioFrame
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)

    def played(self, samples: Samples) -> None:
        for half in self._halves(samples):
            self._module.process_reverse_stream(self._frame_type(half, RATE, 1, len(half) // 2))

    def cancelled(self, samples: Samples) -> Samples:
        cleaned = bytearray()
        for half in self._halves(samples):
            frame = self._frame_type(half, RATE, 1, len(half) // 2)
            self._module.process_stream(frame)
            cleaned += frame.data.tobytes()
        return np.frombuffer(cleaned, np.int16).astype(np.float32) / 32767

    @staticmethod
    def _halves(samples: Samples) -> list[bytearray]:
        """The library works in 10 ms of 16-bit samples."""
        integers = (samples.clip(-1, 1) * 32767).astype(np.int16)
        return [bytearray(half.tobytes()) for half in np.split(integers, 2)]


@dataclass(frozen=True)
class Guarded:
    frame: Frame
    overlapped: bool  # The game was sounding, so the frame may be damaged.
    shut: bool  # The game had the turn, so a voice in the frame may be its own.


class EchoGuard:
    def __init__(self, canceller: Canceller | None) -> None:
        self.barge_in = True
        self.speaking = False
        self.tapped = True  # False if the game speaks through something that we cannot hear.
        self._canceller = canceller
        self._detector = VoiceDetector()
        self._since_sound = math.inf
        self._leaks: deque[bool] = deque(maxlen=_JUDGED_FRAMES)
        self._trusted = False
        self._untrusted_frames = 0

    @property
    def gave_up(self) -> bool:
        """Whether cancelling has had its chance and is no good, or is absent."""
        patience = _PATIENCE_FRAMES if self._canceller and self.tapped else 0
        return self.barge_in and self._untrusted_frames > patience

    def played(self, samples: Samples) -> None:
        if np.abs(samples).max() > _AUDIBLE:
            self._since_sound = 0
        if self._canceller:
            self._canceller.played(samples)

    def heard(self, samples: Samples) -> Guarded:
        if self.speaking and not self.tapped:
            self._since_sound = 0
        self._since_sound += 1
        overlapped = self._since_sound <= _ECHO_FRAMES
        cleaned = self._canceller.cancelled(samples) if self._canceller else samples
        # Even at rest the canceller colours the sound a little, so then the raw sound is used.
        recent = self._since_sound <= _CANCELLED_FRAMES
        frame = self._detector.classify(cleaned if recent else samples, learn=not recent)
        if overlapped:
            self._judge(frame)
        return Guarded(frame, overlapped, overlapped and not (self.barge_in and self._trusted))

    def _judge(self, frame: Frame) -> None:
        self._leaks.append(frame.voiced)
        latest = list(self._leaks)[-_PROOF_FRAMES:]
        if (
            not self._canceller
            or not self.tapped
            or sum(self._leaks) > _LEAKS_TO_DOUBT * _JUDGED_FRAMES
        ):
            self._trusted = False
        elif len(latest) == _PROOF_FRAMES and sum(latest) <= _LEAKS_TO_TRUST * _PROOF_FRAMES:
            self._trusted = True
        self._untrusted_frames = 0 if self._trusted else self._untrusted_frames + 1

"""Keeps the game from hearing its own voice.

Barge-in is allowed only while the canceller is seen to work. Otherwise the two sides take turns.
"""

import math
from collections import deque
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.hearing.activity import FRAME, SILENT_FRAME, Frame, VoiceDetector, frame_count
from voicemind.hearing.canceller import Canceller

_AUDIBLE = 1e-3
_FAINT_REMAINS = 0.1  # Of what the microphone heard. A voice would come through stronger.
_FAINTEST_VOICE = 2e-4
_ECHO_FRAMES = frame_count(0.3)  # How long a sound takes to come back and die away.
_CANCELLED_FRAMES = frame_count(0.8)

# A leak is a frame of the game's speech in which its voice is left after cancelling.
_JUDGED_FRAMES = frame_count(3.0)
_PROOF_FRAMES = frame_count(1.0)
_LEAKS_TO_TRUST = 0.04
_LEAKS_TO_DOUBT = 0.4
_FALSE_ALARMS_TO_DOUBT = 3
_GIVE_UP_FRAMES = frame_count(8.0)

_MATCHED_FRAMES = frame_count(0.1)
_SEARCHED_FRAMES = frame_count(0.6)
_SAME_SOUND = 0.88
_PLAIN_ECHO = 0.93
_CHANCE_LIKENESS = 0.45  # Any two voices are this alike somewhere.


@dataclass(frozen=True)
class Guarded:
    frame: Frame
    overlapped: bool = False  # The game was sounding, so the frame may be damaged.
    games_turn: bool = False  # No barge-in, since a voice in the frame may be the game's own.


class EchoGuard:
    def __init__(self, canceller: Canceller | None) -> None:
        self.barge_in = True
        self.speaking = False
        self.has_reference = True  # False if a screen reader speaks, as its sound is not known.
        self.canceller = canceller
        self._detector = VoiceDetector()
        self._played: deque[Samples] = deque(maxlen=_SEARCHED_FRAMES)
        self._heard: deque[Samples] = deque(maxlen=_MATCHED_FRAMES)
        self._since_sound = self._since_voice = math.inf
        self._leaks: deque[bool] = deque(maxlen=_JUDGED_FRAMES)
        self._likenesses: deque[float] = deque(maxlen=_PROOF_FRAMES)  # Of frames of echo alone.
        self._trusted = False
        self._untrusted_frames = self._false_alarms = 0

    @property
    def taking_turns(self) -> bool:
        return not (self.barge_in and self._trusted)

    @property
    def gave_up(self) -> bool:
        """Whether cancelling is absent, or has gone untrusted for too long."""
        allowed = _GIVE_UP_FRAMES if self.canceller and self.has_reference else 0
        return self.barge_in and self._untrusted_frames > allowed

    def played(self, samples: Samples) -> None:
        self._played.append(samples)
        if np.abs(samples).max() > _AUDIBLE:
            self._since_sound = 0
        if self.canceller:
            self.canceller.played(samples)

    def heard(self, samples: Samples) -> Guarded:
        self._heard.append(samples)
        if self.speaking and not self.has_reference:
            self._since_sound = 0
        self._since_sound += 1
        self._since_voice += 1
        cleaned = self.canceller.cancelled(samples) if self.canceller else samples
        if self._since_sound > _CANCELLED_FRAMES:  # Even at rest the canceller colours the sound.
            return Guarded(self._detector.classify(samples))
        likeness, copy = self._best_copy()
        left = cleaned.std() > samples.std() * _FAINT_REMAINS
        if samples.std() > _AUDIBLE and not left and self._since_voice > _ECHO_FRAMES:
            self._likenesses.append(likeness)
        frame = self._players_part(samples, cleaned, copy)
        own = likeness > _SAME_SOUND
        overlapped = self._since_sound <= _ECHO_FRAMES
        if overlapped:
            self._judge(leak=bool(left and frame.voiced and (own or not self._trusted)))
        if own:
            frame = SILENT_FRAME
        elif frame.voiced:
            self._since_voice = 0
        return Guarded(frame, overlapped, overlapped and self.taking_turns)

    def _players_part(self, samples: Samples, cleaned: Samples, copy: Samples) -> Frame:
        """The frame without its echo. The canceller also mutes a player who talks over the game.

        So `copy` is subtracted instead if the echo has proved to be a plain copy, if the player is
        talking, or if the game has finished its sentence.
        """
        plain = len(self._likenesses) == _PROOF_FRAMES and median(self._likenesses) > _PLAIN_ECHO
        frame = self._detector.classify(samples - copy if plain else cleaned, learn=False)
        if frame.samples.std() < max(samples.std() * _FAINT_REMAINS, _FAINTEST_VOICE):
            frame = replace(frame, voiced=False)
        if self._trusted and (self._since_voice <= _ECHO_FRAMES or not self.speaking):
            frame = replace(frame, samples=samples - copy)
        return frame

    def note_interruption(self, outlasted: bool) -> None:
        """Count false barge-ins: a voice that always stops with the game is probably its echo."""
        self._false_alarms = 0 if outlasted else self._false_alarms + 1
        if self._false_alarms >= _FALSE_ALARMS_TO_DOUBT:
            self._doubt()

    def _best_copy(self) -> tuple[float, Samples]:
        """The best correlation of the latest sound with what was played, and that frame of echo.

        It searches every delay, so it works while the canceller is recovering from a jump in delay.
        """
        if len(self._played) < _SEARCHED_FRAMES:
            return 0, np.zeros(FRAME, np.float32)
        heard, played = (np.concatenate(each).astype(float) for each in (self._heard, self._played))
        size, lags = len(played), len(played) - len(heard)
        products = np.fft.irfft(np.fft.rfft(played) * np.fft.rfft(heard, size).conj())[1 : lags + 1]
        totals = np.cumsum(played**2)
        energies = totals[len(heard) :] - totals[:lags] + _AUDIBLE
        lag = int(np.argmax(products**2 / energies))
        likeness = abs(products[lag]) / math.sqrt(energies[lag] * np.sum(heard**2) + 1e-20)
        copy = played[: lag + 1 + len(heard)][-FRAME:] * products[lag] / energies[lag]
        return likeness, (copy * (likeness > _CHANCE_LIKENESS)).astype(np.float32)

    def _judge(self, leak: bool) -> None:
        self._leaks.append(leak)
        latest = list(self._leaks)[-_PROOF_FRAMES:]
        leaking = sum(self._leaks) > _LEAKS_TO_DOUBT * _JUDGED_FRAMES
        if leaking or not self.canceller or not self.has_reference:
            self._doubt()
        elif len(latest) == _PROOF_FRAMES and sum(latest) <= _LEAKS_TO_TRUST * _PROOF_FRAMES:
            self._trusted = True
        self._untrusted_frames = 0 if self._trusted else self._untrusted_frames + 1

    def _doubt(self) -> None:
        self._trusted = False
        self._false_alarms = 0
        self._leaks.clear()

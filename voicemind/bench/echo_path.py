"""The way from the game's speaker back into its microphone, for the virtual card and for tests."""

from dataclasses import dataclass

import numpy as np

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples

_LOWEST_HERTZ = 200  # A laptop's speaker plays nothing lower.
_DRIVE = 2.5  # Squeezes the peaks of speech, and leaves distortion about 15 dB under it.
_LOPSIDED = 0.2  # A cone moves more freely one way, which makes even harmonics.


@dataclass(frozen=True, eq=False)
class Echo:
    decibels: float = -10  # At the microphone, beside what was played. A laptop's is about -10.
    delay: float = 0.05  # Seconds. Bluetooth takes up to 0.4.
    room: Samples | None = None  # An impulse response, at hearing's rate.
    small_speaker: bool = False


def made_up_room() -> Samples:
    """An impulse response for tests: a direct sound, then half a second of reverberation."""
    response = np.random.default_rng(2).normal(0, 0.04, RATE // 2) * np.logspace(0, -3, RATE // 2)
    response[0] = 1
    return response.astype(np.float32)


class EchoPath:
    """Takes what is played in blocks of any size, and gives as much of its echo."""

    def __init__(self, echo: Echo) -> None:
        self._distorts = echo.small_speaker
        response = np.ones(1) if echo.room is None else _from_first_arrival(echo.room)
        if echo.small_speaker:
            lows = np.hanning(RATE // _LOWEST_HERTZ + 1)
            response = np.convolve(response, np.eye(len(lows))[len(lows) // 2] - lows / lows.sum())
        self._response = response * 10 ** (echo.decibels / 20) / _gain_for_speech(response)
        self._delay = round(echo.delay * RATE)
        self._spectra: dict[int, np.ndarray] = {}
        self._in_the_air = np.zeros(0)

    def carry(self, played: Samples) -> Samples:
        if self._distorts:
            played = np.asarray(np.tanh(_DRIVE * (played + _LOPSIDED * played**2)) / _DRIVE)
        size = 1 << (len(played) + len(self._response)).bit_length()
        if size not in self._spectra:
            self._spectra[size] = np.fft.rfft(self._response, size)
        missing = max(self._delay + size - len(self._in_the_air), 0)
        air = np.concatenate([self._in_the_air, np.zeros(missing)])
        if played.any():
            air[self._delay :][:size] += np.fft.irfft(
                np.fft.rfft(played, size) * self._spectra[size]
            )
        self._in_the_air = air[len(played) :]
        return air[: len(played)].astype(np.float32)


def _from_first_arrival(response: Samples) -> Samples:
    return response[max(int(np.argmax(abs(response) > abs(response).max() / 10)) - 16, 0) :]


def _gain_for_speech(response: np.ndarray) -> float:
    """The response's gain over the band that holds most of a voice's power."""
    return float(np.sqrt(np.mean(abs(np.fft.rfft(response, 2 * RATE)[400:3000]) ** 2)))

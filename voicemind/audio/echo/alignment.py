"""Lines up what was played with its echo in what is heard.

The delay is made of both streams' buffers, any radio link and the air. No device reports all of it,
and it moves whenever a stream stutters or wakes. So it is measured from the sound itself.
"""

from typing import NamedTuple

import numpy as np

from voicemind.audio.frames import FRAME, RATE
from voicemind.audio.samples import Samples

EARLY = RATE // 125  # Samples by which the played sound is kept ahead of its echo.

_PLAYED = 2 * RATE
_HEARD = RATE // 2
_LONGEST_LAG = RATE
_LONGEST_STALL = RATE // 2  # A speaker that gives nothing for longer is at rest.

_SEARCH_SIZE = 1 << 15
_SEARCHED_HERTZ = abs(np.fft.rfftfreq(_SEARCH_SIZE, 1 / RATE) - 2100) < 1900
_CLEAR_PEAK = 9.0  # A peak over the lags near it. Another voice touches 12, but holds only 7.
_NEARBY = RATE // 10

_MATCH_SIZE = 1 << 14
_LONGEST_SHIFT = RATE // 5
_MATCHED_RESPONSE = RATE * 3 // 10
# A short stretch shows a jump at once, and a long one shows it through other sound in the room.
_LIKENESS_OVER = {RATE * 6 // 100: 0.9, RATE * 3 // 10: 0.6}
_LEFT_BY_A_BETTER_MATCH = 0.5
_MOST_GAIN = 4.0
_FAINTEST = 1e-8  # The least power to match. The last trace of a sound would fit almost anywhere.


class EchoMatch(NamedTuple):
    shift: float  # Samples by which the echo comes later than was expected.
    gain: float  # How much louder it is.


class Alignment:
    def __init__(self) -> None:
        self._played, self._heard = np.zeros(_PLAYED, np.float32), np.zeros(_HEARD, np.float32)
        self._lag = 0  # Samples played since those whose echo is now arriving.
        self._usual_lag = 0
        self.confirmed = False  # The echo has been seen at this lag, since the last break.

    def add_played(self, samples: Samples) -> None:
        if self._lag < -_LONGEST_STALL:
            self._played[:] = 0
            self.resume()
        self._played = np.concatenate([self._played[FRAME:], samples])
        self._lag += FRAME

    def add_heard(self, samples: Samples) -> None:
        self._heard = np.concatenate([self._heard[FRAME:], samples])
        self._lag -= FRAME
        if self._lag > _LONGEST_LAG:  # The microphone has stalled.
            self.resume()

    def resume(self) -> None:
        """After a break in either stream, the delay is only roughly what it was."""
        self.set_lag(self._usual_lag)

    def set_lag(self, lag: int) -> None:
        self._lag = self._usual_lag = lag
        self.confirmed = False

    def confirm(self, shift: int = 0) -> None:
        self.set_lag(self._lag + shift)
        self.confirmed = True

    def played(self, length: int, beyond: int = 0) -> Samples:
        """The played sound that ends `beyond` samples after the one whose echo is now arriving."""
        end = _PLAYED - self._lag + beyond
        if length <= end <= _PLAYED:
            return self._played[end - length : end]
        part = self._played[max(end - length, 0) : max(end, 0)]
        before = max(length - end, 0)
        return np.pad(part, (before, length - before - len(part)))

    def search(self) -> tuple[int, float] | None:
        """Look for an echo afresh. Returns its shift, and its power relative to what was played.

        Every frequency counts alike, which leaves a sharp peak even in a reverberant room.
        """
        played = self._played[-_LONGEST_LAG - _HEARD :]
        heard = self._heard * np.hanning(_HEARD).astype(np.float32)
        cross = np.fft.rfft(played, _SEARCH_SIZE) * np.fft.rfft(heard, _SEARCH_SIZE).conj()
        whitened = cross * _SEARCHED_HERTZ / (abs(cross) + 1e-12)
        peaks = abs(np.fft.irfft(whitened)[: _LONGEST_LAG + 1])
        start = int(peaks.argmax())
        nearby = peaks[max(start - _NEARBY, 0) : start + _NEARBY]
        if peaks[start] <= _CLEAR_PEAK * np.sqrt(np.mean(nearby**2)):
            return None
        gain = self._heard.var() / (played[start : start + _HEARD].var() + 1e-9)
        return _LONGEST_LAG - start - EARLY - self._lag, float(gain)

    def match(self, response: Samples) -> EchoMatch | None:
        """Where the echo that this response predicts really is, if it can be made out."""
        longest = max(_LIKENESS_OVER) + 2 * _LONGEST_SHIFT
        played = self.played(longest + _MATCHED_RESPONSE, beyond=_LONGEST_SHIFT)
        filtered = _spectrum(played) * _spectrum(response[:_MATCHED_RESPONSE])
        predicted = np.fft.irfft(filtered)[_MATCHED_RESPONSE:][:longest]
        for length, least in _LIKENESS_OVER.items():
            around = predicted[-length - 2 * _LONGEST_SHIFT :]
            if found := _best_match(self._heard[-length:], around, least):
                return found
        return None


def _spectrum(samples: Samples) -> np.ndarray:
    return np.fft.rfft(samples, _MATCH_SIZE)


def _best_match(heard: Samples, predicted: np.ndarray, least_likeness: float) -> EchoMatch | None:
    places = 2 * _LONGEST_SHIFT + 1
    products = np.fft.irfft(_spectrum(predicted) * _spectrum(heard).conj())[:places]
    totals = np.concatenate([[0], np.cumsum(predicted.astype(float) ** 2)])
    energies = totals[len(heard) :] - totals[:places] + 1e-9
    own_energy = heard @ heard + _FAINTEST * len(heard)
    gains = products / energies
    # The share of what was heard that each place leaves unexplained.
    left = 1 - products * gains / own_energy * (gains > 1 / _MOST_GAIN) * (gains < _MOST_GAIN)
    best = 1 + int(left[1:-1].argmin())
    if left[best] > _LEFT_BY_A_BETTER_MATCH * left[_LONGEST_SHIFT]:  # A vowel fits in many places.
        best = _LONGEST_SHIFT
    if left[best] > 1 - least_likeness**2:
        return None
    before, at, after = products[best - 1 : best + 2] / np.sqrt(energies[best - 1 : best + 2])
    between = np.clip((after - before) / max(2 * (2 * at - before - after), 1e-12), -1, 1)
    return EchoMatch(_LONGEST_SHIFT - best - float(between), float(gains[best]))

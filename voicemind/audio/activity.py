"""Voice activity detection: which frames hold a voice, whatever the level and the room's noise.

A frame is voiced if it has a pitch and is louder than the noise. That leaves out taps and fans (no
pitch), dishes (above the voice's band) and a hum (soon counted as noise).
"""

from dataclasses import dataclass

import numpy as np

from voicemind.audio.frames import FRAME, RATE, whole_frames
from voicemind.audio.samples import Samples

_FFT = 1024
_WINDOW = np.hanning(2 * FRAME).astype(np.float32)
_HERTZ = np.fft.rfftfreq(_FFT, 1 / RATE)
_VOICE_BAND = (_HERTZ > 90) & (_HERTZ < 1300)
_HISS_BAND = (_HERTZ > 2000) & (_HERTZ < 7000)
_PITCH_LAGS = slice(RATE // 520, RATE // 65)
_WINDOW_OVERLAP = np.fft.irfft(np.abs(np.fft.rfft(_WINDOW, _FFT)) ** 2)
_LAG_WEIGHTS = np.sqrt(_WINDOW_OVERLAP[0] / _WINDOW_OVERLAP[_PITCH_LAGS])

_MEMORY = 200  # Frames from which the noise is estimated.
_REFRESH = 10  # Frames between estimates of the noise.
_NOISE_QUANTILE = 0.15
_QUANTILE_TO_MEAN = -1 / np.log(1 - _NOISE_QUANTILE)  # The power in a bin is exponential.
_QUIETEST_NOISE = 2e-8  # Rounding to 16 bits leaves this much in a bin.

_VOICED_ABOVE_NOISE = 6.0
_SOUNDING_ABOVE_NOISE = 3.0
_PITCH_CLARITY = 0.28
_LOUD_ABOVE_NOISE, _CLARITY_IF_LOUD = 60.0, 0.24  # A room blurs the pitch of a deep voice.


@dataclass(frozen=True)
class Frame:
    samples: Samples
    power: float
    voiced: bool
    sounding: bool  # Louder than the room, as a consonant is, or a clatter.
    masked: bool = False  # The game was sounding, so it says nothing about the room.


SILENT_FRAME = Frame(np.zeros(FRAME, np.float32), 0, voiced=False, sounding=False)


class VoiceDetector:
    def __init__(self) -> None:
        self._spectra = np.zeros((_MEMORY, len(_HERTZ)), np.float32)
        self._count = 0
        self._noise = np.full(len(_HERTZ), _QUIETEST_NOISE)
        self._previous = np.zeros(FRAME, np.float32)

    def learn_room(self, recording: Samples) -> None:
        """Take the noise from a recording, which unlike a microphone may begin mid-word."""
        for samples in whole_frames(recording)[:_MEMORY]:
            self._remember(self._spectrum(samples))
        self._previous = np.zeros(FRAME, np.float32)

    def classify(self, samples: Samples, learn: bool = True) -> Frame:
        """With `learn` off, the frame is not taken as evidence of the room's noise."""
        spectrum = self._spectrum(samples)
        if learn or self._count < _REFRESH:
            self._remember(spectrum)
        above = spectrum / self._noise
        low, high = above[_VOICE_BAND].mean(), above[_HISS_BAND].mean()
        needed = _CLARITY_IF_LOUD if low > _LOUD_ABOVE_NOISE else _PITCH_CLARITY
        voiced = low > _VOICED_ABOVE_NOISE and self._clarity(spectrum) > needed
        power = float(spectrum[_HERTZ > 90].sum())
        return Frame(samples, power, bool(voiced), bool(max(low, high) > _SOUNDING_ABOVE_NOISE))

    def _spectrum(self, samples: Samples) -> Samples:
        both = np.concatenate([self._previous, samples])
        self._previous = samples
        spectrum: Samples = np.abs(np.fft.rfft((both - both.mean()) * _WINDOW, _FFT)) ** 2
        return spectrum

    def _remember(self, spectrum: Samples) -> None:
        self._spectra[self._count % _MEMORY] = spectrum
        self._count += 1
        if self._count % _REFRESH == 0 or self._count < _REFRESH:
            known = self._spectra[: self._count]
            rank = int(len(known) * _NOISE_QUANTILE)
            quiet = np.partition(known, rank, axis=0)[rank] * _QUANTILE_TO_MEAN
            self._noise = np.convolve(quiet, (0.25, 0.5, 0.25), "same") + _QUIETEST_NOISE

    def _clarity(self, spectrum: Samples) -> float:
        """How well the sound above the noise repeats at some pitch: about 1 for a vowel."""
        # The square root keeps one strong resonance from passing for a row of harmonics.
        excess = np.sqrt(np.maximum(spectrum - self._noise, 0)) * _VOICE_BAND
        likeness = np.fft.irfft(excess)
        return float((likeness[_PITCH_LAGS] * _LAG_WEIGHTS).max() / (likeness[0] + 1e-12))

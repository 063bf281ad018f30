"""Splits speakers into folds, so that nothing is judged by a network that was trained on it."""

from hearing_fit.voices import FLITE_VOICES
from voicemind.bench.corpus import FOLDS, HELD_OUT_FOLD

FITTED_FOLDS = tuple(fold for fold in range(FOLDS) if fold != HELD_OUT_FOLD)

_PIPER = ("en_US-john-medium", "en_US-ljspeech-medium")  # Cori is kept for the benchmark.
_ESPEAK = tuple(
    f"{accent}+{variant}"
    for accent in ("en-us", "en-gb", "en-gb-scotland", "en-029", "en-gb-x-gbclan", "en-us-nyc")
    for variant in ("m1", "m3", "m7", "f1", "f2", "f4", "f5", "klatt")
)
VOICES = (*_PIPER, *FLITE_VOICES, *_ESPEAK)
VOICE_SHARES = (
    *[20.0] * len(_PIPER),
    *[10.0] * len(FLITE_VOICES),
    *[20 / len(_ESPEAK)] * len(_ESPEAK),
)

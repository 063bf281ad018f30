"""Takes a radio, music or a clatter out from behind the loudest voice, in any language.

A small network gives a gain for each part of the spectrum, and says in which frames that voice
speaks. `scripts/fit_nearest_voice.py` trains these same functions.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicemind.audio.frames import FRAME, frame_count
from voicemind.audio.samples import Samples
from voicemind.hearing.trained import Array, Weights, read_weights

WEIGHTS = Path(__file__).with_suffix(".npz")
STEPS = (1, 2, 4, 8, 16, 32, 1, 3)  # How many frames to either side each layer looks.
_WINDOW = np.sqrt(np.hanning(2 * FRAME + 1)[:-1]).astype(np.float32)
_LEAST_GAIN = 0.15  # Models mishear a sound that has been cleaned too well.
# Logits. Within reach of sure speech, losing a soft digit is worse than keeping a radio's word.
_SPEAKS, _MAY_SPEAK, _REACH = 2.0, -1.0, frame_count(0.8)


class Separated(NamedTuple):
    sound: Samples
    speaking: NDArray[np.intp]  # The numbers of the frames.


def spectrum_of(sound: Samples) -> NDArray[np.complex64]:
    windows = sliding_window_view(np.pad(sound, FRAME), 2 * FRAME)[::FRAME]
    return np.asarray(np.fft.rfft(windows * _WINDOW), np.complex64)


def logits(weights: Weights, powers: Array) -> tuple[Array, Array]:
    """Of the gains and of the voice, from powers by frame and frequency."""
    xp, count = powers.__array_namespace__(), len(powers)
    levels = xp.log10(powers / (powers.mean(axis=1).max() + 1e-20) + 1e-6) / 2 + 1.5
    rows = levels @ weights["first"]
    for layer, step in enumerate(STEPS):
        normed = rows / xp.sqrt((rows**2).mean(axis=1, keepdims=True) + 1e-3)
        padded = xp.pad(normed, ((step, step), (0, 0)))
        around = xp.concat([padded[:count], normed, padded[-count:]], axis=1)
        whole = xp.concat([normed.mean(axis=0), normed.max(axis=0)]) @ weights[f"whole{layer}"]
        hidden = around @ weights[f"around{layer}"] + whole + weights[f"bias{layer}"]
        rows = rows + xp.maximum(hidden, 0) @ weights[f"out{layer}"]
    last = rows @ weights["last"] + weights["last_bias"]
    return last[:, 1:] + levels * weights["slope"], last[:, 0]


def nearest_voice(sound: Samples) -> Separated:
    spectrum = spectrum_of(sound)
    gains, voice = logits(read_weights(WEIGHTS), abs(spectrum) ** 2)
    kept = np.interp(np.tanh(gains / 2), (-1, 1), (_LEAST_GAIN, 1))
    halves = np.fft.irfft(spectrum * kept) * _WINDOW
    joined = np.asarray(halves[:-1, FRAME:] + halves[1:, :FRAME], np.float32)
    near_sure = np.convolve(voice > _SPEAKS, np.ones(2 * _REACH + 1))[_REACH : -_REACH - 1] > 0
    return Separated(joined.ravel(), np.flatnonzero(near_sure & (voice[:-1] > _MAY_SPEAK)))

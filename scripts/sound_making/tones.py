"""Synthesises the cues. Each differs from the rest in pitch, contour, timbre or rhythm."""

from pathlib import Path

import numpy as np
import soundfile

from voicemind.audio.cues import MISPLACED, NO_MATCH, WELL_PLACED
from voicemind.audio.samples import RATE, Samples, faded, levelled
from voicemind.language.utterance import Cue

# The strength of each harmonic. Low notes need upper ones to be heard on a laptop.
_PURE = (1.0,)
_SOFT = (1.0, 0.25)
_BRIGHT = (1.0, 0.5, 0.35, 0.2)
_HOLLOW = (1.0, 0.0, 0.5, 0.0, 0.3)
_BUZZ = (0.7, 1.0, 0.8, 0.7, 0.5, 0.4, 0.3)


def _note(
    hertz: float, seconds: float, timbre: tuple[float, ...], attack: float = 0.005, bend: float = 1
) -> Samples:
    """A note that dies away, and whose pitch ends at `bend` times what it began."""
    time = np.arange(round(seconds * RATE)) / RATE
    phase = 2 * np.pi * np.cumsum(hertz * bend ** (time / seconds)) / RATE
    wave = sum(strength * np.sin(number * phase) for number, strength in enumerate(timbre, 1))
    envelope = np.minimum(time / attack, 1) * np.cos(np.pi / 2 * time / seconds) ** 2
    return faded(np.asarray(wave * envelope, np.float32))


def cues() -> dict[str, Samples]:
    tunes = {
        Cue.LISTENING.value: [_note(660, 0.06, _PURE), _note(990, 0.09, _PURE)],
        Cue.HEARD.value: [_note(880, 0.07, _PURE, bend=0.75)],
        Cue.MISSED.value: [_note(392, 0.22, _SOFT, attack=0.04, bend=1.3)],
        Cue.ERROR.value: [_note(175, 0.11, _BUZZ), _note(165, 0.16, _BUZZ)],
        Cue.WIN.value: [
            *(_note(hertz, 0.11, _BRIGHT) for hertz in (523, 659, 784)),
            _note(1047, 0.45, _BRIGHT),
        ],
        Cue.LOSS.value: [
            *(_note(hertz, 0.2, _HOLLOW, attack=0.02) for hertz in (392, 330)),
            _note(262, 0.45, _HOLLOW, attack=0.02, bend=0.94),
        ],
        Cue.EDGE.value: [_note(300, 0.08, _BRIGHT, bend=0.6)],
        Cue.CLOCK.value: [_note(hertz, 0.1, _HOLLOW) for hertz in (1480, 1110, 1480, 1110)],
        Cue.KEY.value: [_note(1900, 0.025, _PURE)],
        WELL_PLACED: [_note(1319, 0.15, _BRIGHT)],
        MISPLACED: [_note(440, 0.17, _SOFT, attack=0.035)],
        NO_MATCH: [_note(233, 0.3, _HOLLOW, attack=0.03)],
    }
    return {name: levelled(np.concatenate(notes)) for name, notes in tunes.items()}


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in cues().items():
        soundfile.write(folder / f"{name}.flac", samples, RATE, "PCM_16")

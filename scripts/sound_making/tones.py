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
_BELL = (1.0, 0.1, 0.0, 0.4)
# Each chapter's lowest note, its timbre, and its tune in semitones: birdsong in the garden, drips
# in the cellar, clockwork in the workshop, a hush in the library and bells in the tower.
_CHAPTERS = (
    (831, _PURE, (0, 9, 4, 9)),
    (196, _HOLLOW, (7, 3, 0)),
    (370, _BUZZ, (0, 5, 0, 5, 10)),
    (311, _SOFT, (0, 2, 4, 11)),
    (466, _BELL, (4, 0, 2, -5)),
)


def _note(
    hertz: float, seconds: float, timbre: tuple[float, ...], attack: float = 0.005, bend: float = 1
) -> Samples:
    """A note that dies away, and whose pitch ends at `bend` times what it began."""
    time = np.arange(round(seconds * RATE)) / RATE
    phase = 2 * np.pi * np.cumsum(hertz * bend ** (time / seconds)) / RATE
    wave = sum(strength * np.sin(number * phase) for number, strength in enumerate(timbre, 1))
    envelope = np.minimum(time / attack, 1) * np.cos(np.pi / 2 * time / seconds) ** 2
    return faded(np.asarray(wave * envelope, np.float32))


def _chapter_tunes() -> dict[str, list[Samples]]:
    """A lock opens with two clicks, then its chapter's instrument climbs to a long high note."""
    tunes = {}
    for number, (root, timbre, steps) in enumerate(_CHAPTERS, 1):
        tune = [_note(root * 2 ** (step / 12), 0.12, timbre) for step in steps]
        clicks = [_note(hertz, 0.05, _BUZZ, attack=0.001, bend=0.5) for hertz in (900, 600)]
        climb = [_note(root * 2 ** (step / 12), 0.1, timbre) for step in (7, 12, 16)]
        tunes[f"chapter-{number}"] = tune
        tunes[f"opened-{number}"] = [*clicks, *climb, _note(3 * root, 0.5, timbre)]
    return tunes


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
        Cue.FRIEND.value: [_note(hertz, 0.09, _SOFT, bend=1.06) for hertz in (784, 587, 784)],
        Cue.KEY.value: [_note(1900, 0.025, _PURE)],
        Cue.TROPHY.value: [
            *(_note(587, 0.08, _BRIGHT) for _ in range(3)),
            *(_note(hertz, 0.2, _BRIGHT) for hertz in (784, 587)),
            _note(1175, 0.5, _BRIGHT),
        ],
        Cue.THREE_STARS.value: [
            _note(hertz, 0.09, _PURE, bend=1.1) for hertz in (1568, 1976, 2637)
        ],
        **_chapter_tunes(),
        WELL_PLACED: [_note(1319, 0.15, _BRIGHT)],
        MISPLACED: [_note(440, 0.17, _SOFT, attack=0.035)],
        NO_MATCH: [_note(233, 0.3, _HOLLOW, attack=0.03)],
    }
    return {name: levelled(np.concatenate(notes)) for name, notes in tunes.items()}


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in cues().items():
        soundfile.write(folder / f"{name}.flac", samples, RATE, "PCM_16")

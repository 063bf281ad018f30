"""The cues in `sounds/cues`, and a score as a pattern of notes."""

import functools

import numpy as np

from voicemind.audio.samples import RATE, SOUNDS, Samples, UnreadableSoundError, decoded, silence
from voicemind.core.scoring import Feedback
from voicemind.language.utterance import Cue

FOLDER = SOUNDS / "cues"
WELL_PLACED, MISPLACED, NO_MATCH = "well-placed", "misplaced", "no-match"
_BEAT = 0.19  # Slow enough to count.
_GROUP = 4  # Longer runs are counted more easily in groups.


def cue_sound(cue: Cue | Feedback) -> Samples:
    return _read(cue.value) if isinstance(cue, Cue) else _pattern(cue)


def _pattern(score: Feedback) -> Samples:
    """A bright note for each well placed, a breath, and a soft note for each misplaced."""
    notes: list[tuple[int, Samples]] = []
    beat = 0.0
    for name, count in ((WELL_PLACED, score.well_placed), (MISPLACED, score.misplaced)):
        for number in range(1, count + 1):
            notes.append((round(beat * _BEAT * RATE), _read(name)))
            beat += 1.5 if number == count or number % _GROUP == 0 else 1
    if not notes:
        return _read(NO_MATCH)
    pattern = np.zeros(max(start + len(note) for start, note in notes), np.float32)
    for start, note in notes:
        pattern[start : start + len(note)] += note
    return pattern


@functools.cache
def _read(name: str) -> Samples:
    try:
        return decoded((FOLDER / f"{name}.flac").read_bytes())
    except (OSError, UnreadableSoundError):
        return silence(0)  # A cue only adds to the words, so the game goes on without it.

"""A small network that spots number words in Whisper's encoding, without its decoder.

The decoder writes likely text: it stops early, folds "one one one", and writes down a radio. The
spotter only says which unit it hears every 40 ms, and was trained to ignore a fainter voice. Its
output is read by connectionist temporal classification (CTC): a text's probability is the sum over
all ways to lay its units along the frames, with blanks between them.
"""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicemind.hearing.engines.onnx_session import Floats
from voicemind.hearing.trained import Weights

BLANK, OTHER = 0, 1
# The units of each number word. "Sixty" has that of "six", and one that all the tens share.
UNITS: dict[str, list[int]] = json.loads(Path(__file__).with_name("units.json").read_bytes())
CONTEXT = 5  # Frames that the second layer sees.
_LOWEST_SCORE = -14.0
_ANY_WORD, _STRAY_COST = "talk", 2.0


class _Prefix(NamedTuple):
    """Log-probabilities that the frames before each one spell some units."""

    in_unit: NDArray[np.float64]
    in_blank: NDArray[np.float64]
    begun: float  # The log-probability that the speech begins with those units, whatever follows.


class Lattice:
    """The log-probability of each unit in each frame of one utterance."""

    def __init__(self, scores: Floats) -> None:
        self.scores = scores
        self._totals = np.pad(np.cumsum(scores, axis=0, dtype=float), ((1, 0), (0, 0))).T
        never = np.full(len(scores) + 1, -np.inf)
        self._prefixes: dict[tuple[int, ...], _Prefix] = {}
        self._prefixes[()] = _Prefix(never, self._totals[BLANK], 0.0)

    def begins(self, words: Sequence[str]) -> float:
        return max(self._prefix(units_of(words)).begun, _LOWEST_SCORE)

    def says(self, words: Sequence[str]) -> float:
        prefix = self._prefix(units_of(words))
        return max(float(np.logaddexp(prefix.in_unit[-1], prefix.in_blank[-1])), _LOWEST_SCORE)

    def says_amid_talk(self, text: str) -> float:
        """A word before or after the text may be someone else's."""
        words = text.split()
        strays = max(self.says([_ANY_WORD, *words]), self.says([*words, _ANY_WORD]))
        return max(self.says(words), strays - _STRAY_COST)

    def _prefix(self, units: tuple[int, ...]) -> _Prefix:
        if units not in self._prefixes:
            before, unit = self._prefix(units[:-1]), units[-1]
            ready = before.in_blank  # A unit can follow itself only after a blank.
            if units[-2:-1] != (unit,):
                ready = np.logaddexp(ready, before.in_unit)
            in_unit = self._held(ready, unit)
            begun = float(np.logaddexp.reduce(ready[:-1] + self.scores[:, unit]))
            self._prefixes[units] = _Prefix(in_unit, self._held(in_unit, BLANK), begun)
        return self._prefixes[units]

    def _held(self, ready: NDArray[np.float64], unit: int) -> NDArray[np.float64]:
        """For each frame, the sum over all earlier frames from which this unit has lasted."""
        totals = self._totals[unit]
        held: NDArray[np.float64] = totals.copy()
        held[0] = -np.inf
        held[1:] += np.logaddexp.accumulate(ready - totals)[:-1]
        return held


class Spotter:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def spot(self, encoding: Floats) -> Lattice:
        rows = np.maximum(self._layer("first", frames_of(encoding)), 0)
        padded = np.pad(rows, ((CONTEXT // 2, CONTEXT // 2), (0, 0)))
        rows = np.hstack([padded[shift : shift + len(rows)] for shift in range(CONTEXT)])
        logits = self._layer("last", np.maximum(self._layer("second", rows), 0))
        return Lattice(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))

    def _layer(self, name: str, rows: Floats) -> Floats:
        return np.asarray(rows @ self._weights[name] + self._weights[f"{name}_bias"])


def units_of(words: Sequence[str]) -> tuple[int, ...]:
    """A run of words that are no numbers is one unit."""
    units: list[int] = []
    for is_number, run in groupby(words, UNITS.__contains__):
        units += (unit for word in run for unit in UNITS[word]) if is_number else [OTHER]
    return tuple(units)


def frames_of(encoding: Floats) -> Floats:
    """The mean of each two places."""
    pairs = encoding[: len(encoding) // 2 * 2].reshape(-1, 2, encoding.shape[1])
    frames: Floats = pairs.mean(axis=1)
    return frames

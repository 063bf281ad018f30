"""Viterbi search over chains of states, given how like each state each frame is.

From one frame to the next a path stays in its state, takes the next, or skips one.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicemind.hearing.taught.features import Rows

Indexes = NDArray[np.intp]

_NEVER = -1e9
_SKIP_COST = 0.1


class Chains:
    """The states of several chains, numbered one chain after another."""

    def __init__(self, lengths: Sequence[int]) -> None:
        self.size = sum(lengths)
        self.lasts = np.cumsum(lengths) - 1
        self.firsts = self.lasts - lengths + 1
        places = np.concatenate([np.arange(length) for length in lengths])
        steps = np.arange(3)[:, None]
        self._sources = np.arange(self.size) - np.minimum(steps, places)
        self._costs = np.where(steps > places, -_NEVER, _SKIP_COST * (steps == 2))

    def states(self, chain: int) -> slice:
        return slice(self.firsts[chain], self.lasts[chain] + 1)

    def advanced(self, scores: NDArray[np.float64]) -> tuple[NDArray[np.float64], Indexes]:
        """The best score with which each state can be reached, and the state that it comes from."""
        ways = scores[..., self._sources] - self._costs
        return ways.max(axis=-2), self._sources[ways.argmax(axis=-2), np.arange(self.size)]


class ChainSpan(NamedTuple):
    chain: int
    start: int
    end: int


class WordPath(NamedTuple):
    score: float
    words: tuple[ChainSpan, ...]


def fits(likeness: Rows, chains: Chains) -> NDArray[np.float64]:
    """For each chain, the mean likeness on its best way through all of these frames."""
    scores = np.full(chains.size, _NEVER)
    scores[chains.firsts] = likeness[0, chains.firsts]
    for row in likeness[1:]:
        scores = chains.advanced(scores)[0] + row
    return np.asarray(np.maximum(scores[chains.lasts] / len(likeness), -1))


def aligned(likeness: Rows) -> Indexes:
    """The state of each frame, on the best way through one chain."""
    chain, sources = Chains([likeness.shape[1]]), []
    scores = np.r_[likeness[0, 0], np.full(chain.size - 1, _NEVER)]
    for row in likeness[1:]:
        scores, source = chain.advanced(scores)
        scores += row
        sources.append(source)
    path = [np.flatnonzero(scores > _NEVER / 2)[-1]]  # A very short take cannot reach the end.
    for source in reversed(sources):
        path.append(source[path[-1]])
    return np.array(path[::-1])


def best_paths(likeness: Rows, gaps: Rows, chains: Chains, most: int) -> list[WordPath]:
    """The best path with no word, with one, and so on. `gaps` scores each frame as no word."""
    counts = np.arange(most)
    scores, starts = np.full((most, chains.size), _NEVER), np.zeros((most, chains.size), np.intp)
    between = np.r_[0, np.full(most, _NEVER)]  # For each number of words that have ended.
    ended = np.zeros((len(likeness) + 1, most + 1, 3), np.intp)  # The last word's `ChainSpan`.
    for frame, row in enumerate(likeness):
        scores, sources = chains.advanced(scores)
        starts = np.take_along_axis(starts, sources, axis=1)
        begins = between[:-1, None] > scores[:, chains.firsts]
        scores[:, chains.firsts] = np.maximum(between[:-1, None], scores[:, chains.firsts])
        starts[:, chains.firsts] = np.where(begins, frame, starts[:, chains.firsts])
        scores += row
        chain = scores[:, chains.lasts].argmax(axis=1)
        best = counts, chains.lasts[chain]
        between += gaps[frame]
        ends = scores[best] > between[1:]
        between[1:][ends] = scores[best][ends]
        ended[frame + 1] = ended[frame]
        ended[frame + 1, 1:][ends] = np.c_[chain, starts[best], np.full(most, frame + 1)][ends]
    reached = (count for count in range(most + 1) if between[count] > _NEVER / 2)
    return [WordPath(float(between[count]), _traced(ended, count)) for count in reached]


def _traced(ended: Indexes, count: int) -> tuple[ChainSpan, ...]:
    words: list[ChainSpan] = []
    for number in range(count, 0, -1):
        words.insert(0, ChainSpan(*ended[words[0].start if words else -1, number].tolist()))
    return tuple(words)

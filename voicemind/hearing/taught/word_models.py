"""A chain of states for each taught word, and a measure of likeness, both learnt from the takes.

The measure is linear discriminant analysis. It plays down whatever differs between examples of one
state, as the room does, and keeps what tells the states apart.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from voicemind.audio.samples import from_pcm
from voicemind.dialogue.taught_voice import TaughtVoice
from voicemind.hearing.taught import examples
from voicemind.hearing.taught.decoding import Chains, Indexes, WordPath, aligned, best_paths
from voicemind.hearing.taught.examples import Span
from voicemind.hearing.taught.features import Features, Rows, unit

_FRAMES_A_STATE = 2.5
_FEWEST_STATES = 3
_GAP_STATES = _BEFORE, _BETWEEN, _AFTER = range(-3, 0)  # They come after the words' states.
_DIMENSIONS = 60
_SHRINKAGE = 0.3  # Evens out the variances, which are unreliable with so few examples.
_ROUNDS = 2
_ANY_SOUND = 0.25  # A word must beat this likeness, so that a rustle is not taken for one.


class _Labelled(NamedTuple):
    rows: Rows
    spans: Sequence[Span]


class WordModels:
    def __init__(self, voice: TaughtVoice, features: Features) -> None:
        self.words = voice.words
        alone = [examples.alone(take) for take in voice.takes if take.words[0] in self.words]
        self.chains = Chains([_state_count(word, alone) for word in self.words])
        known = [
            _Labelled(features(sound), spans)
            for sound, spans in (*alone, *examples.run_together(alone))
        ]
        self._centre = np.concatenate([each.rows for each in known]).mean(axis=0)
        self._learn(known, [self._states(each, evenly=True) for each in known])
        for guess in voice.guesses:
            known += self._located(guess.words, features(from_pcm(guess.sound)))
        for _ in range(_ROUNDS):
            self._learn(known, [self._states(each) for each in known])

    def likeness(self, rows: Rows) -> Rows:
        """The cosine of each frame with each state."""
        return unit((rows - self._centre) @ self._projection) @ self._means.T

    def paths(self, likeness: Rows, most: int, without: Collection[str] = ()) -> list[WordPath]:
        gaps = np.maximum(likeness[:, _GAP_STATES].max(axis=1), _ANY_SOUND)
        of_words = likeness[:, : self.chains.size].copy()
        for word in without:
            of_words[:, self.chains.states(self.words.index(word))] = -1
        return best_paths(of_words, gaps, self.chains, most)

    def _located(self, words: Sequence[str], rows: Rows) -> list[_Labelled]:
        """A confirmed guess with its words marked, unless it cannot hold that many."""
        found = self.paths(self.likeness(rows), len(words))[-1].words
        spans = [Span(word, at.start, at.end) for word, at in zip(words, found, strict=False)]
        return [_Labelled(rows, spans)] if len(spans) == len(words) else []

    def _states(self, example: _Labelled, evenly: bool = False) -> Indexes:
        """The state that each frame belongs to."""
        rows, spans = example
        states = np.full(len(rows), _BETWEEN)
        states[: spans[0].start], states[spans[-1].end :] = _BEFORE, _AFTER
        for word, start, end in spans:
            chain = self.chains.states(self.words.index(word))
            if evenly:
                states[start:end] = np.linspace(
                    chain.start, chain.stop, end - start, False, dtype=int
                )
            else:
                states[start:end] = chain.start + aligned(self.likeness(rows[start:end])[:, chain])
        return states

    def _learn(self, known: Sequence[_Labelled], states: Sequence[Indexes]) -> None:
        rows = np.concatenate([each.rows for each in known]) - self._centre
        size = self.chains.size + len(_GAP_STATES)
        members = np.eye(size, dtype=np.float32)[np.concatenate(states)]
        means = members.T @ rows / np.maximum(members.sum(axis=0), 1)[:, None]
        errors = rows - members @ means
        spreads, directions = np.linalg.eigh(errors.T @ errors / len(errors))
        spreads = (1 - _SHRINKAGE) * spreads + _SHRINKAGE * spreads.mean() + 1e-9
        whitening = directions / np.sqrt(spreads)
        best_axes = np.linalg.svd(means @ whitening, full_matrices=False)[2][:_DIMENSIONS]
        self._projection = whitening @ best_axes.T
        self._means = unit(means @ self._projection)


def _state_count(word: str, alone: Sequence[examples.Example]) -> int:
    lengths = [span.end - span.start for _, (span,) in alone if span.word == word]
    return max(round(float(np.median(lengths)) / _FRAMES_A_STATE), _FEWEST_STATES)

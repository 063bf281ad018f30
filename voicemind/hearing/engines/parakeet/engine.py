"""Parakeet as an engine. It cannot be told the language, so only the grammar holds it to one."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples
from voicemind.hearing.engine import Grammar, Hypotheses, Round
from voicemind.hearing.engines.parakeet.network import Network
from voicemind.hearing.engines.parakeet.search import Search
from voicemind.hearing.engines.spelling import Speller
from voicemind.hearing.engines.whisper.engine import Whisper
from voicemind.hearing.taught.features import features_of

# It loses words that are close to either end, and makes words of a perfect silence.
_MARGIN, _HISS = RATE // 6, 10 ** (-35 / 20)


class Parakeet:
    def __init__(self, folder: Path, whisper: Path) -> None:
        self._whisper = Whisper(whisper) if whisper.is_dir() else None
        # Parakeet's own rows are too far apart to tell short words by.
        self.features = features_of(self._whisper)
        self._network = Network(folder)
        # Two, since each guess opens a question and closes it.
        self._speller = lru_cache(maxsize=2)(partial(Speller, tokens=self._network.numbers))

    def prepare(self, grammar: Grammar) -> None:
        self._speller(grammar)

    def rounds(self, grammar: Grammar) -> Sequence[Round]:
        """Whisper is asked too, since the two models go wrong on different voices."""
        return [{"parakeet": self._hear}, *(self._whisper.rounds(grammar) if self._whisper else ())]

    def _hear(self, speech: Samples, grammar: Grammar) -> Hypotheses:
        padded = np.pad(speech, _MARGIN)
        hiss = np.random.default_rng(0).normal(0, speech.std() * _HISS, len(padded))
        sound = self._network.listen((padded + hiss).astype(np.float32))
        return Search(self._network, self._speller(grammar), sound).run()

"""Parakeet as an engine. It cannot be told the language, so only the grammar holds it to one."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.hearing.engine import Grammar, Hypotheses, Round
from voicemind.hearing.engines.parakeet.network import Network
from voicemind.hearing.engines.parakeet.search import Search
from voicemind.hearing.engines.spelling import Speller
from voicemind.hearing.engines.whisper.engine import Whisper
from voicemind.hearing.nearest_voice import nearest_voice
from voicemind.hearing.taught.features import features_of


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
        own = {"parakeet": self._hear}
        if not self._whisper:
            return [own]
        first, second = self._whisper.rounds(grammar)
        return [own, first, {**second, "parakeet-near": self._hear_nearest}]

    def _hear_nearest(self, speech: Samples, grammar: Grammar) -> Hypotheses:
        return self._hear(nearest_voice(speech), grammar)

    def _hear(self, speech: Samples, grammar: Grammar) -> Hypotheses:
        return Search(self._network, self._speller(grammar), self._network.listen(speech)).run()

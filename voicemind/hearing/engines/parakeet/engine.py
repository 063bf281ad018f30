"""Parakeet as an engine. It cannot be told the language, so only the grammar holds it to one."""

from functools import lru_cache, partial
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.hearing.engine import Grammar, Hypotheses
from voicemind.hearing.engines.parakeet.network import Network
from voicemind.hearing.engines.parakeet.search import Search
from voicemind.hearing.engines.spelling import Speller


class Parakeet:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder)
        # Two, since each guess opens a question and closes it.
        self._speller = lru_cache(maxsize=2)(partial(Speller, tokens=self._network.numbers))

    def prepare(self, grammar: Grammar) -> None:
        self._speller(grammar)

    def hear(self, speech: Samples, grammar: Grammar) -> Hypotheses:
        return Search(self._network, self._speller(grammar), self._network.listen(speech)).run()

"""The stages of training: a start with no real speaker, a round for each fold, and a last pass."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import jax

from hearing_fit import spotting
from hearing_fit.adapting import Pair, Trainer, for_the_graph
from hearing_fit.examples import Example
from hearing_fit.whisper import Whisper
from voicemind.hearing.engines.whisper.search import Tokens
from voicemind.hearing.engines.whisper.tuning import Tuning

_FIRST_RATE, _FOLD_RATE = 8e-4, 5e-4
_REHEARSED = 0.27  # Common examples for each real one, so that the commands are not forgotten.


class Shared(NamedTuple):
    """What every fold learns from."""

    source: Path
    model: Path
    common: Sequence[Example]
    noise: Sequence[Example]

    def start(self) -> Pair:
        trainer = self._trainer()
        blank = Pair(trainer.blank_adapter(), spotting.trained(self.common[::2], self._scale()))
        return trainer.trained(blank, self.common, _FIRST_RATE)

    def without_fold(self, real: Sequence[Example], pair: Pair, fold: int) -> Pair:
        """After a round on the other folds' speakers."""
        others = [each for each in real if each.fold != fold]
        rehearsed = Random(fold).sample(self.common, round(len(others) * _REHEARSED))
        return self._trainer().trained(pair, [*others, *rehearsed, *self.noise], _FOLD_RATE)

    def finished(self, by_fold: Sequence[Pair], every_language: Sequence[Example]) -> Tuning:
        """Their mean serves English. A pass over every language makes it the general adapter."""
        mean = jax.tree.map(lambda *each: sum(each) / len(each), *by_fold)
        general = self._trainer().trained(mean, [*every_language, *self.noise], _FOLD_RATE)
        spotter = self._scale().built_in(mean.spotter)
        return Tuning(for_the_graph(general.adapter), for_the_graph(mean.adapter), spotter)

    def _scale(self) -> spotting.Scale:
        return spotting.Scale.of(self.common)

    def _trainer(self) -> Trainer:
        return Trainer(Whisper.load(self.source), Tokens(self.model), self._scale())

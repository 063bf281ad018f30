"""Trains a tuning without each fold's speakers, from one start that has none of them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import jax

from hearing_fit import spotting
from hearing_fit.adapting import Trainer, for_the_graph
from hearing_fit.examples import Example
from hearing_fit.speakers import FITTED_FOLDS
from hearing_fit.whisper import Whisper
from voicemind.hearing.engines.whisper.network import Network
from voicemind.hearing.engines.whisper.search import Tokens
from voicemind.hearing.engines.whisper.tuning import Tuning

_FIRST_RATE, _FOLD_RATE, _LAST_RATE = 8e-4, 5e-4, 2e-4
_LAST_SHARE = 0.25  # Of what the last round changes. With all of it, a short word passes for noise.
_KEPT_BACK = 5  # One in so many common examples goes with the real ones, so that none is forgotten.


def tunings(
    source: Path,
    model: Path,
    common: Sequence[Example],
    real: Sequence[Example],
    noise: Sequence[Example],
) -> Iterator[Tuning]:
    """One for each fold. Last comes the one that ships: their mean, with a short last round."""
    scale = spotting.Scale.of(common)
    trainer = Trainer(Whisper.load(source), Tokens(Network(model).tokens), scale)
    start = Tuning(trainer.blank_adapter(), spotting.trained(common[::2], scale))
    first = [each for number, each in enumerate(common) if number % _KEPT_BACK]
    start, kept_back = trainer.trained(start, first, _FIRST_RATE), common[::_KEPT_BACK]
    by_fold = []
    for number, fold in enumerate(FITTED_FOLDS):
        others = [each for each in real if each.fold != fold]
        mixed = [*others, *kept_back[number :: len(FITTED_FOLDS)]]
        by_fold.append(trainer.trained(start, mixed, _FOLD_RATE))
    mean = jax.tree.map(lambda *each: sum(each) / len(each), *by_fold)
    last = trainer.trained(mean, [*noise, *real[::7], *common[::61]], _LAST_RATE)
    last = jax.tree.map(lambda old, new: old + _LAST_SHARE * (new - old), mean, last)
    for adapter, spotter in (*by_fold, last):
        yield Tuning(for_the_graph(adapter), scale.built_in(spotter))

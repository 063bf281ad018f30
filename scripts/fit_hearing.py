"""Train Whisper's adapters and spotter. Then `fit_weighing.py` must be run again.

SOURCE holds `whisper-base` as its makers publish it. VOICES is a folder of English as `voicemind
bench hearing` takes it, with a column `said`. ROOMS has backgrounds in `talk`, `orders`, `home` and
`music`. The benchmark's held-out speakers are never read. The rest make three folds. A tuning is
trained without each, and their mean ships for English. It then learns from all four languages, and
ships again as the general adapter.

It needs the `fit` extra, eSpeak NG and Flite, and up to three hours on two cores. Each step keeps
its result in WORK: delete a file there to have it made again.
"""

import argparse
import pickle
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from hearing_fit import examples, folding
from hearing_fit.distortion import every_other
from hearing_fit.speakers import ACCENTS, clips_in
from hearing_fit.texts import sentences_in

from voicemind.audio.samples import Samples
from voicemind.bench.corpus import FOLDS, HELD_OUT_FOLD, NOISE, read_manifest
from voicemind.hearing.engines.whisper.conversion import install
from voicemind.hearing.engines.whisper.network import fingerprint
from voicemind.hearing.engines.whisper.tuning import FILES
from voicemind.settings import SOURCE_LANGUAGE

_EXAMPLE_MAKERS = 2
_AGAIN = 3  # Renderings of each natural voice's text.
_FITTED_FOLDS = tuple(fold for fold in range(FOLDS) if fold != HELD_OUT_FOLD)
_TESTS = Path(__file__).parents[1] / "tests"

_Kept = TypeVar("_Kept")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("source", "voices", "rooms", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument(
        "--more", nargs="+", default=(), help="more real speakers, each as LANGUAGE:FOLDER"
    )
    arguments = parser.parse_args()
    work, model = arguments.work, arguments.work / "model"
    install(arguments.source, model)
    voices = [clip for clip in read_manifest(arguments.voices) if not clip.held_out]
    talk, orders, home, music = (
        every_other(arguments.rooms / kind) for kind in ("talk", "orders", "home", "music")
    )
    noises = [*home, *(clip.samples() for clip in voices if clip.group == NOISE)]
    backgrounds = [*talk * 3, *orders, *noises * 2, *music * 8]
    sentences = {each: sentences_in(_tables(each), each) for each in ACCENTS}

    def made(name: str, speech: Iterable[examples.Speech]) -> list[examples.Example]:
        return _kept(work / name, partial(_examples, model, backgrounds, speech))

    everything = made("plain", examples.plain_speech(sentences))
    everything += made("talk", examples.other_talk(talk + orders))
    common = [each for each in everything if each.language == SOURCE_LANGUAGE]
    noise = made("noise", examples.no_speech([*noises, *music]))
    shared = folding.Shared(arguments.source, model, common, noise)
    by_fold = _kept(work / "start", lambda: [shared.start()]) * len(_FITTED_FOLDS)
    for name, speech in (("real", examples.real_speech), ("spliced", examples.spliced_speech)):
        real = made(name, speech(voices))
        everything += real[::2]
        next_round = partial(shared.without_fold, real)
        by_fold = _kept(work / f"after-{name}", partial(_each, next_round, by_fold, _FITTED_FOLDS))
    natural = _kept(work / "spoken", partial(examples.natural_speech, sentences))
    more = [clip for named in arguments.more for clip in clips_in(named)]
    everything += made("natural", natural * _AGAIN) + made("more", examples.real_speech(more * 2))
    general, adapter, spotter = shared.finished(by_fold, everything)
    marked = {**spotter, "fingerprint": fingerprint(model)}
    for file, weights in zip(FILES, (general, adapter, marked), strict=True):
        np.savez_compressed(file, **weights)


def _tables(language: str) -> list[Path]:
    """Everyday phrases and talk, but not those that the benchmark keeps untouched."""
    own = _TESTS / "packs" / language
    return [own / "talk.tsv", next(own.glob("phrases.tsv"), _TESTS / "language/phrases/tuned.tsv")]


def _kept(path: Path, make: Callable[[], Iterable[_Kept]]) -> list[_Kept]:
    if not path.is_file():
        print(f"Making {path}.", flush=True)
        path.write_bytes(pickle.dumps(list(make())))
    kept: list[_Kept] = pickle.loads(path.read_bytes())
    return kept


def _each(make: Callable[..., _Kept], *columns: Sequence[Any]) -> list[_Kept]:
    """Like `map`, with a process for each row."""
    with ProcessPoolExecutor(len(columns[0]), get_context("spawn")) as pool:
        return list(pool.map(make, *columns))


def _examples(
    model: Path, backgrounds: Sequence[Samples], speech: Iterable[examples.Speech]
) -> list[examples.Example]:
    speech, seeds = list(speech), range(_EXAMPLE_MAKERS)
    shares = [speech[seed::_EXAMPLE_MAKERS] for seed in seeds]
    return [*chain(*_each(partial(examples.examples, model, backgrounds), shares, seeds))]


if __name__ == "__main__":
    main()

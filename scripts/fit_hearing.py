"""Train the adapter and the spotter, and fit the confidence in Whisper's readings.

SOURCE holds `whisper-base` as its makers publish it. VOICES and SCENES are folders as `voicemind
bench hearing` takes them, with a column `said`. ROOMS has backgrounds in `talk`, `orders`, `home`
and `music`. The benchmark's held-out speakers are never read. The rest make three folds: each is
heard by an adapter and a spotter, and judged by a confidence, that were fitted on the other two.
The figures that are printed, and the thresholds, come from that.

It needs the `fit` extra, eSpeak NG and Flite, and about three hours on two cores. Each step keeps
its result in WORK: delete a file there to have it made again.
"""

import argparse
import json
import pickle
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from hearing_fit import examples, folding, gathering, texts, weighing
from hearing_fit.speakers import FITTED_FOLDS

from voicemind.audio.samples import Samples
from voicemind.bench.corpus import NOISE, Clip, read_manifest
from voicemind.hearing.engines.whisper import confidence
from voicemind.hearing.engines.whisper.conversion import install
from voicemind.hearing.engines.whisper.tuning import Tuning
from voicemind.hearing.recordings import read_recording

_EASY_SCENES = ("room", "music", "sound-alone")  # They teach little, so one in three is enough.
_PHRASES = 400  # Of the manual's, and of the tables'.
_CODES = 130
_EXAMPLE_MAKERS = 2
_PLAIN_ONE_IN = 5  # Of the tasks are also heard by plain Whisper, as its other sizes would.

_Kept = TypeVar("_Kept")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("source", "voices", "scenes", "rooms", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument("phrases", type=Path, nargs="*", help="tables of everyday phrases")
    arguments = parser.parse_args()
    work, model = arguments.work, arguments.work / "model"
    install(arguments.source, model)
    voices, scenes = (
        [clip for clip in read_manifest(folder) if not clip.held_out]
        for folder in (arguments.voices, arguments.scenes)
    )
    # Every other file, so that the confidence meets backgrounds that were not trained on.
    (talk, new_talk), (orders, _), (home, new_home), (music, new_music) = (
        _halves(arguments.rooms / kind) for kind in ("talk", "orders", "home", "music")
    )
    noises = [*home, *(clip.samples() for clip in voices if clip.group == NOISE)]
    backgrounds = [*talk * 3, *orders, *noises * 2, *music * 8]

    made = partial(_examples, model, backgrounds)
    common = _kept(work / "common", lambda: made(examples.common_speech(talk + orders)))
    noise = _kept(work / "noise", lambda: made(examples.no_speech([*noises, *music])))
    shared = folding.Shared(arguments.source, model, common, noise)
    by_fold = _kept(work / "start", lambda: [shared.start()]) * len(FITTED_FOLDS)
    for name, speech in (("real", examples.real_speech), ("spliced", examples.spliced_speech)):
        real = _kept(work / name, partial(made, speech(voices)))
        next_round = partial(shared.without_fold, real)
        by_fold = _kept(work / f"after-{name}", partial(_each, next_round, by_fold, FITTED_FOLDS))
    tuned = shared.finished(by_fold)
    tuned[-1].ship(model)

    scenes = [c for n, c in enumerate(scenes) if c.group not in _EASY_SCENES or n % 3 == 0]
    spoken = partial(_tasks, voices + scenes, arguments.phrases, backgrounds)
    scraps = gathering.scrap_tasks([*new_home, *new_talk * 3, *new_music * 3])
    tasks = _kept(work / "tasks", lambda: chain(spoken(), scraps))
    cases = _kept(work / "cases", partial(_cases, tasks, model, tuned))

    fitted = weighing.fitted(cases)
    confidence.WEIGHTS.write_text(json.dumps(fitted, separators=(",", ":")) + "\n", "utf-8")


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


def _halves(folder: Path) -> tuple[list[Samples], list[Samples]]:
    sounds = [read_recording(path) for path in sorted(folder.glob("*.flac"))]
    return sounds[::2], sounds[1::2]


def _examples(
    model: Path, backgrounds: Sequence[Samples], speech: Iterable[examples.Speech]
) -> list[examples.Example]:
    speech, seeds = list(speech), range(_EXAMPLE_MAKERS)
    shares = [speech[seed::_EXAMPLE_MAKERS] for seed in seeds]
    return [*chain(*_each(partial(examples.examples, model, backgrounds), shares, seeds))]


def _tasks(
    clips: Sequence[Clip], tables: Sequence[Path], backgrounds: Sequence[Samples]
) -> Iterable[gathering.Task]:
    random = Random(0)
    phrases = [*texts.code_phrases(random, _CODES), *texts.corrected_phrases(random)]
    for group in (list(texts.manual_phrases(random)), list(texts.table_phrases(tables))):
        phrases += random.sample(group, min(_PHRASES, len(group)))
    yield from gathering.clip_tasks(clips, backgrounds)
    yield from gathering.phrase_tasks(phrases, backgrounds)


def _cases(
    tasks: Sequence[gathering.Task], model: Path, tuned: Sequence[Tuning]
) -> list[gathering.Case]:
    folds = [[task for task in tasks if task.fold == fold] for fold in FITTED_FOLDS]
    shares, tunings = [*folds, tasks[::_PLAIN_ONE_IN]], [*tuned[:-1], None]
    return [*chain(*_each(partial(gathering.cases, model), shares, tunings))]


if __name__ == "__main__":
    main()

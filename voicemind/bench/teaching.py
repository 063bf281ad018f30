"""Measure how speakers are heard once they have taught the game, beside the same clips untaught."""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace as replace_fields

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples, from_pcm
from voicemind.audio.sound_file import read_recording
from voicemind.bench.corpus import NO_GUESS, Clip, read_manifest
from voicemind.bench.hearing import judged
from voicemind.bench.hearing_measures import ClipResult
from voicemind.bench.live_room import in_room
from voicemind.cli.arguments import UsageError
from voicemind.cli.lesson_folder import read_lesson
from voicemind.cli.printing import print_lines, warn
from voicemind.cli.recognisers import OFFLINE, named_recogniser
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import Take, TaughtVoice, without_odd
from voicemind.hearing.recogniser import Opinion, Recogniser
from voicemind.hearing.recordings import hear_recording
from voicemind.hearing.taught.features import features_of
from voicemind.hearing.taught.recogniser import TaughtRecogniser
from voicemind.hearing.taught.takes import takes_in

_LEVEL, _HISS = 0.04, 10 ** (-30 / 20)
_CODE_TARGETS = {"arabic": "90%", "fsdd": "97%"}
_ROOM_TARGETS = {"arabic": "80%"}


class _Trial(NamedTuple):
    corpus: str  # The speaker's folder's name, up to its last dash.
    in_a_room: bool
    untaught: ClipResult
    taught: ClipResult

    @property
    def is_code(self) -> bool:
        return self.taught.clip.expect.isdecimal()

    @property
    def is_other_word(self) -> bool:
        return self.taught.clip.expect == NO_GUESS


class _Row(NamedTuple):
    title: str
    trials: Sequence[_Trial]
    counted: str  # A field of `ClipResult`.
    target: str = ""

    def counts(self) -> dict[str, int]:
        return {
            "untaught": sum(getattr(each.untaught, self.counted) for each in self.trials),
            "taught": sum(getattr(each.taught, self.counted) for each in self.trials),
            "of": len(self.trials),
        }


class _Timed:
    """A recogniser that notes how long each of its readings took."""

    def __init__(self, inner: Recogniser) -> None:
        self._inner, self.features, self.prepare = inner, features_of(inner), inner.prepare
        self.seconds: list[float] = []

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        start = time.perf_counter()
        reading = self._inner.read(speech, situation)
        self.seconds.append(time.perf_counter() - start)
        return reading


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="a folder for each speaker, with teach and hear")
    parser.add_argument(
        "--rooms", type=Path, help="has the folder responses; by default, rooms beside the folder"
    )
    parser.add_argument("--speaker", action="append", help="take only this one; may be repeated")
    parser.add_argument("--recogniser", choices=OFFLINE)
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder.resolve()
    found = (each for each in (folder, *sorted(folder.glob("*"))) if (each / "teach").is_dir())
    if not (speakers := [s for s in found if s.name in (arguments.speaker or [s.name])]):
        raise UsageError(f"{folder} has no such speaker, with the folders teach and hear")
    rooms = _rooms(arguments.rooms or folder.parent / "rooms")
    untaught = named_recogniser(arguments.recogniser)
    within = _Timed(untaught)
    recogniser = TaughtRecogniser(within)
    whole, places, trials = _Timed(recogniser), cycle(rooms), list[_Trial]()
    for speaker in speakers:
        print_lines([f"Measuring {speaker.name}."], sys.stderr)
        corpus = speaker.name.rpartition("-")[0] or speaker.name
        lesson = read_lesson(speaker / "teach", lambda name, why: warn(f"{name}: {why}"))
        takes, clips = [take for _, take in lesson], read_manifest(speaker / "hear")
        voice = _teach(recogniser, takes)
        for clip in clips:
            sound = clip.samples()
            trials.append(_Trial(corpus, False, *_hear(clip, sound, untaught, whole, voice)))
        if rooms:
            taught_at, heard_at = next(places)
            voice = _teach(recogniser, list(_retaken(takes, taught_at)))
            for clip in (each for each in clips if each.expect.isdecimal()):
                sound = _from_afar(clip.samples(), heard_at)
                trials.append(_Trial(corpus, True, *_hear(clip, sound, untaught, whole, voice)))
    added = np.quantile(np.subtract(whole.seconds, within.seconds) * 1000, (0.5, 0.95)).round()
    rows = [row for row in _rows(trials) if row.trials]
    if arguments.json:
        print(json.dumps({row.title: row.counts() for row in rows} | {"added_ms": added.tolist()}))
    else:
        time_added = "Time added to an answer: median {:.0f} ms, 95th percentile {:.0f} ms."
        print_lines([*map(_line, rows), f"{time_added.format(*added)} Target: 100 ms."])
    return 0


def _rooms(folder: Path) -> list[tuple[Samples, Samples]]:
    """Pairs of places in one room. A response is named for its room, then a dash and the place."""
    paths = sorted(folder.glob("responses/*.flac"))
    pairs = [
        (read_recording(first), read_recording(second))
        for first in paths
        for second in paths
        if first != second and first.stem.partition("-")[0] == second.stem.partition("-")[0]
    ]
    if not pairs:
        warn(f"the rows for rooms are left out, as {folder} has no two responses of one room")
    return pairs[::3] + pairs[1::3] + pairs[2::3]  # So that a few speakers meet several rooms.


def _teach(recogniser: TaughtRecogniser, takes: Sequence[Take]) -> TaughtVoice:
    """Learn the takes, leaving out the odd ones, as `voicemind teach` does."""
    odd = [takes[index] for index in recogniser.check(TaughtVoice(tuple(takes))).odd]
    recogniser.learn(voice := TaughtVoice(without_odd(takes, odd)))
    return voice


def _retaken(takes: Sequence[Take], response: Samples) -> Iterator[Take]:
    for take in takes:
        for heard in takes_in(_from_afar(from_pcm(take.sound), response)):
            yield replace_fields(heard, words=take.words)


def _from_afar(sound: Samples, response: Samples) -> Samples:
    heard = np.pad(in_room(sound, response), RATE // 2)
    hiss = np.random.default_rng(len(sound)).normal(0, _HISS, len(heard))
    return np.asarray((heard + hiss) * _LEVEL, np.float32)


def _hear(
    clip: Clip, sound: Samples, untaught: Recogniser, taught: Recogniser, voice: TaughtVoice
) -> tuple[ClipResult, ClipResult]:
    situation = replace(clip.situation, any_sound=voice.has_unvoiced_word)
    before = judged(clip, hear_recording(sound, untaught, clip.situation))
    return before, judged(clip, hear_recording(sound, taught, situation))


def _rows(trials: Sequence[_Trial]) -> Iterator[_Row]:
    near = [each for each in trials if not each.in_a_room]
    for corpus in dict.fromkeys(each.corpus for each in trials):
        codes = [each for each in trials if each.corpus == corpus and each.is_code]
        for in_a_room, place, targets in (
            (False, "", _CODE_TARGETS),
            (True, ", taught and heard in different places of a room", _ROOM_TARGETS),
        ):
            chosen = [each for each in codes if each.in_a_room is in_a_room]
            title = f"Codes by {corpus} speakers{place}, right at once"
            yield _Row(title, chosen, "right_at_once", targets.get(corpus, ""))
    for_the_game = [each for each in trials if not each.is_other_word]
    answers = [each for each in for_the_game if not each.is_code]
    others = [each for each in near if each.is_other_word]
    yield _Row("Taught words alone, right at once", answers, "right_at_once")
    yield _Row("Accepted and wrong", for_the_game, "wrongly_accepted", "at most 0.5%")
    yield _Row("The same speakers' other words, accepted", others, "accepted", "at most 3%")
    yield _Row("The same speakers' other words, asked about", others, "asked")


def _line(row: _Row) -> str:
    untaught, taught, total = row.counts().values()
    target = f" Target: {row.target}." if row.target else ""
    shares = f"{taught / total:.1%}, {taught} of {total}. Untaught: {untaught / total:.1%}."
    return f"{row.title}: {shares}{target}"

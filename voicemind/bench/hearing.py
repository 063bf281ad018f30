"""Measure each recogniser on a folder of labelled clips, beside SpeechRecognition's Sphinx."""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples, to_pcm
from voicemind.bench.corpus import (
    CLEAR_GROUPS,
    CORRECTED,
    EVERYDAY,
    MANUAL,
    NO_GUESS,
    NOISE,
    Clip,
    Damage,
    read_manifest,
)
from voicemind.bench.hearing_measures import ClipResult, Measure, measures
from voicemind.cli.arguments import add_language
from voicemind.cli.hear import outcome, verdict_on
from voicemind.cli.printing import print_lines
from voicemind.cli.recognisers import OFFLINE, USUAL, named_recogniser
from voicemind.dialogue.intents import Unusable, plain
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Reading, Verdict
from voicemind.hearing.meanings import spoken_meaning
from voicemind.hearing.recordings import hear_recording
from voicemind.settings import SOURCE_LANGUAGE

_BASELINE = "baseline"
_PROGRESS_SECONDS = 15


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="holds the clips and their manifest.tsv")
    parser.add_argument(
        "--recogniser",
        choices=(_BASELINE, *OFFLINE),
        action="append",
        help="measure only this one; may be repeated",
    )
    parser.add_argument(
        "--every", type=int, default=1, metavar="N", help="take one clip in N, for a quick look"
    )
    parser.add_argument(
        "--held-out", action="store_true", help="take only the speakers that were not tuned on"
    )
    add_language(parser, SOURCE_LANGUAGE)
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")


def run(arguments: argparse.Namespace) -> int:
    everything = [
        replace(clip, language=arguments.language) for clip in read_manifest(arguments.folder)
    ]
    noises = [clip.samples() for clip in everything if clip.group == NOISE]
    step = max(arguments.every, 1)
    clips = [clip for n, clip in enumerate(everything) if n % step == 0 or clip.group == NOISE]
    clips = [clip for clip in clips if clip.held_out or not arguments.held_out]
    rows, by_recogniser = list(measures(everything)), {}
    for name in arguments.recogniser or (_BASELINE, *USUAL):
        results = list(_hear_all(name, clips, noises))
        by_recogniser[name] = {row.title: _counts(row, results) for row in rows}
        if not arguments.json:
            print_lines(_report(name, rows, results))
    if arguments.json:
        print(json.dumps(by_recogniser))
    return 0


def judged(
    clip: Clip, readings: Sequence[Reading], damage: Damage = Damage.NONE, seconds: float = 0
) -> ClipResult:
    """Each utterance counts by itself for a wrong acceptance, unless it is one to be corrected."""
    situation = clip.situation
    meant = [reading for reading in readings if reading.verdict is not Verdict.IGNORE]
    whole = outcome(meant, situation)
    # At a set moment a code may be short or illegal. It is still heard rightly, though not played.
    is_set_code = clip.moment and clip.expect.isdecimal()
    if clip.group in (MANUAL, EVERYDAY) or (is_set_code and clip.group != CORRECTED):
        wanted = clip.meaning
        right = [plain(reading.intent) for reading in meant[-1:]] == [wanted]
        done = [plain(each.intent) for each in meant if verdict_on(each) is Verdict.ACCEPT]
        at_once, accepted, wrong = done == [wanted], bool(done), bool(set(done) - {wanted})
    else:
        expected = None if clip.group == CORRECTED and clip.expect == NO_GUESS else clip.expect
        right = expected in (whole.guess, whole.command) if expected else not whole.guess
        parts = [whole] if clip.group == CORRECTED else [outcome([r], situation) for r in meant]
        taken = {part.guess or part.command for part in parts if part.verdict is Verdict.ACCEPT}
        at_once, accepted = right and whole.verdict is Verdict.ACCEPT, bool(taken)
        wrong = bool(taken - {expected}) and (clip.group != CORRECTED or bool(whole.guess))
    return ClipResult(
        clip,
        damage,
        seconds,
        right_at_once=right and at_once,
        right_if_asked=right,
        wrongly_accepted=wrong,
        accepted=accepted,
        asked=bool(meant) and not accepted,
        cued=not meant and any(reading.text for reading in readings),
    )


def baseline_text(samples: Samples, rate: int) -> str:
    """What SpeechRecognition's own `recognize_sphinx` makes of this sound."""
    import speech_recognition

    try:
        audio = speech_recognition.AudioData(to_pcm(samples), rate, 2)
        return str(speech_recognition.Recognizer().recognize_sphinx(audio))
    except speech_recognition.UnknownValueError:
        return ""


def _baseline(samples: Samples, situation: Situation) -> list[Reading]:
    text = baseline_text(samples, RATE)
    intent = spoken_meaning(text, situation) if text else Unusable.UNKNOWN
    return [] if isinstance(intent, Unusable) else [Reading(Verdict.ACCEPT, intent, text)]


def _hear_all(name: str, clips: Sequence[Clip], noises: Sequence[Samples]) -> Iterator[ClipResult]:
    recogniser = None if name == _BASELINE else named_recogniser(name)
    work = [(clip, Damage.NONE) for clip in clips]
    work += [(clip, Damage.NOISE) for clip in clips if noises and clip.group in CLEAR_GROUPS]
    work += [(clip, Damage.CUT_ONSET) for clip in clips if clip.group in CLEAR_GROUPS]
    work.sort(key=lambda job: job[0].situation.rules.length)  # As in play, the rules seldom change.
    last_printed = -float("inf")
    for count, (clip, damage) in enumerate(work, 1):
        if time.monotonic() - last_printed > _PROGRESS_SECONDS:
            last_printed = time.monotonic()
            print_lines([f"Measuring {name}: clip {count} of {len(work)}."], sys.stderr)
        samples = clip.damaged(damage, noises)
        start = time.perf_counter()
        if recogniser:
            readings = hear_recording(samples, recogniser, clip.situation)
        else:
            readings = _baseline(samples, clip.situation)
        yield judged(clip, readings, damage, time.perf_counter() - start)


def _counts(row: Measure, results: Sequence[ClipResult]) -> dict[str, tuple[int, int]]:
    held = [result for result in results if result.clip.held_out]
    return {"all": row.count(results), "held_out": row.count(held)}


def _report(name: str, rows: Sequence[Measure], results: Sequence[ClipResult]) -> Iterator[str]:
    yield f"{name.capitalize()}:"
    for row in rows:
        (hits, total), (held_hits, held_total) = _counts(row, results).values()
        if total:
            yield (
                f"{row.title}: {hits / total:.1%}, {hits} of {total}."
                + f" Held-out speakers: {held_hits} of {held_total}." * (0 < held_total < total)
                + f" Target: {row.target}." * (bool(row.target) and name == "whisper")
            )
    if spoken := [result.seconds for result in results if result.clip.group != NOISE]:
        yield f"Median time for a clip: {np.median(spoken) * 1000:.0f} ms."

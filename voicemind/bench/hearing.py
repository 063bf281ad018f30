"""Measure each recogniser on a folder of labelled clips, beside SpeechRecognition's Sphinx."""

import argparse
import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicemind.audio.samples import Samples, to_pcm
from voicemind.bench.corpus import (
    CHATTER,
    CLEAR_GROUPS,
    CORRECTED,
    EVERYDAY,
    HARD_GROUPS,
    MANUAL,
    NO_GUESS,
    NOISE,
    NOISE_DECIBELS,
    TALK,
    Clip,
    read_manifest,
)
from voicemind.cli.hear import outcome, verdict_on
from voicemind.cli.printing import print_lines
from voicemind.cli.recognisers import OFFLINE, named_recogniser
from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.situation import Situation
from voicemind.hearing.activity import RATE
from voicemind.hearing.recogniser import Reading, Verdict
from voicemind.hearing.recordings import hear_recording
from voicemind.hearing.transcripts import plain
from voicemind.language.understand import understand_exactly
from voicemind.language.vocabulary import spoken_meaning

_BASELINE = "baseline"
_PROGRESS_SECONDS = 15


@dataclass(frozen=True)
class ClipResult:
    clip: Clip
    noisy: bool
    seconds: float
    right_at_once: bool
    right_if_asked: bool
    wrongly_accepted: bool
    accepted: bool
    asked: bool
    cued: bool  # The game would sound its cue for words that it missed.


@dataclass(frozen=True)
class _Measure:
    title: str
    groups: tuple[str, ...]
    counts: Callable[[ClipResult], bool]
    targets: tuple[str, str]  # For sphinx and for whisper.
    noisy: bool = False


_CLEAR, _HARD = "Adult, grouped and word clips", "Child and joined clips"
_NOISY = f"The same in noise at {NOISE_DECIBELS} dB"
_SPOKEN = CLEAR_GROUPS + HARD_GROUPS
# fmt: off
_MEASURES = (
    _Measure(f"{_CLEAR}, right at once", CLEAR_GROUPS, lambda r: r.right_at_once, ("90%", "97%")),
    _Measure(f"{_NOISY}, right at once", CLEAR_GROUPS, lambda r: r.right_at_once,
             ("", "90%"), True),
    _Measure(f"{_NOISY}, accepted and wrong", CLEAR_GROUPS, lambda r: r.wrongly_accepted,
             ("", ""), True),
    _Measure(f"{_HARD}, right at once", HARD_GROUPS, lambda r: r.right_at_once, ("", "75%")),
    _Measure(f"{_HARD}, right at once or after a yes", HARD_GROUPS, lambda r: r.right_if_asked,
             ("", "")),
    _Measure("All of these clean, accepted and wrong", _SPOKEN, lambda r: r.wrongly_accepted,
             ("at most 1%", "at most 0.5%")),
    _Measure("Chatter, accepted", (CHATTER,), lambda r: r.accepted, ("under 0.5%", "under 0.5%")),
    _Measure("Chatter, asked about", (CHATTER,), lambda r: r.asked, ("under 5%", "under 5%")),
    _Measure("Chatter, given a cue", (CHATTER,), lambda r: r.cued, ("", "")),
    _Measure("Talk across a room, accepted", (TALK,), lambda r: r.accepted,
             ("under 0.5%", "under 0.5%")),
    _Measure("Talk across a room, asked about", (TALK,), lambda r: r.asked,
             ("under 5%", "under 5%")),
    _Measure("Talk across a room, given a cue", (TALK,), lambda r: r.cued, ("", "")),
    _Measure("Noise alone, accepted or asked about", (NOISE,), lambda r: r.accepted or r.asked,
             ("none", "none")),
    _Measure("Noise alone, given a cue", (NOISE,), lambda r: r.cued, ("none", "none")),
    _Measure("Everyday phrases, right at once", (EVERYDAY,), lambda r: r.right_at_once, ("", "")),
    _Measure("Everyday phrases, right at once or after a yes", (EVERYDAY,),
             lambda r: r.right_if_asked, ("", "80%")),
    _Measure("Everyday phrases, accepted and wrong", (EVERYDAY,), lambda r: r.wrongly_accepted,
             ("", "")),
    _Measure("Everyday phrases, met with silence", (EVERYDAY,),
             lambda r: not (r.accepted or r.asked or r.cued), ("", "")),
    _Measure("The manual's phrases, right at once", (MANUAL,), lambda r: r.right_at_once,
             ("", "97%")),
    _Measure("The manual's phrases, right at once or after a yes", (MANUAL,),
             lambda r: r.right_if_asked, ("", "")),
    _Measure("The manual's phrases, accepted and wrong", (MANUAL,), lambda r: r.wrongly_accepted,
             ("", "")),
    _Measure("Corrected or broken-off guesses, played as the wrong code", (CORRECTED,),
             lambda r: r.wrongly_accepted, ("none", "none")),
    _Measure("Corrected or broken-off guesses, right at once or after a yes", (CORRECTED,),
             lambda r: r.right_if_asked, ("", "")),
)
# fmt: on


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
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")


def run(arguments: argparse.Namespace) -> int:
    everything = read_manifest(arguments.folder)
    noises = [clip.samples() for clip in everything if clip.group == NOISE]
    step = max(arguments.every, 1)
    clips = [clip for n, clip in enumerate(everything) if n % step == 0 or clip.group == NOISE]
    by_recogniser = {}
    for name in arguments.recogniser or (_BASELINE, *OFFLINE):
        by_recogniser[name] = results = list(_hear_all(name, clips, noises))
        if not arguments.json:
            print_lines(_report(name, results))
    if arguments.json:
        print(json.dumps({name: _all_counts(results) for name, results in by_recogniser.items()}))
    return 0


def judged(clip: Clip, readings: Sequence[Reading], noisy: bool, seconds: float) -> ClipResult:
    """Each utterance counts by itself for a wrong acceptance, unless it is one to be corrected."""
    situation = clip.situation
    meant = [reading for reading in readings if reading.verdict is not Verdict.IGNORE]
    whole = outcome(meant, situation)
    if clip.group in (MANUAL, EVERYDAY):
        wanted = spoken_meaning(clip.expect, situation)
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
        noisy,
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
    usable = text and not isinstance(understand_exactly(text, situation), Unusable)
    return [Reading(Verdict.ACCEPT, understand_exactly(text, situation), text)] if usable else []


def _hear_all(name: str, clips: Sequence[Clip], noises: Sequence[Samples]) -> Iterator[ClipResult]:
    recogniser = None if name == _BASELINE else named_recogniser(name)
    work = [(clip, False) for clip in clips]
    work += [(clip, True) for clip in clips if noises and clip.group in CLEAR_GROUPS]
    work.sort(key=lambda job: job[0].situation.rules.length)  # As in play, the rules seldom change.
    last_printed = -float("inf")
    for count, (clip, noisy) in enumerate(work, 1):
        if time.monotonic() - last_printed > _PROGRESS_SECONDS:
            last_printed = time.monotonic()
            print_lines([f"Measuring {name}: clip {count} of {len(work)}."], sys.stderr)
        samples = clip.in_noise(noises) if noisy else clip.samples()
        start = time.perf_counter()
        if recogniser:
            readings = hear_recording(samples, recogniser, clip.situation)
        else:
            readings = _baseline(samples, clip.situation)
        yield judged(clip, readings, noisy, time.perf_counter() - start)


def _count(measure: _Measure, results: Sequence[ClipResult]) -> tuple[int, int]:
    chosen = [r for r in results if r.clip.group in measure.groups and r.noisy == measure.noisy]
    return sum(map(measure.counts, chosen)), len(chosen)


def _all_counts(results: Sequence[ClipResult]) -> dict[str, dict[str, tuple[int, int]]]:
    held = [result for result in results if result.clip.held_out]
    return {m.title: {"all": _count(m, results), "held_out": _count(m, held)} for m in _MEASURES}


def _report(name: str, results: Sequence[ClipResult]) -> Iterator[str]:
    yield f"{name.capitalize()}:"
    for measure, counts in zip(_MEASURES, _all_counts(results).values(), strict=True):
        (hits, total), (held_hits, held_total) = counts["all"], counts["held_out"]
        if total:
            target = dict(zip(("sphinx", "whisper"), measure.targets, strict=True)).get(name)
            yield (
                f"{measure.title}: {hits / total:.1%}, {hits} of {total}."
                + (f" Held-out speakers: {held_hits} of {held_total}." if held_total else "")
                + (f" Target: {target}." if target else "")
            )
    if spoken := [result.seconds for result in results if result.clip.group != NOISE]:
        yield f"Median time for a clip: {np.median(spoken) * 1000:.0f} ms."

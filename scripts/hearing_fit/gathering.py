"""Gathers Whisper's evidence on labelled speech, for the confidence to be fitted on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from hearing_fit.distortion import Dry, distorted, in_scene, scrap_of
from hearing_fit.speakers import FITTED_FOLDS, VOICE_SHARES, VOICES, voice_fold
from hearing_fit.texts import Phrase
from hearing_fit.voices import spoken
from voicemind.audio.frames import RATE, whole_frames
from voicemind.audio.samples import Samples
from voicemind.bench.corpus import MOMENTS, Clip
from voicemind.core.rules import LENGTHS
from voicemind.dialogue.intents import Intent, Unusable, plain
from voicemind.dialogue.situation import Situation
from voicemind.hearing.activity import VoiceDetector
from voicemind.hearing.engines.whisper.engine import WhisperModel
from voicemind.hearing.engines.whisper.evidence import Evidence, Look
from voicemind.hearing.engines.whisper.looks import EvidenceGatherer
from voicemind.hearing.engines.whisper.tuning import Tuning
from voicemind.hearing.meanings import spoken_meaning
from voicemind.hearing.transcripts import transcript_meaning
from voicemind.hearing.utterances import UtteranceFinder

_CLOSING_PAUSE, _LONGEST_SECONDS = 1.2, 8.0
_OTHER_LENGTH = 0.1  # The share of codes that are heard in a game of another length.
_WITH_MARGINS = 0.25  # The share that are cut wider, as a piece of a code is read again.
_SCRAPS, _SCRAP_SECONDS = 400, 1.8
_COMMAND_PAUSE, _CUT_AT_WILL = 0.4, 0.2
_PLAIN_SCORE, _PLAIN_MARGIN = -1.0, 5.0


class Task(NamedTuple):
    group: str
    name: str
    fold: int
    situation: Situation
    wanted: Intent
    speech: Samples

    @property
    def is_real_talk(self) -> bool:
        """Not the synthetic kind, which borrows the game's words on purpose."""
        return self.wanted is Unusable.UNKNOWN and Path(self.name).is_file()


class Case(NamedTuple):
    task: Task  # Without its sound.
    evidence: Evidence


def clip_tasks(clips: Sequence[Clip], backgrounds: Sequence[Samples]) -> Iterator[Task]:
    """Each utterance of each clip. Children and chatter are scarce, so they come twice."""
    random, sounds = Random(1), np.random.default_rng(1)
    for clip in clips:
        situation = replace(clip.situation, asking=random.random() < 0.7)
        length = situation.rules.length + random.choice((-1, 1))
        if random.random() < _OTHER_LENGTH and length in LENGTHS:
            situation = replace(situation, rules=replace(situation.rules, length=length))
        if not clip.expect.isdecimal():
            situation = replace(situation, asking=True)
        wanted = spoken_meaning(clip.said, situation) if clip.expect != "-" else Unusable.UNKNOWN
        task = Task(clip.group, str(clip.path), clip.fold, situation, wanted, clip.samples())
        yield from (task._replace(speech=speech) for speech in _utterances(task.speech, random))
        if clip.group in ("child", "chatter", "word"):
            again = distorted(task.speech, backgrounds, sounds, 0.3)
            yield task._replace(group=f"{clip.group}, distorted", speech=again)


def phrase_tasks(phrases: Sequence[Phrase], backgrounds: Sequence[Samples]) -> Iterator[Task]:
    random, sounds = Random(2), np.random.default_rng(2)
    for phrase in phrases:
        (voice,) = random.choices(VOICES, VOICE_SHARES)
        situation = MOMENTS[phrase.moment]
        wanted = meaning_of(phrase.text, situation)
        speech = distorted(spoken(phrase.text, voice), backgrounds, sounds, 0.15)
        yield Task(phrase.group, phrase.text, voice_fold(voice), situation, wanted, speech)


def scrap_tasks(backgrounds: Sequence[Samples]) -> Iterator[Task]:
    """A bark, a cry or a syllable of the radio, which can sound much like "no" or "stop"."""
    for fold, scrap in zip(cycle(FITTED_FOLDS), islice(_scraps(backgrounds), _SCRAPS)):
        yield Task("scraps", "", fold, MOMENTS["question"], Unusable.UNKNOWN, scrap)


def _scraps(backgrounds: Sequence[Samples]) -> Iterator[Samples]:
    """Some are cut out at will, and some as the endpointer cuts a sound that has just begun."""
    random, sounds = Random(3), np.random.default_rng(3)
    for sound in cycle(backgrounds):
        if random.random() < _CUT_AT_WILL and (scrap := scrap_of(sound, 0.9, sounds)).any():
            yield distorted(scrap, (), sounds, 0)
        stretch = np.resize(np.roll(sound, random.randrange(len(sound))), 4 * RATE)
        heard = in_scene(Dry(stretch, float(sound.std())), (), sounds)
        found = _utterances(heard, random, _COMMAND_PAUSE)
        yield from islice((each for each in found if len(each) < _SCRAP_SECONDS * RATE), 1)


def meaning_of(text: str, situation: Situation) -> Intent:
    """What a perfect transcript would come to. Whether that is right is the language's affair."""
    intent = plain(transcript_meaning(" ".join(re.findall(r"[\w']+", text.lower())), situation))
    return Unusable.UNKNOWN if isinstance(intent, Unusable) else intent


def cases(folder: Path, tasks: Sequence[Task], tuning: Tuning | None) -> list[Case]:
    model = WhisperModel(folder, tuning)
    in_order = sorted(tasks, key=lambda task: repr(task.situation))  # A vocabulary is slow to make.
    return [_case(task, model) for task in in_order]


def _case(task: Task, model: WhisperModel) -> Case:
    gatherer = EvidenceGatherer(model, task.speech, task.situation)
    scores = sorted((score for _, score in gatherer.evidence.looks[Look.FIRST]), reverse=True)
    best, second = [*scores, -np.inf, -np.inf][:2]
    if best < _PLAIN_SCORE or best - second < _PLAIN_MARGIN:  # Otherwise play would stop here too.
        gatherer.transcribe()
        gatherer.look_again()
    return Case(task._replace(speech=task.speech[:0]), gatherer.evidence)


def _utterances(sound: Samples, random: Random, pause: float = _CLOSING_PAUSE) -> Iterator[Samples]:
    detector, finder = VoiceDetector(), UtteranceFinder()
    detector.learn_room(sound)
    frames = whole_frames(sound)
    for count, samples in enumerate(frames, 1):
        finder.add(detector.classify(samples))
        too_long = finder.seconds > _LONGEST_SECONDS
        if finder.open and (finder.pause >= pause or too_long or count == len(frames)):
            if not too_long:
                wider = finder.with_margins() if random.random() < _WITH_MARGINS else None
                yield finder.speech() if wider is None else wider
            finder.close(was_talk=too_long)

"""Fit the weights with which `hearing.weighing` judges an engine, and write them in weights.json.

Each folder is one of those that `voicemind bench hearing` takes. docs/hearing.md names the ones
behind the weights that ship.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from voicemind.audio.frames import RATE, whole_frames
from voicemind.audio.samples import Samples
from voicemind.bench.corpus import CORRECTED, EVERYDAY, MANUAL, NO_GUESS, Clip, read_manifest
from voicemind.dialogue.intents import Intent, Unusable, plain
from voicemind.hearing import weighing
from voicemind.hearing.activity import VoiceDetector
from voicemind.hearing.engine import Engine
from voicemind.hearing.engines.parakeet.engine import Parakeet
from voicemind.hearing.engines.whisper.engine import WhisperModel
from voicemind.hearing.meanings import spoken_meaning
from voicemind.hearing.models import model_path, parakeet_path
from voicemind.hearing.nearest_voice import nearest_voice
from voicemind.hearing.utterances import UtteranceFinder
from voicemind.hearing.vocabulary import grammar
from voicemind.storage.folders import models_folder

_PAUSE, _PAUSE_IN_TALK, _LONGEST_SECONDS = 1.2, 0.4, 6.0
_NOISY = ("music", "home")  # Scenes whose other utterances are surely no speech.
_MOST_OF_TALK = 4  # Utterances from a clip that has nothing for the game.
_CLEAR = -1.0
_STEPS, _DECAY = 30, 0.3

Case = tuple[list[weighing.Candidate], int]  # The candidates, and which of them is right.


def utterances(clip: Clip) -> list[Samples]:
    """The loudest first. In a player's clip, that one is theirs."""
    sound, detector, finder = clip.samples(), VoiceDetector(), UtteranceFinder()
    detector.learn_room(sound)
    is_talk, frames, found = clip.expect == NO_GUESS, whole_frames(sound), []
    for count, samples in enumerate(frames, 1):
        finder.add(detector.classify(samples))
        is_over = finder.pause >= (_PAUSE_IN_TALK if is_talk else _PAUSE) or count == len(frames)
        if finder.open and (is_over or finder.seconds > _LONGEST_SECONDS * (2 - is_talk)):
            found.append((finder.peak, finder.speech()))
            finder.close()
    found.sort(key=lambda each: -each[0])
    return [
        speech for _, speech in found[: _MOST_OF_TALK if is_talk else 1 + (clip.group in _NOISY)]
    ]


def cases(clip: Clip, engine: Engine) -> Iterator[Case]:
    situation = clip.situation
    wanted: Intent = Unusable.UNKNOWN
    if clip.expect != NO_GUESS:
        is_plain = clip.group in (MANUAL, EVERYDAY) or clip.expect.isdecimal()
        wanted = spoken_meaning(clip.expect if is_plain else clip.said, situation)
    for speech in utterances(clip):
        for sound in (speech, nearest_voice(speech)):
            heard = engine.hear(sound, grammar(situation))
            found = weighing.candidates(heard, len(sound) / RATE, situation)
            meanings = [plain(each.intent) for each in found]
            right = meanings.index(wanted) if wanted in meanings else 0
            yield found, right
            if right and any(score > _CLEAR for _, score in heard.held):
                break  # In play, there would be no second look.
        wanted = Unusable.UNKNOWN


def fitted(examples: list[Case]) -> list[float]:
    """Logistic regression over each case's candidates, by Newton's method."""
    weights = np.zeros(len(examples[0][0][0].features))
    for _ in range(_STEPS):
        slope, curve = _DECAY * weights, _DECAY * np.eye(len(weights))
        for found, right in examples:
            rows = np.array([each.features for each in found], float)
            logits = rows @ weights - [each.prior_cost for each in found]
            chances = np.exp(logits - np.logaddexp.reduce(logits))
            apart = rows - chances @ rows
            slope, curve = slope - apart[right], curve + apart.T @ (apart * chances[:, None])
        weights -= np.linalg.solve(curve, slope) / 2
    return [round(weight, 3) for weight in weights.tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=("parakeet", "whisper"))
    parser.add_argument("folders", nargs="+", help="each as LANGUAGE:FOLDER")
    arguments, models = parser.parse_args(), models_folder()
    is_whisper = arguments.engine == "whisper"
    engine = (
        WhisperModel(model_path(models), None) if is_whisper else Parakeet(parakeet_path(models))
    )
    folders = (each.split(":", 1) for each in arguments.folders)
    clips = [
        replace(clip, language=code) for code, path in folders for clip in read_manifest(Path(path))
    ]
    clips.sort(key=lambda clip: repr(clip.situation))  # A vocabulary is slow to make.
    examples = [case for clip in clips if clip.group != CORRECTED for case in cases(clip, engine)]
    weights = json.loads(weighing.WEIGHTS.read_text(encoding="utf-8"))
    weights[arguments.engine] = fitted(examples)
    weighing.WEIGHTS.write_text(json.dumps(weights) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

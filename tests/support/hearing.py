"""Sound to hear, and recognisers to hear it with."""

import functools
import io
import shutil
import subprocess

import numpy as np
import pytest
import soundfile
from filelock import FileLock
from platformdirs import user_cache_path

from tests.support.shared import data_missing, shared
from voicemind.audio.frames import RATE, whole_frames
from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import RATE as VOICE_RATE
from voicemind.audio.samples import resampled
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.bench.corpus import read_manifest
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Circumstances, Reading, Verdict, decide
from voicemind.hearing.engines import load_engine
from voicemind.hearing.meanings import spoken_meaning
from voicemind.hearing.models import model_path
from voicemind.hearing.recogniser import SURE, Opinion
from voicemind.language.utterance import Digits, FreeText
from voicemind.online.models import DownloadError, fetch_model
from voicemind.settings import RecogniserName


def quiet(seconds, level=1e-4, seed=0):
    return np.random.default_rng(seed).normal(0, level, round(seconds * RATE)).astype(np.float32)


def vowel(seconds, pitch=140, level=0.2):
    """A buzz with a voice's harmonics."""
    time = np.arange(round(seconds * RATE)) / RATE
    buzz = sum(np.sin(2 * np.pi * pitch * n * time) / n for n in range(1, 12))
    return (level * buzz / 2).astype(np.float32)


def frames_of(*sounds):
    return whole_frames(np.concatenate(sounds))


@functools.cache
def synthesised(text, voice="en-us", speed=140, pitch=50):
    """Said by eSpeak, with a little of a quiet room on either side."""
    if not shutil.which("espeak-ng"):
        pytest.skip("needs espeak-ng")
    command = ["espeak-ng", "-v", voice, "-s", str(speed), "-p", str(pitch), "--stdout", text]
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return in_a_room(resampled(samples, rate, RATE))


def in_a_room(speech):
    padded = np.pad(speech * 0.5, RATE // 2)
    return padded + quiet(len(padded) / RATE)


def opinion_of(text, chance=SURE, second_look=None, asking=False):
    """What a recogniser gives for this text during a standard game."""
    intent = spoken_meaning(text, Situation(Rules(), asking=asking))
    return Opinion(intent, text, chance, second_look=second_look)


def reading_of(text, verdict=Verdict.ACCEPT, asking=False):
    """What `decide` gives for this text during a standard game."""
    return Reading(verdict, opinion_of(text, asking=asking).intent, text)


def decided(opinion, situation):
    """The reading of a clear voice in a quiet room."""
    return decide(opinion, Circumstances(), situation)


class Scripted:
    """A recogniser that gives these opinions in turn, and then keeps to the last."""

    def __init__(self, *opinions):
        self._opinions = list(opinions) or [Opinion()]
        self.heard = []

    def prepare(self, situation):
        pass

    def learn(self, voice):
        pass

    def close(self):
        pass

    def read(self, speech, situation):
        self.heard.append(speech)
        opinion = self._opinions[min(len(self.heard), len(self._opinions)) - 1]
        if isinstance(opinion, Exception):
            raise opinion
        return opinion


@functools.cache
def whisper_models():
    """A models folder that holds the hub's model, kept from one run to the next."""
    models = user_cache_path("voicemind-tests", ensure_exists=True)
    with FileLock(models / "lock"):
        if not model_path(models).is_dir():
            try:
                fetch_model(models, lambda share: None, lambda: False)
            except DownloadError as error:
                data_missing(f"needs Whisper's model, but {error}")
    return models


def install_whisper(home):
    """So that a game in this home folder hears with it, as one does after set-up."""
    (home / "models").mkdir(parents=True)
    model_path(home / "models").symlink_to(model_path(whisper_models()))


@functools.cache
def loaded(name):
    return load_engine(RecogniserName(name), whisper_models() if name == "whisper" else None, "")


def recorded(text, rate=160):
    """Said by the game's own recorded voice, which is clearer than eSpeak."""
    part = Digits(text) if text.isdigit() else FreeText(text)
    return in_a_room(resampled(RecordedVoice().speak(Sentence((part,)), rate), VOICE_RATE, RATE))


def saved(path, samples, rate=RATE):
    soundfile.write(path, samples, rate)
    return path


def spoken_clips(*groups):
    return [clip for clip in read_manifest(shared("voices")) if clip.group in groups]

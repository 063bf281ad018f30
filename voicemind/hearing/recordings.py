"""Hears a recording through the same detector, utterance finder and thresholds as a microphone."""

from pathlib import Path

import numpy as np

from voicemind.audio.samples import Samples, resampled
from voicemind.dialogue.situation import Situation
from voicemind.hearing.activity import RATE, VoiceDetector, whole_frames
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.recogniser import Reading, Recogniser

LONGEST_MINUTES = 10
_HIGHEST_RATE = 384_000
_LOWEST_RATE = 4_000
_BLOCK = 1 << 16


class RecordingError(Exception):
    """A file that cannot be heard. The message names the cause."""


def read_recording(path: Path) -> Samples:
    """A WAV, FLAC or AIFF file as mono sound at the ears' rate."""
    import soundfile
    import soxr

    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            rate = sound.samplerate
            if not _LOWEST_RATE <= rate <= _HIGHEST_RATE:
                raise RecordingError(f"its rate of {rate} Hz cannot hold speech")
            if sound.frames > LONGEST_MINUTES * 60 * rate:
                raise RecordingError(f"it is longer than {LONGEST_MINUTES} minutes")
            blocks, resampler = [], soxr.ResampleStream(rate, RATE, 1)
            while len(block := sound.read(_BLOCK, dtype="float32", always_2d=True)):
                mono = np.nan_to_num(block).clip(-4, 4).mean(axis=1)
                blocks.append(mono if rate == RATE else resampler.resample_chunk(mono))
    except OSError as error:
        raise RecordingError((error.strerror or str(error)).lower()) from error
    except soundfile.SoundFileError as error:
        raise RecordingError("it is not a whole WAV, FLAC or AIFF file") from error
    if not blocks:
        raise RecordingError("it holds no sound")
    return np.concatenate([*blocks, resampler.resample_chunk(mono[:0], last=True)])


def hear_recording(
    samples: Samples, recogniser: Recogniser, situation: Situation, rate: int = RATE
) -> list[Reading]:
    """The reading of each utterance in a recording."""
    samples = resampled(samples, rate, RATE)
    detector, ear = VoiceDetector(), Endpointer(recogniser, situation)
    detector.learn_room(samples)
    frames = whole_frames(samples)
    readings = [reading for frame in frames if (reading := ear.hear(detector.classify(frame)))]
    return [*readings, ear.finish()] if ear.finder.open else readings

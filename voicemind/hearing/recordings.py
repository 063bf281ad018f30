"""Hears a recording through the same endpointer and thresholds as a microphone."""

from dataclasses import replace

from voicemind.audio.activity import VoiceDetector
from voicemind.audio.frames import RATE, whole_frames
from voicemind.audio.samples import Samples, resampled
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Reading, Verdict
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.recogniser import Recogniser


def hear_recording(
    samples: Samples,
    recogniser: Recogniser,
    situation: Situation,
    rate: int = RATE,
    patience: int = 1,
) -> list[Reading]:
    """The reading of each utterance in a recording."""
    samples = resampled(samples, rate, RATE)
    detector, endpointer = VoiceDetector(), Endpointer(recogniser, situation)
    detector.learn_room(samples)
    endpointer.patience = patience
    readings = []
    for frame in map(detector.classify, whole_frames(samples)):
        if reading := endpointer.hear(frame):
            readings.append(reading)
            if reading.verdict is not Verdict.IGNORE and isinstance(reading.intent, Guess):
                endpointer.situation = replace(situation, asking=True)  # It is being read back.
    return [*readings, endpointer.finish()] if endpointer.finder.open else readings

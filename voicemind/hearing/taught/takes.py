"""Makes an utterance, from the microphone or a file, into a take."""

from voicemind.audio.activity import VoiceDetector
from voicemind.audio.frames import frame_count, whole_frames
from voicemind.audio.samples import Samples, to_pcm
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.taught_voice import Take
from voicemind.hearing.recogniser import SURE, Opinion
from voicemind.hearing.recordings import hear_recording

_VOICE = frame_count(0.08)  # A word with less than this might not be noticed as speech.


def take_of(speech: Samples, words: tuple[str, ...]) -> Take:
    detector = VoiceDetector()
    detector.learn_room(speech)
    voiced = sum(detector.classify(frame).voiced for frame in whole_frames(speech))
    return Take(words, to_pcm(speech), voiced >= _VOICE)


def as_opinion(take: Take) -> Opinion:
    return Opinion(take, "a take", SURE, take=take)


def takes_in(recording: Samples) -> list[Take]:
    """Each utterance, cut as a microphone's would be. With no voice in it, each sound."""
    for any_sound in (False, True):
        situation = Situation(Rules(), Stage.TEACHING, any_sound=any_sound)
        readings = hear_recording(recording, _Recorder(), situation)
        if takes := [reading.intent for reading in readings if isinstance(reading.intent, Take)]:
            return takes
    return []


class _Recorder:
    """A recogniser that only keeps the sound."""

    def prepare(self, situation: Situation) -> None:
        pass

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        return as_opinion(take_of(speech, ()))

"""What is heard when no voice speaks the player's language: the pack's own few recordings."""

import time

from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import RATE, Samples, UnreadableSoundError, decoded, silence
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.language.utterance import Words
from voicemind.packs import folders, load

MESSAGES = ("fault-no-voice", "no-voice-reminder")
SUFFIX = ".opus"
_SAME_ANSWER_SECONDS = 1.0  # A sentence so soon after a recording is part of the same answer.


class NoVoice:
    """The first answer is replaced by how to get a voice, and each later one by a reminder."""

    name = "recorded"

    def __init__(self, language: str) -> None:
        self._language, self._quiet_until = language, 0.0
        self._explained = False

    def speak(self, sentence: Sentence, rate: int) -> Samples:
        if time.monotonic() < self._quiet_until:
            return silence(0)
        message, self._explained = MESSAGES[self._explained], True
        try:
            samples = decoded((folders()[self._language] / (message + SUFFIX)).read_bytes())
        except (KeyError, OSError, UnreadableSoundError):  # The source language beats silence.
            samples = RecordedVoice().speak(Sentence((Words(load().text(message)),)), rate)
        self._quiet_until = time.monotonic() + len(samples) / RATE + _SAME_ANSWER_SECONDS
        return samples

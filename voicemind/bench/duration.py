"""How long an utterance takes to hear, worked out without a speaker."""

import contextlib

from voicemind.audio.cues import cue_sound
from voicemind.audio.phrasing import USUAL_RATE, Sentence, segments
from voicemind.audio.samples import RATE
from voicemind.audio.voices.fallback import Voices
from voicemind.audio.voices.voice import VoiceError
from voicemind.faults import Fault
from voicemind.language.utterance import Utterance
from voicemind.settings import Settings


def spoken_seconds(utterance: Utterance, settings: Settings) -> float:
    """From its first sound to its last, cues included, in the local voice of the settings.

    Raises `VoiceError` if that voice cannot speak, rather than timing another.
    """

    def refuse(report: Fault) -> None:
        raise VoiceError(f"the voice {settings.voice!r} is not available")

    start = end = 0.0
    with contextlib.closing(Voices(settings.voice, refuse, language=settings.language)) as voices:
        for segment in segments(utterance):
            if isinstance(segment, Sentence):
                rate = segment.rate or settings.rate
                length = len(voices.speak(segment, rate)) / RATE
                advance = length + segment.pause * USUAL_RATE / rate
            else:
                length = len(cue_sound(segment.cue)) / RATE if settings.cue_volume else 0.0
                advance = 0.0 if segment.under else length
            start, end = start + advance, max(end, start + length)
    return end

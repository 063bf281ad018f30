"""Holds a synthesiser to the rate that was asked for.

Engines differ on what a word a minute is, move in coarse steps, and stop short of either end of
our range. So each is timed on one passage, and what it cannot do itself is made up by stretching.
"""

from voicemind.audio.phrasing import CLAUSE_PAUSE, SENTENCE_PAUSE, USUAL_RATE, Sentence
from voicemind.audio.samples import RATE, Samples, levelled, trimmed
from voicemind.audio.voices.stretch import stretched
from voicemind.audio.voices.voice import Voice, VoiceError
from voicemind.language.utterance import Digits, Number

PASSAGE = "Listen carefully to each answer, and work out which digits belong in the secret code."
_ENGINE_RATES = range(80, 401)  # Beyond this, eSpeak slows down again and SAPI goes no faster.
_NEAR_ENOUGH = 0.03
_SHORT = 12  # Characters. Digits and letters are kept, so that key echo waits for no engine.
_KEPT = 100
_NUMBER_SECONDS = 0.27  # A word's time at the usual rate, less its share of the pauses.
_MOST_HURRY = 1.3


def passage_seconds(rate: int) -> float:
    """How long `PASSAGE` should take, leaving room for the pause that follows a sentence."""
    return (len(PASSAGE.split()) * 60 - SENTENCE_PAUSE * USUAL_RATE) / rate


def numbers_in_time(samples: Samples, sentence: Sentence, rate: int) -> Samples:
    """Every voice is slow on bare numbers, such as a code or a score. Bring them up to the rate."""
    words = len(sentence.text.split())
    worded = (p.text for p in sentence.parts if not isinstance(p, Digits | Number))
    if not sentence.brisk or words < 2 or any(map(str.isalnum, "".join(worded))):
        return samples
    due = (words * _NUMBER_SECONDS + sentence.text.count(",") * CLAUSE_PAUSE) * USUAL_RATE / rate
    return stretched(samples, min(max(len(samples) / RATE / due, 1), _MOST_HURRY))


class PacedVoice:
    def __init__(self, voice: Voice) -> None:
        self.name = voice.name
        self.close = voice.close
        self._voice = voice
        self._tunings: dict[int, tuple[int, float]] = {}
        self._kept: dict[tuple[str, int], Samples] = {}

    def speak(self, sentence: Sentence, rate: int) -> Samples:
        key = (sentence.text, rate)
        if key in self._kept:
            return self._kept[key]
        if rate not in self._tunings:
            self._tunings[rate] = self._tune(rate)
        asked, speed = self._tunings[rate]
        samples = levelled(stretched(trimmed(self._voice.render(sentence.text, asked)), speed))
        if len(sentence.text) <= _SHORT and not sentence.private:
            if len(self._kept) == _KEPT:
                self._kept.clear()
            self._kept[key] = samples
        return samples

    def _tune(self, rate: int) -> tuple[int, float]:
        """The rate to ask of the engine, and the speed at which to play what it gives."""
        asked = _within_reach(rate)
        speed = self._shortfall(asked, rate)
        if abs(speed - 1) > _NEAR_ENOUGH and _within_reach(asked * speed) != asked:
            asked = _within_reach(asked * speed)
            speed = self._shortfall(asked, rate)
        return asked, speed

    def _shortfall(self, asked: int, rate: int) -> float:
        seconds = len(trimmed(self._voice.render(PASSAGE, asked))) / RATE
        if seconds < 1:
            raise VoiceError("the voice makes no sound")
        return seconds / passage_seconds(rate)


def _within_reach(rate: float) -> int:
    return min(max(round(rate), _ENGINE_RATES[0]), _ENGINE_RATES[-1])

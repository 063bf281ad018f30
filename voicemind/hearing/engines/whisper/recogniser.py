"""The better recogniser: it takes `looks` until its `confidence` in one meaning is enough."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engines.whisper.confidence import Confidence, Ranking, is_playable
from voicemind.hearing.engines.whisper.looks import Looks, Model
from voicemind.hearing.engines.whisper.network import Floats
from voicemind.hearing.engines.whisper.tuning import Tuning
from voicemind.hearing.recogniser import Reading, Verdict


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = Model(folder, Tuning.shipped(folder))
        self._confidence = Confidence.shipped()

    def prepare(self, situation: Situation) -> None:
        self._model.search(situation)

    def read(self, speech: Samples, situation: Situation) -> Reading:
        looks, confidence = Looks(self._model, speech, situation), self._confidence
        ranking = confidence.ranked(looks.evidence)
        if not confidence.is_settled(ranking):
            looks.transcribe()
            ranking = confidence.ranked(looks.evidence)
        reading = self._reading(ranking, looks)
        if confidence.is_settled(ranking) or confidence.is_hopeless(ranking, reading):
            return reading
        return replace(reading, second_look=partial(self._look_again, looks, reading))

    def features(self, speech: Samples) -> Floats:
        return self._model.plain(speech).middle_layer

    def _look_again(self, looks: Looks, first: Reading) -> Reading:
        """A code that was worth a question still is, for as long as it stays the likeliest."""
        looks.look_again()
        ranking = self._confidence.ranked(looks.evidence)
        reading = self._reading(ranking, looks)
        if reading.verdict is Verdict.IGNORE and first.verdict is not Verdict.IGNORE and ranking:
            likeliest = ranking[0][1].intent
            if likeliest == first.intent and is_playable(likeliest, looks.evidence.situation):
                return replace(first, verdict=Verdict.CONFIRM)
        return reading

    def _reading(self, ranking: Ranking, looks: Looks) -> Reading:
        reading, fluent = self._confidence.reading(ranking, looks.evidence), looks.is_fluent
        if reading.verdict is Verdict.IGNORE:
            garbled = not fluent and looks.is_speech
        else:  # One short word of another language can pass for a command, but not for a code.
            garbled = not isinstance(reading.intent, Guess) and looks.is_foreign
        return replace(reading, fluent=fluent, garbled=garbled)

"""The better recogniser: it takes `looks` until its `confidence` in one meaning is enough."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engines.whisper.confidence import Confidence, Ranking, is_playable
from voicemind.hearing.engines.whisper.looks import EvidenceGatherer, WhisperModel
from voicemind.hearing.engines.whisper.network import Floats
from voicemind.hearing.engines.whisper.tuning import Tuning
from voicemind.hearing.recogniser import Reading, Verdict


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(folder, Tuning.shipped(folder))
        self._confidence = Confidence.shipped()

    def prepare(self, situation: Situation) -> None:
        self._model.search(situation)

    def read(self, speech: Samples, situation: Situation) -> Reading:
        gatherer, confidence = EvidenceGatherer(self._model, speech, situation), self._confidence
        ranking = confidence.ranked(gatherer.evidence)
        if not confidence.is_settled(ranking):
            gatherer.transcribe()
            ranking = confidence.ranked(gatherer.evidence)
        reading = self._reading(ranking, gatherer)
        if confidence.is_settled(ranking) or confidence.is_hopeless(ranking, reading):
            return reading
        return replace(reading, second_look=partial(self._look_again, gatherer, reading))

    def features(self, speech: Samples) -> Floats:
        return self._model.plain(speech).middle_layer

    def _look_again(self, gatherer: EvidenceGatherer, first: Reading) -> Reading:
        """Look again. A code found at first is still asked about, if it stays the likeliest."""
        gatherer.look_again()
        ranking = self._confidence.ranked(gatherer.evidence)
        reading = self._reading(ranking, gatherer)
        if reading.verdict is Verdict.IGNORE and first.verdict is not Verdict.IGNORE and ranking:
            likeliest = ranking[0][1].intent
            if likeliest == first.intent and is_playable(likeliest, gatherer.evidence.situation):
                return replace(first, verdict=Verdict.CONFIRM)
        return reading

    def _reading(self, ranking: Ranking, gatherer: EvidenceGatherer) -> Reading:
        reading, fluent = self._confidence.reading(ranking, gatherer.evidence), gatherer.is_fluent
        if reading.verdict is Verdict.IGNORE:
            garbled = not fluent and gatherer.is_speech
        else:  # One short word of another language can pass for a command, but not for a code.
            garbled = not isinstance(reading.intent, Guess) and gatherer.is_foreign
        return replace(reading, fluent=fluent, garbled=garbled)

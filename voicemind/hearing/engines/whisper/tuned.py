"""Whisper as a recogniser. With its tuning, it takes `looks` until its `confidence` is enough."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engines.onnx_session import Floats
from voicemind.hearing.engines.whisper.confidence import Confidence
from voicemind.hearing.engines.whisper.engine import WhisperModel
from voicemind.hearing.engines.whisper.looks import EvidenceGatherer
from voicemind.hearing.engines.whisper.tuning import Tuning
from voicemind.hearing.meanings import is_playable, lexicon_of
from voicemind.hearing.recogniser import UNSURE, Opinion
from voicemind.hearing.weighing import HOPELESS, SETTLED, WeighedEngine

_LONGEST_WORD, _SLOWEST_WORD = 2.0, 1.3  # Seconds, with the quiet around one alone or in a row.


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(folder, Tuning.shipped(folder))
        self._confidence, self._plain = Confidence.shipped(), WeighedEngine(self._model, "whisper")
        self.prepare = self._plain.prepare

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        if not (
            self._model.spotter and "whisper_tuning" in lexicon_of(situation).tables["listening"]
        ):
            return _wary(self._plain.read(speech, situation), len(speech) / RATE)
        gatherer = EvidenceGatherer(self._model, speech, situation)
        opinion = self._confidence.opinion(gatherer.evidence)
        # The search can pick one word out of a sentence, and be sure of it.
        may_be_a_scrap = gatherer.evidence.seconds > _LONGEST_WORD * len(opinion.text.split())
        if opinion.chance < SETTLED or may_be_a_scrap:
            gatherer.transcribe()
            opinion = self._confidence.opinion(gatherer.evidence)
        opinion = _with_fluency(opinion, gatherer)
        if opinion.chance >= SETTLED or (opinion.meant < HOPELESS and not opinion.near_miss):
            return opinion
        return replace(opinion, second_look=partial(self._look_again, gatherer, opinion))

    def features(self, speech: Samples) -> Floats:
        return self._model.plain(speech).middle_layer

    def _look_again(self, gatherer: EvidenceGatherer, first: Opinion) -> Opinion:
        """A code found at first is still worth a question, if it stays the likeliest."""
        gatherer.look_again()
        opinion = _with_fluency(self._confidence.opinion(gatherer.evidence), gatherer)
        stays = opinion.intent == first.intent and is_playable(
            first.intent, gatherer.evidence.situation
        )
        if stays and first.is_meant and not opinion.is_meant:
            return replace(first, chance=min(first.chance, UNSURE))
        return opinion


def _with_fluency(opinion: Opinion, gatherer: EvidenceGatherer) -> Opinion:
    fluent = gatherer.is_fluent
    if not opinion.is_meant:
        garbled = not fluent and gatherer.is_speech
    else:  # One short word of another language can pass for a command, but not for a code.
        garbled = not isinstance(opinion.intent, Guess) and gatherer.is_foreign
    return replace(opinion, fluent=fluent, garbled=garbled)


def _wary(opinion: Opinion, seconds: float) -> Opinion:
    """Without its spotter, Whisper repeats or drops a word that is lost in a long noise."""
    if second_look := opinion.second_look:
        opinion = replace(opinion, second_look=lambda: _wary(second_look(), seconds))
    fits = seconds <= _SLOWEST_WORD * (len(opinion.text.split()) + 1)
    return opinion if fits else replace(opinion, chance=min(opinion.chance, UNSURE))

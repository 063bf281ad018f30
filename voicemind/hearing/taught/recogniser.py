"""Weighs the words that a player has taught against an ordinary recogniser's opinion."""

from collections.abc import Callable
from dataclasses import replace

from voicemind.audio.samples import Samples, to_pcm
from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.intents import NO, YES, Guess, Probably, Unusable, plain
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import Findings, Take, TaughtVoice
from voicemind.hearing.recogniser import SURE, UNSURE, Opinion, Recogniser
from voicemind.hearing.taught import checks
from voicemind.hearing.taught.features import RememberedFeatures, features_of
from voicemind.hearing.taught.matching import Sureness, WordMatch, best_match
from voicemind.hearing.taught.takes import as_opinion, take_of
from voicemind.hearing.taught.word_models import WordModels
from voicemind.hearing.weighing import SETTLED

_ANSWERS = (YES, NO)
_FAR_MORE_WORDS = 3  # Whisper can make one short command of a whole code in another language.
_CLOSE_FIT = 0.65  # These are surely the player's own words, even if it is not sure which.


class TaughtRecogniser:
    """Until it has learnt a voice, it reads as the ordinary one does."""

    def __init__(self, ordinary: Recogniser) -> None:
        self._ordinary = ordinary
        self._features = features_of(ordinary)
        self._of_takes = RememberedFeatures(self._features)
        self._models: WordModels | None = None

    def learn(self, voice: TaughtVoice) -> None:
        self._models = WordModels(voice, self._of_takes) if voice.is_usable else None
        self._of_takes.forget_unused()

    def check(self, voice: TaughtVoice) -> Findings:
        return checks.findings(voice.takes, self._of_takes)

    def prepare(self, situation: Situation) -> None:
        self._ordinary.prepare(situation)

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        ordinary = self._ordinary.read(speech, situation)
        match = WordMatch()
        if self._models:
            match = best_match(self._models, speech, self._features(speech), situation)
        if situation.wants_take:
            take = take_of(speech, match.words if match.sureness > Sureness.NONE else ())
            is_command = _is_sure(ordinary) and match.sureness < Sureness.CERTAIN
            if is_command:
                return replace(ordinary, take=take)
            return replace(as_opinion(take), garbled=ordinary.garbled)
        intent = match.meaning(situation)
        if match.sureness is Sureness.NONE or isinstance(intent, Unusable):
            return _again_if_in_doubt(ordinary, _unless_foreign) if self._models else ordinary
        sound = Take(match.words, to_pcm(speech)) if isinstance(intent, Guess) else None
        chance = SURE if match.sureness >= Sureness.SURE else UNSURE
        taught = Opinion(intent, match.text(situation), chance, take=sound)
        if not is_taken(intent, situation) and ordinary.is_meant:
            return ordinary
        return _again_if_in_doubt(ordinary, lambda each: _weighed(each, taught, match))


def _again_if_in_doubt(ordinary: Opinion, weigh: Callable[[Opinion], Opinion]) -> Opinion:
    opinion, second_look = weigh(ordinary), ordinary.second_look
    if second_look and opinion.chance < SETTLED:
        return replace(opinion, second_look=lambda: weigh(second_look()))
    return opinion


def _unless_foreign(opinion: Opinion) -> Opinion:
    """A player who had to teach the game may well talk in another language beside it."""
    if not (opinion.garbled and opinion.is_meant):
        return opinion
    return replace(opinion, chance=UNSURE) if opinion.is_likely else replace(opinion, meant=0)


def _weighed(ordinary: Opinion, taught: Opinion, match: WordMatch) -> Opinion:
    if not ordinary.is_meant:
        is_talk = ordinary.fluent and match.sureness is Sureness.POSSIBLE
        return ordinary if is_talk else taught
    if plain(ordinary.intent) == taught.intent:
        return replace(taught, chance=SURE)
    if match.sureness is Sureness.CERTAIN:
        return taught
    if not _is_sure(ordinary):
        has_ground = ordinary.is_likely or ordinary.fluent
        stands = has_ground and not ordinary.garbled and match.sureness is Sureness.POSSIBLE
        return ordinary if stands else taught
    # One language's yes can be another's no. Asking which would only bring the same word again.
    if ordinary.intent in _ANSWERS and taught.intent in _ANSWERS:
        return taught
    is_far_longer = len(match.words) >= len(ordinary.text.split()) + _FAR_MORE_WORDS
    if not (isinstance(ordinary.intent, Guess) or ordinary.intent in _ANSWERS or is_far_longer):
        return ordinary  # A command that was never taught may well be near to some word that was.
    if match.sureness is Sureness.SURE:
        return replace(taught, chance=UNSURE)
    return replace(ordinary, chance=UNSURE) if match.fit >= _CLOSE_FIT else ordinary


def _is_sure(opinion: Opinion) -> bool:
    is_loose = isinstance(opinion.intent, Probably)
    return opinion.is_likely and not (is_loose or opinion.garbled)

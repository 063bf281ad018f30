"""Weighs an engine's scored words: the chance of each meaning, and of other talk.

Each meaning gets a row of numbers, whose weights `scripts/fit_weighing.py` fits for each engine.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess, Intent, Probably, Unusable, plain
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.engine import Engine, Hypotheses
from voicemind.hearing.meanings import Meaning, lexicon_of, meanings
from voicemind.hearing.nearest_voice import nearest_voice
from voicemind.hearing.priors import prior_cost
from voicemind.hearing.recogniser import Opinion
from voicemind.hearing.transcripts import near_miss, transcript_meaning
from voicemind.hearing.vocabulary import grammar

WEIGHTS = Path(__file__).with_name("weights.json")
CLOSED_STAGES = (Stage.ASLEEP, Stage.SPELLING)  # Any talk would pass for a name.
SETTLED, HOPELESS = 0.97, 0.01  # Beyond these, no further look is worth its time.

_CLEAR = 0.95
_LOWEST_SCORE = -25.0
_FLUENT_WORD, _FLUENT_WORDS = -1.0, 3  # A log-probability for each word, and how many.


class Candidate(NamedTuple):
    """One meaning. `Unusable.UNKNOWN` stands for all that is not meant for the game."""

    intent: Intent
    text: str
    prior_cost: float
    features: list[float]


Ranking = list[tuple[float, Candidate]]  # Of the meanings for the game, likeliest first.


class WeighedEngine:
    """An engine as a recogniser. In doubt, it listens again to the nearest voice alone."""

    def __init__(self, engine: Engine, name: str) -> None:
        self.engine = engine
        self._weights = np.array(json.loads(WEIGHTS.read_text(encoding="utf-8"))[name])

    def prepare(self, situation: Situation) -> None:
        self.engine.prepare(grammar(situation))

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        own = self._opinion(speech, situation)
        has_no_rival = own.chance >= max(_CLEAR, own.meant - HOPELESS)
        if own.chance >= SETTLED or has_no_rival:
            return own
        another = self.another_opinion(speech, situation)
        first = own.joined(another) if another else own

        def look_again() -> Opinion:
            both = self._opinion(nearest_voice(speech), situation).joined(own)
            return both.joined(another.looked_again()) if another else both

        # A model that follows the radio is sure that it heard talk, so that needs two opinions.
        is_talk = another and not another.second_look and first.meant < HOPELESS
        return (
            first if first.chance >= SETTLED or is_talk else replace(first, second_look=look_again)
        )

    def another_opinion(self, speech: Samples, situation: Situation) -> Opinion | None:
        return None

    def _opinion(self, speech: Samples, situation: Situation) -> Opinion:
        heard = self.engine.hear(speech, grammar(situation))
        found = candidates(heard, len(speech) / RATE, situation)
        logits = np.array([each.features for each in found]) @ self._weights
        text, score = next(iter(heard.free), ("", 0.0))
        words = len(text.split())
        fluent = words >= _FLUENT_WORDS and score > _FLUENT_WORD * words
        opinion = opinion_of(ranked(found, logits), text, situation)
        is_garbled = words > 0 and score < _FLUENT_WORD * words * 2 and not opinion.is_meant
        return replace(opinion, fluent=fluent, garbled=is_garbled)


def ranked(found: Sequence[Candidate], logits: np.ndarray) -> Ranking:
    logits = logits - [each.prior_cost for each in found]
    chances = np.exp(logits - np.logaddexp.reduce(logits)).tolist()
    pairs = sorted(zip(chances, found, strict=True), key=lambda pair: -pair[0])
    return [pair for pair in pairs if pair[1].intent is not Unusable.UNKNOWN]


def opinion_of(ranking: Ranking, transcript: str, situation: Situation) -> Opinion:
    missed = near_miss(transcript, situation)
    if not ranking:
        return Opinion(meant=0, near_miss=missed)
    chance, best = ranking[0]
    amid_talk = len(transcript.split()) >= len(best.text.split()) + _FLUENT_WORDS
    return Opinion(
        best.intent, best.text, chance, sum(each for each, _ in ranking), missed, amid_talk
    )


def candidates(heard: Hypotheses, seconds: float, situation: Situation) -> list[Candidate]:
    """The first stands for "not meant for the game"."""
    found, talk = meanings(heard.held, situation), _LOWEST_SCORE
    held = set(found)
    intents = {intent: intent for intent in found}
    for text, score in heard.free:
        intent = transcript_meaning(text, situation)
        if isinstance(intent, Unusable) or situation.stage in CLOSED_STAGES:
            talk = max(talk, score if text else _LOWEST_SCORE)
        elif score > found.get(key := plain(intent), Meaning("", -np.inf)).score + 3 * (
            key in held
        ):
            found[key], intents[key] = Meaning(text, score), intent
    best = max((score for _, score in (*heard.held, *heard.free)), default=0.0)
    noises = lexicon_of(situation).words["phantoms"]

    def candidate(key: Intent) -> Candidate:
        intent, (text, score) = intents[key], found[key]
        score, words = max(score, _LOWEST_SCORE), len(text.split())
        features = [
            *(score, score - best, -np.log(0.1 - min(score, 0)), score / words, np.log(words)),
            *(isinstance(key, Guess), key not in held, set(text.split()) <= {*noises}),
            isinstance(intent, Probably) and not intent.fairly_sure,
            max(np.log(seconds / words), 0),  # Too few words for the time.
        ]
        return Candidate(intent, text, prior_cost(intent, situation, text), [0, 0, *features])

    meant = [candidate(key) for key in found]
    return [Candidate(Unusable.UNKNOWN, "", 0, [1, talk - best, *[0] * 10]), *meant]

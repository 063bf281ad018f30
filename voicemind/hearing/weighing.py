"""Weighs an engine's scored words: the chance of each meaning, and of other talk.

Each meaning gets a row of numbers, from every look that has been taken. `scripts/fit_weighing.py`
fits their weights, for each round of each engine.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess, Intent, Probably, Unusable, plain
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.engine import Engine, Hypotheses, Round
from voicemind.hearing.meanings import lexicon_of, spoken_meaning
from voicemind.hearing.priors import prior_cost
from voicemind.hearing.recogniser import SURE, UNSURE, Opinion
from voicemind.hearing.taught.features import features_of
from voicemind.hearing.transcripts import near_miss, transcript_meaning
from voicemind.hearing.vocabulary import grammar

WEIGHTS = Path(__file__).with_name("weights.json")
SETTLED, _HOPELESS = 0.97, 0.01  # Beyond these chances, no further look is worth its time.

_CLOSED_STAGES = (Stage.ASLEEP, Stage.SPELLING)  # Any talk would pass for a name.
_LOWEST_SCORE = -20.0
_UNSEEN = 8.0  # How far behind a look's best we count a meaning that it did not find.
_LOOSE_HANDICAP = 3.0  # A loose reading may be the exact phrase, misheard.
_SCRAP = 3  # A text with this many fewer words than the likeliest was picked out of it.
_SCALE = 5.0  # Brings scores near to 1.
_FLUENT_WORD = -1.3  # A log-probability. Nine sentences in ten do better for each word.
_NO_SPEECH = 0.4
# With these chances of being for the game, held words get a cue, and so does a free transcript.
_NEAR_MISS, _MISHEARD = 0.15, 0.065

Looks = dict[str, Hypotheses]


class Candidate(NamedTuple):
    """One meaning. `Unusable.UNKNOWN` stands for other talk, and for words that no look found."""

    intent: Intent
    text: str
    prior_cost: float
    features: list[float]

    @property
    def kind(self) -> int:
        """Talk, commands and codes each have their own weights."""
        return (self.intent is not Unusable.UNKNOWN) + isinstance(plain(self.intent), Guess)


class _Said(NamedTuple):
    look: str
    is_free: bool
    text: str
    score: float
    intent: Intent


class WeighedEngine:
    """An engine as a recogniser. Its last round is the second look."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.features = engine, features_of(engine)
        self.weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))

    def prepare(self, situation: Situation) -> None:
        self.engine.prepare(grammar(situation))

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        return self._read(speech, situation, self.engine.rounds(grammar(situation)), {})

    def _read(
        self, speech: Samples, situation: Situation, rounds: Sequence[Round], earlier: Looks
    ) -> Opinion:
        def by(*names: str) -> Opinion:
            return weighed({n: looks[n] for n in names}, situation, self.weights[" ".join(names)])

        now, *later = rounds
        looks = earlier | {name: look(speech, grammar(situation)) for name, look in now.items()}
        opinion, (first, *others) = by(*looks), looks
        # A first model that was drowned out says nothing against a code that the other heard.
        if isinstance(opinion.intent, Guess) and " ".join(others) in self.weights:
            own, alone = by(first), by(*others)
            if alone.intent == opinion.intent and (own.intent == alone.intent or not own.is_likely):
                opinion = max(opinion, alone, key=lambda each: each.chance)
        if not is_in_doubt(opinion, len(later)):
            return opinion
        go_on = partial(self._read, speech, situation, later, looks)
        return go_on() if later[1:] else replace(opinion, second_look=go_on)


def is_in_doubt(opinion: Opinion, rounds_left: int) -> bool:
    """Talk is spared only the last round, since one model alone may have followed a radio."""
    is_talk = opinion.meant < _HOPELESS and not opinion.near_miss
    return opinion.chance < SETTLED and rounds_left > is_talk


def weighed(looks: Looks, situation: Situation, weights: Sequence[Sequence[float]]) -> Opinion:
    found, heard = candidates(looks, situation), looks.values()
    logits = np.array([np.dot(c.features, weights[c.kind]) - c.prior_cost for c in found])
    chances = np.exp(logits - np.logaddexp.reduce(logits)).tolist()
    at = max(range(1, len(found)), key=chances.__getitem__, default=0)
    best, meant = found[at], 1 - chances[0]
    transcripts = [look.free[0] for look in heard if look.free]
    words = transcripts[0][0] if transcripts else best.text * (meant > _NEAR_MISS)
    amid_talk = len(words.split()) >= len(best.text.split()) + _SCRAP
    chance = min(chances[at], UNSURE if any(look.shaky for look in heard) else SURE) if at else 0
    missed = near_miss(words, situation, sounds_meant=meant > _MISHEARD)
    opinion = Opinion(best.intent, best.text, chance, meant, missed, amid_talk)
    foreign = any(look.foreign for look in heard)
    is_speech = all(look.noise < _NO_SPEECH for look in heard)
    is_plain = any(score > _FLUENT_WORD * len(text.split()) for text, score in transcripts)
    fluent = is_speech and is_plain and not foreign
    garbled = is_speech and bool(transcripts) and not fluent
    if opinion.is_meant:  # One short word of another language can pass for a command.
        garbled = foreign and not isinstance(best.intent, Guess)
    return replace(opinion, fluent=fluent, garbled=garbled)


def candidates(looks: Looks, situation: Situation) -> list[Candidate]:
    """The first is `Unusable.UNKNOWN`. Texts that mean the same are pooled, and are no rivals."""
    by_meaning: dict[Intent, list[_Said]] = {Unusable.UNKNOWN: []}
    for name, look in looks.items():
        for text, score in look.held:
            if not isinstance(intent := spoken_meaning(text, situation), Unusable):
                by_meaning.setdefault(intent, []).append(_Said(name, False, text, score, intent))
        for text, score in look.free:
            intent = transcript_meaning(text, situation)
            if isinstance(intent, Unusable) or situation.stage in _CLOSED_STAGES:
                intent = Unusable.UNKNOWN
            by_meaning.setdefault(plain(intent), []).append(_Said(name, True, text, score, intent))
    return [_candidate(each, looks, situation) for each in by_meaning.values()]


def _candidate(said: list[_Said], looks: Looks, situation: Situation) -> Candidate:
    said = said or [_Said("", True, "", _LOWEST_SCORE, Unusable.UNKNOWN)]
    longest = len(max(said, key=lambda each: each.score).text.split())
    whole = (each for each in said if len(each.text.split()) + _SCRAP > longest)
    best = max(whole, key=lambda s: s.score - _LOOSE_HANDICAP * isinstance(s.intent, Probably))
    # A mean, since "yes" and "yes please" may be nearly as likely as each other.
    lengths = [max(len(each.text.split()), 1) for each in said]
    words = np.average(lengths, weights=np.exp([each.score - best.score for each in said]))
    features = [
        1.0,
        math.log(words),
        all(each.is_free for each in said),
        isinstance(best.intent, Probably),
        best.text in lexicon_of(situation).words["phantoms"],
        bool(grammar(situation).tuning),
        *(each for name, look in looks.items() for each in _from_look(name, look, said)),
    ]
    cost = 0 if best.intent is Unusable.UNKNOWN else prior_cost(best.intent, situation, best.text)
    return Candidate(best.intent, best.text, cost, features)


def _from_look(name: str, look: Hypotheses, said: Sequence[_Said]) -> list[float]:
    top = max([_LOWEST_SCORE, *(score for _, score in (*look.held, *look.free))])
    # The held and the free search may find the same text, so their scores are not added up.
    pools = ([s.score for s in said if (s.look, s.is_free) == (name, free)] for free in (0, 1))
    score = max(float(np.logaddexp.reduce([top - _UNSEEN, *pool])) for pool in pools)
    spotted = max(map(look.spot, {each.text for each in said})) if look.spot else 0
    noise = math.log((look.noise + 1e-4) / (1 - look.noise + 1e-4))
    # These spread out the scores near 0, since 99 in 100 is much surer than 90.
    certainties = (-math.log(0.03 - min(each, 0)) / 3 for each in (score, spotted))
    return [*(each / _SCALE for each in (score, score - top, spotted, noise)), *certainties]

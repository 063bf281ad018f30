"""What Whisper made of an utterance, and each possible meaning of it as a row of numbers.

A *look* is one search, with one prompt, of the closed vocabulary or of all that Whisper can write.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from voicemind.dialogue.intents import Guess, Intent, Probably, Unusable, plain
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engine import Texts
from voicemind.hearing.engines.whisper.spotter import Lattice
from voicemind.hearing.engines.whisper.units import number_words
from voicemind.hearing.meanings import has_break, lexicon_of, spoken_meaning
from voicemind.hearing.priors import prior_cost
from voicemind.hearing.transcripts import seems_meant, transcript_meaning
from voicemind.hearing.weighing import Candidate

MOST_CANDIDATES = 14

_LOWEST_SCORE = -20.0
_STRAY_TALK = 2.0  # What it costs to put a word before or after the text down to someone else.
_UNSEEN = 8.0  # How far behind a look's best we count a meaning that it did not find.
_LOOSE_HANDICAP = 3.2  # A loose reading may be the exact phrase, misheard.
_SCALE = 5.0  # Brings scores near to 1.
_SLIGHTEST_CHANCE = 1e-4
_TALK = ["talk"]  # To the spotter, any word that is no number.

# What Whisper writes for noise.
_PHANTOMS = ("thanks", "thank you", "thanks for watching", "you", "bye", "bye bye", "okay", "yeah")


class Look(Enum):
    FIRST = auto()  # The vocabulary, with no prompt.
    TRANSCRIPT = auto()  # Any words, with no prompt.
    # The vocabulary, prompted with codes, in sound from `reshaping`.
    TRIMMED = auto()
    EVENED = auto()
    SLOWED = auto()
    WIDE = auto()  # The vocabulary in a wider beam, prompted with some of the game's commands.
    FOR_COMMAND = auto()  # The vocabulary, prompted with the likeliest commands.
    FOR_TALK = auto()  # Any words, prompted with the game's.


_FREE = (Look.TRANSCRIPT, Look.FOR_TALK)
_UNPROMPTED = (Look.FIRST, Look.TRANSCRIPT)


@dataclass
class Evidence:
    situation: Situation
    seconds: float
    looks: dict[Look, Texts] = field(default_factory=dict)
    lattices: list[Lattice] = field(default_factory=list)  # Of the sound, then each reshaping.
    no_speech: float | None = None  # Whisper's own chance that this is a dog, a baby or music.
    _meanings: dict[tuple[str, bool], Intent] = field(default_factory=dict)

    def meaning(self, text: str, is_free: bool) -> Intent:
        if (text, is_free) not in self._meanings:
            read = transcript_meaning if is_free else spoken_meaning
            self._meanings[text, is_free] = read(text, self.situation)
        return self._meanings[text, is_free]

    @property
    def transcript(self) -> str:
        return next((text for text, _ in self.looks.get(Look.TRANSCRIPT, ())), "")


class _Said(NamedTuple):
    look: Look | None  # None for the spotter.
    text: str
    score: float
    intent: Intent


def candidates(evidence: Evidence) -> list[Candidate]:
    """Each meaning that some look found. The first stands for "not meant for the game"."""
    texts: list[tuple[Look | None, str, float]] = [
        (look, *each) for look, found in evidence.looks.items() for each in found
    ]
    spotted = {number_words(lattice.likeliest()) for lattice in evidence.lattices}
    texts += [(None, text, _LOWEST_SCORE) for text in sorted(spotted) if text]
    talk: list[_Said] = []
    by_meaning: dict[Intent, list[_Said]] = {}
    for look, text, score in texts:
        if not isinstance(intent := evidence.meaning(text, look in _FREE), Unusable):
            by_meaning.setdefault(plain(intent), []).append(_Said(look, text, score, intent))
        elif look in _FREE:
            talk.append(_Said(look, text, score, Unusable.UNKNOWN))
    tops = {
        look: max((score for _, score in found), default=_LOWEST_SCORE)
        for look, found in evidence.looks.items()
    }

    def nearest_gap(sayings: Sequence[_Said]) -> float:
        return min(tops[said.look] - said.score if said.look else 0 for said in sayings)

    best = sorted(by_meaning.values(), key=nearest_gap)[: MOST_CANDIDATES - 1]
    return [_candidate(sayings, tops, evidence) for sayings in (talk, *best)]


def _candidate(
    sayings: Sequence[_Said], tops: Mapping[Look, float], evidence: Evidence
) -> Candidate:
    nothing = _Said(Look.TRANSCRIPT, "", _LOWEST_SCORE, Unusable.UNKNOWN)
    _, text, _, intent = max(sayings, key=_trust, default=nothing)
    is_talk = intent is Unusable.UNKNOWN
    features = [each for look in Look for each in _from_look(look, sayings, tops)]
    features += _from_spotter([said.text for said in sayings] or _TALK, evidence.lattices)
    features += (
        is_talk,
        isinstance(plain(intent), Guess),
        isinstance(intent, Probably),
        isinstance(intent, Probably) and intent.fairly_sure,
        text in _PHANTOMS,
        seems_meant(text, lexicon_of(evidence.situation)),
        has_break(text, evidence.situation),
        text.split().count("two") / 2,  # Whisper writes it for any unclear syllable.
        math.log1p(len(text.split())),
        math.log1p(evidence.seconds),
        evidence.no_speech is not None,
        0 if evidence.no_speech is None else _log_odds(evidence.no_speech) / _SCALE,
    )
    cost = 0.0 if is_talk else prior_cost(intent, evidence.situation, text)
    return Candidate(intent, text, cost, features)


def _trust(said: _Said) -> tuple[bool, float]:
    """Orders the ways in which one meaning was said. A prompt may have put words in."""
    handicap = _LOOSE_HANDICAP * isinstance(said.intent, Probably)
    return said.look in _UNPROMPTED, said.score - handicap


def _from_look(look: Look, sayings: Sequence[_Said], tops: Mapping[Look, float]) -> list[float]:
    """Whether it was taken; whether it found the meaning; its best score; and how that compares."""
    if look not in tops:
        return [0, 0, 0, 0, 0]
    scores = [said.score for said in sayings if said.look is look]
    top = max(tops[look], _LOWEST_SCORE)
    gap = max(float(np.logaddexp.reduce([-np.inf, *scores])) - tops[look], -_UNSEEN)
    return [1, bool(scores), top / _SCALE, gap / _SCALE, _certainty(top + gap)]


def _from_spotter(texts: Sequence[str], lattices: Sequence[Lattice]) -> list[float]:
    """Whether it ran; the meaning's first, mean and best scores; and the score for no number."""
    if not lattices:
        return [0] * 8
    ways = [text.split() for text in set(texts)]
    scores = [max(_amid_talk(words, lattice) for words in ways) for lattice in lattices]
    first = max(map(lattices[0].says, ways))
    no_number = max(lattices[0].says(_TALK), lattices[0].says([]))
    found = (first, sum(scores) / len(scores), max(scores), no_number)
    return [1, *(score / _SCALE for score in found), *map(_certainty, found[:3])]


def _certainty(score: float) -> float:
    """Spreads out the scores near 0, since 99 in 100 is much surer than 90."""
    return -math.log(0.03 - min(score, 0)) / 3


def _log_odds(chance: float) -> float:
    return math.log((chance + _SLIGHTEST_CHANCE) / (1 - chance + _SLIGHTEST_CHANCE))


def _amid_talk(words: list[str], lattice: Lattice) -> float:
    strays = max(lattice.says(_TALK + words), lattice.says(words + _TALK))
    return max(lattice.says(words), strays - _STRAY_TALK)

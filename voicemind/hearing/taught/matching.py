"""Finds the run of taught words that is most like an utterance, and says how sure that is."""

from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from voicemind.audio.frames import FRAME_SECONDS, whole_frames
from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Intent, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import COLOURS
from voicemind.hearing.meanings import lexicon_of, spoken_meaning
from voicemind.hearing.priors import prior_cost
from voicemind.hearing.taught.decoding import WordPath, fits
from voicemind.hearing.taught.features import Rows
from voicemind.hearing.taught.word_models import WordModels
from voicemind.language.reader.taught import text_of

_EXTRA_WORDS = 2  # Beyond a code, as in "one two three four, no, five".
_WORD_COST = 2.5  # A cost for each word, so that a long one is not cut into two short ones.
_MIXED_COST = 2.0  # A "no" among digits is more often a digit, misheard.
_PRIOR_WEIGHT = 0.5
_LOUD = 10**-1.3  # A frame is loud above this share of the loudest frame's power.
_BEFORE_WORD, _AFTER_WORD = 3, 8  # Frames that may still be the word's, or its echo.


class Sureness(IntEnum):
    NONE = auto()
    POSSIBLE = auto()
    SURE = auto()
    CERTAIN = auto()


class _Bar(NamedTuple):
    fit: float
    margin: float
    lead: float
    unexplained: float = 0.1
    together: float = 0  # Fit and margin. Another word is low in both, and a taught one seldom is.


# One word alone has to be more like its takes, since any other short word may be near to one.
_OF_ONE_WORD = {
    Sureness.CERTAIN: _Bar(0.72, 0.2, 1.0),
    Sureness.SURE: _Bar(0.6, 0.1, 1.0),
    Sureness.POSSIBLE: _Bar(0.52, 0.02, 1.0),
}
_OF_SEVERAL = {
    Sureness.CERTAIN: _Bar(0.65, 0.2, 2.0),
    Sureness.SURE: _Bar(0.45, 0.11, 1.2),
    Sureness.POSSIBLE: _Bar(0.4, 0, 0, 0.2, together=0.51),
}


class WordMatch(NamedTuple):
    words: tuple[str, ...] = ()
    fit: float = 0  # The mean likeness of the word that fits worst.
    margin: float = 0  # The least by which a word fits better than any other would in its place.
    lead: float = 0  # How far its score beats any run with another number of words.
    unexplained: float = 0  # Seconds of loud sound that are in no word.

    def text(self, situation: Situation) -> str:
        """The matched words, as the game would spell them."""
        return " ".join(text_of(word, lexicon_of(situation)) for word in self.words)

    @property
    def sureness(self) -> Sureness:
        bars = _OF_ONE_WORD if len(self.words) == 1 else _OF_SEVERAL
        passed = (
            level
            for level, bar in bars.items()
            if self.fit >= bar.fit and self.margin >= bar.margin and self.lead >= bar.lead
            if self.unexplained <= bar.unexplained and self.fit + self.margin >= bar.together
        )
        return next(passed, Sureness.NONE)

    def meaning(self, situation: Situation) -> Intent:
        return spoken_meaning(self.text(situation), situation) if self.words else Unusable.UNKNOWN


def best_match(models: WordModels, speech: Samples, rows: Rows, situation: Situation) -> WordMatch:
    likeness = models.likeness(rows)
    most = situation.rules.length + _EXTRA_WORDS
    commands = {word for word in models.words if not (word.isdecimal() or word in COLOURS)}

    def words(path: WordPath) -> tuple[str, ...]:
        return tuple(models.words[found.chain] for found in path.words)

    def is_mixed(path: WordPath) -> bool:
        return len(path.words) > 1 and not commands.isdisjoint(words(path))

    def weighed(path: WordPath) -> float:
        prior = prior_cost(WordMatch(words(path)).meaning(situation), situation)
        costs = _WORD_COST * len(path.words) + _MIXED_COST * is_mixed(path)
        return path.score - costs - _PRIOR_WEIGHT * prior

    paths = set(models.paths(likeness, most))
    if any(map(is_mixed, paths)):
        paths |= set(models.paths(likeness, most, without=commands))
    (score, best), *others = sorted(((weighed(path), path) for path in paths), reverse=True)
    if not best.words:
        return WordMatch()
    powers = whole_frames(speech).var(axis=1)
    own, margins, unexplained = [], [], powers > powers.max() * _LOUD
    for chain, start, end in best.words:
        each = fits(likeness[start:end, : models.chains.size], models.chains)
        own.append(float(each[chain]))
        margins.append(float(each[chain] - np.delete(each, chain).max()))
        unexplained[max(start - _BEFORE_WORD, 0) : end + _AFTER_WORD] = False
    lead = score - next(each for each, path in others if len(path.words) != len(best.words))
    seconds = float(unexplained.sum()) * FRAME_SECONDS
    return WordMatch(words(best), min(own), min(margins), lead, seconds)

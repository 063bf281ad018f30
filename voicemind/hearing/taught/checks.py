"""Finds takes that are unlike the others of their word, and words that are too alike."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from voicemind.dialogue.taught_voice import TAKES_A_WORD, Findings, Take
from voicemind.hearing.taught.decoding import Chains, fits
from voicemind.hearing.taught.examples import alone
from voicemind.hearing.taught.features import Features, unit

# Shares of how alike this player's takes of one word usually are.
_ODD = 0.5
_ALIKE = 0.9
_SLIP = 1.4  # A take that is this much more like another word was that word.


def findings(takes: Sequence[Take], features: Features) -> Findings:
    likeness = likenesses(takes, features)
    words = np.array([take.words[0] for take in takes])
    fellows = (words[:, None] == words) & ~np.eye(len(words), dtype=bool)
    if not fellows.any():
        return Findings()
    own = np.where(fellows, likeness, -1).max(axis=1)
    usual = np.median(own)
    others = np.where(words[:, None] != words, likeness, -1).max(axis=1)
    # Of two takes that differ, nothing says which is the odd one.
    can_tell = fellows.sum(axis=1) >= TAKES_A_WORD - 1
    voiced = np.array([take.voiced for take in takes])
    is_cough = ~voiced & ~(fellows & ~voiced).any(axis=1)
    odd = can_tell & (is_cough | (own < _ODD * usual) | (own * _SLIP < others))

    def between(first: str, second: str) -> float:
        pairs = np.outer((words == first) & ~odd, (words == second) & ~odd)
        chosen = likeness[pairs & ~np.eye(len(words), dtype=bool)]
        return float(chosen.mean()) if chosen.size else np.nan

    alike = (
        (first, second)
        for first, second in combinations(dict.fromkeys(words.tolist()), 2)
        if between(first, second) > _ALIKE * (between(first, first) + between(second, second)) / 2
    )
    return Findings(tuple(np.flatnonzero(odd).tolist()), tuple(alike))


def likenesses(takes: Sequence[Take], features: Features) -> NDArray[np.float64]:
    """For each pair of takes, the mean cosine of their frames, once stretched to match."""
    spoken = [features(sound)[span.start : span.end] for sound, (span,) in map(alone, takes)]
    centre = np.concatenate(spoken).mean(axis=0)
    rows = [unit(each - centre) for each in spoken]
    chains, every = Chains([len(each[::2]) for each in rows]), np.vstack([r[::2] for r in rows])
    one_way = np.array([fits(each @ every.T, chains) for each in rows]).clip(0)
    return np.asarray((one_way + one_way.T) / 2)

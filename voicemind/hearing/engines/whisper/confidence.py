"""The one confidence: the probability of each meaning, given the `evidence`, and its verdict.

A very small network scores each candidate, and the scores compete with each other and with "not
for the game". Its weights and thresholds are fitted on scenes by scripts/fit_hearing.py.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from voicemind.dialogue.intents import Guess, Intent, Unusable, plain
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engines.whisper.evidence import Candidate, Evidence, candidates
from voicemind.hearing.engines.whisper.units import units_of
from voicemind.hearing.meanings import has_break, is_broken_off, is_stretched
from voicemind.hearing.recogniser import Reading, Verdict
from voicemind.hearing.transcripts import not_understood

WEIGHTS = Path(__file__).with_name("confidence.json")

_SETTLED, _HOPELESS = 0.97, 0.01

Ranking = list[tuple[float, Candidate]]  # Of the meanings for the game, likeliest first.


class Confidence:
    def __init__(self, fitted: Mapping[str, Any]) -> None:
        self._weights = {name: np.array(each) for name, each in fitted["weights"].items()}
        self.thresholds: Mapping[str, float] = fitted["thresholds"]

    @classmethod
    def shipped(cls) -> "Confidence":
        return cls(json.loads(WEIGHTS.read_text(encoding="utf-8")))

    def ranked(self, evidence: Evidence) -> Ranking:
        found, weights = candidates(evidence), self._weights
        rows = np.array([each.features for each in found], float)
        hidden = np.tanh(rows @ weights["hidden"] + weights["hidden_bias"])
        logits = rows @ weights["direct"] + hidden @ weights["last"]
        logits -= [each.prior_cost for each in found]
        chances = np.exp(logits - np.logaddexp.reduce(logits)).tolist()
        meant = (
            pair
            for pair in zip(chances, found, strict=True)
            if pair[1].intent is not Unusable.UNKNOWN
        )
        return sorted(meant, key=lambda pair: -pair[0])

    def is_settled(self, ranking: Ranking) -> bool:
        """Whether no further look is needed."""
        return bool(ranking) and ranking[0][0] >= max(self.thresholds["code"], _SETTLED)

    def is_hopeless(self, ranking: Ranking, reading: Reading) -> bool:
        """Whether this is so surely other talk that no further look is worth its time."""
        return not reading.text and for_the_game(ranking) < _HOPELESS

    def reading(self, ranking: Ranking, evidence: Evidence) -> Reading:
        if for_the_game(ranking) < self.thresholds["ask"]:
            return not_understood(evidence.transcript, evidence.situation)
        chance, (intent, text, _, _) = _spotted_correction(ranking, evidence) or ranking[0]
        needed = self.thresholds["code" if is_playable(intent, evidence.situation) else "command"]
        sure = chance >= needed and not is_stretched(text, evidence.situation)
        return Reading(Verdict.ACCEPT if sure else Verdict.CONFIRM, intent, text)


def _spotted_correction(ranking: Ranking, evidence: Evidence) -> tuple[float, Candidate] | None:
    """Whisper can lose the digit after "no, wait", and then a corrected code seems taken back."""
    if not (evidence.lattices and is_broken_off(ranking[0][1].text, evidence.situation)):
        return None
    spotted = evidence.lattices[0].likeliest()
    for chance, candidate in ranking[1:]:
        fits = has_break(candidate.text) and units_of(candidate.text.split()) == spotted
        if fits and is_playable(candidate.intent, evidence.situation):
            return chance, candidate
    return None


def for_the_game(ranking: Ranking) -> float:
    return sum(chance for chance, _ in ranking)


def is_playable(intent: Intent, situation: Situation) -> bool:
    """Whether it would cost an attempt. A piece of a code, or one against the rules, does not."""
    code = plain(intent)
    return isinstance(code, Guess) and situation.rules.flaw(code.code) is None

"""The probability of each meaning, given the `evidence` of the tuned Whisper.

A very small network scores each candidate, and the scores compete with each other and with "not
for the game". Its weights are fitted on scenes by scripts/fit_hearing.py.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from voicemind.hearing.engines.whisper.evidence import Evidence, candidates
from voicemind.hearing.engines.whisper.units import units_of
from voicemind.hearing.meanings import has_break, is_broken_off, is_playable
from voicemind.hearing.recogniser import Opinion
from voicemind.hearing.weighing import Ranking, opinion_of, ranked

WEIGHTS = Path(__file__).with_name("confidence.json")


class Confidence:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._weights = {name: np.array(each) for name, each in weights.items()}

    @classmethod
    def shipped(cls) -> "Confidence":
        return cls(json.loads(WEIGHTS.read_text(encoding="utf-8")))

    def opinion(self, evidence: Evidence) -> Opinion:
        found, weights = candidates(evidence), self._weights
        rows = np.array([each.features for each in found], float)
        hidden = np.tanh(rows @ weights["hidden"] + weights["hidden_bias"])
        ranking = ranked(found, rows @ weights["direct"] + hidden @ weights["last"])
        return opinion_of(
            _with_spotted_correction(ranking, evidence), evidence.transcript, evidence.situation
        )


def _with_spotted_correction(ranking: Ranking, evidence: Evidence) -> Ranking:
    """Whisper can lose the digit after "no, wait", and then a corrected code seems taken back."""
    situation = evidence.situation
    if not (ranking and is_broken_off(ranking[0][1].text, situation)):
        return ranking
    spotted = evidence.lattices[0].likeliest()
    for at, (_, (intent, text, _, _)) in enumerate(ranking):
        fits = has_break(text, situation) and units_of(text.split()) == spotted
        if fits and is_playable(intent, situation):
            return [ranking[at], *ranking[:at], *ranking[at + 1 :]]
    return ranking

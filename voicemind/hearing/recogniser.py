"""What a recogniser is, and how its scored candidates become a reading."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Intent, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.language.understand import understand
from voicemind.language.vocabulary import surprise


class RecogniserError(Exception):
    """A recogniser could not be loaded, or could not answer."""


class Verdict(Enum):
    ACCEPT = "accept"
    CONFIRM = "confirm"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Reading:
    verdict: Verdict
    text: str = ""  # An ignored reading keeps its text only if it was a near miss.


NOTHING = Reading(Verdict.IGNORE)


class Recogniser(Protocol):
    name: str

    def prepare(self, situation: Situation) -> None:
        """Do now whatever would delay the first reading in this situation."""

    def read(self, speech: Samples, situation: Situation) -> Reading:
        """What was said in this speech, which is at the ears' own rate."""


@dataclass(frozen=True)
class Favourite:
    """The likeliest meaning. Scores are natural logs of probabilities."""

    text: str
    intent: Intent
    score: float  # Of all the candidates that mean it, before the game's expectations.
    margin: float  # Over the next meaning, after them.


def favourite(candidates: Iterable[tuple[str, float]], situation: Situation) -> Favourite | None:
    """Pool the scored texts that mean the same, and weigh each meaning by how expected it is."""
    texts: dict[Intent, str] = {}
    scores: dict[Intent, float] = {}
    for text, score in sorted(candidates, key=lambda candidate: -candidate[1]):
        intent = understand(text, situation)
        if not isinstance(intent, Unusable):
            texts.setdefault(intent, text)
            scores[intent] = float(np.logaddexp(scores.get(intent, -np.inf), score))
    if not scores:
        return None
    weighed = {intent: score - surprise(intent, situation) for intent, score in scores.items()}
    best = max(weighed, key=weighed.__getitem__)
    margin = weighed.pop(best) - max(weighed.values(), default=-np.inf)
    return Favourite(texts[best], best, scores[best], margin)

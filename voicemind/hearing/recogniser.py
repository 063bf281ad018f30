"""What a recogniser is, and how its scored candidates become a reading."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Intent, Unusable
from voicemind.dialogue.levels import Level
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import Take
from voicemind.hearing.meanings import is_stretched, spoken_meaning
from voicemind.hearing.priors import prior_cost
from voicemind.settings import Settings


class RecogniserError(Exception):
    """A recogniser could not be loaded, or could not answer."""


class Verdict(Enum):
    ACCEPT = "accept"
    CONFIRM = "confirm"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Reading:
    verdict: Verdict
    intent: Intent
    text: str  # An ignored reading keeps its intent and text only if it was a near miss.
    # A slower reading that may settle the doubt, for when the player seems to have finished.
    second_look: "Callable[[], Reading] | None" = field(default=None, compare=False)
    faint: bool = False  # A near miss in a voice that was too quiet, or whispered.
    level: Level = field(default=Level.GOOD, compare=False)
    fluent: bool = field(default=False, compare=False)  # It was plain English, for the game or not.
    garbled: bool = field(default=False, compare=False)  # It was speech, but not plain English.
    take: Take | None = field(default=None, compare=False)  # The sound, if it may be learnt from.


NOTHING = Reading(Verdict.IGNORE, Unusable.UNKNOWN, "")


class Recogniser(Protocol):
    def prepare(self, situation: Situation) -> None:
        """Do now whatever would delay the first reading in this situation."""

    def read(self, speech: Samples, situation: Situation) -> Reading:
        """What was said in this speech, which is at `activity.RATE`."""


@dataclass(frozen=True)
class Engine:
    """An offline recogniser's row in the table of `engines`."""

    load: Callable[[Path, str], Recogniser]  # From the models folder and `Settings.model_folder`.
    rank: int  # The highest that is installed is the default. Lower ones stand in if it fails.
    is_installed: Callable[[Path, Settings], bool] = lambda _models, _settings: True


class Meaning(NamedTuple):
    """Scores are natural logs of probabilities."""

    text: str
    score: float


class Favourite(NamedTuple):
    text: str
    intent: Intent
    margin: float  # Over the next meaning, once each is weighed by its prior.


def meanings(found: Iterable[tuple[str, float]], situation: Situation) -> dict[Intent, Meaning]:
    """Pool the scored texts that mean the same, so that "oh" is no rival to "zero"."""
    pooled: dict[Intent, Meaning] = {}
    for text, score in sorted(found, key=lambda each: -each[1]):
        intent = spoken_meaning(text, situation)
        if not isinstance(intent, Unusable):
            known = pooled.get(intent, Meaning(text, -np.inf))
            pooled[intent] = Meaning(known.text, float(np.logaddexp(known.score, score)))
    return pooled


def favourite(pooled: Mapping[Intent, Meaning], situation: Situation) -> Favourite | None:
    if not pooled:
        return None
    weighed = {
        intent: each.score - prior_cost(intent, situation, each.text)
        for intent, each in pooled.items()
    }
    best = max(weighed, key=weighed.__getitem__)
    margin = weighed.pop(best) - max(weighed.values(), default=-np.inf)
    text = pooled[best].text
    return Favourite(text, best, 0 if is_stretched(text, situation) else margin)

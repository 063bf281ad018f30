"""A look is one search of the vocabulary. This turns one, or several, into a verdict."""

from collections.abc import Sequence

from voicemind.dialogue.intents import Guess, Intent
from voicemind.dialogue.situation import Situation
from voicemind.hearing.recogniser import NOTHING, Meaning, Reading, Verdict, favourite

_WEIGHTS = (0.25, 0.5, 0.25)  # Of the first look, and of one with each prompt.
_STOPPED_EARLY = 2.0
_EACH_TWO = 0.8
_UNSEEN = 7.0  # How far behind a look's best we count a meaning that it did not find.

# The scores to accept at and to ask at, for one word, two and so on. Other talk and noise come near
# to a word far more easily than to a whole code.
_SCORES = ((-2.8, -3.5), (-4.0, -5.5), (-5.5, -7.5), (-7.0, -10.0))

# Prompted with a phrase, Whisper is nearly certain of it if it was said, and not otherwise.
_PROMPTED_SCORES = (-1.5, -2.3)
_PROMPTED_CERTAIN = -1.0  # What it takes for one that the first look thought unlikely.
_PROMPTED_MARGIN = 2.35
_UNPROMPTED_SCORES = (-6.0, -7.5)  # For one word, and for more. Below them it is only asked about.

Look = dict[Intent, Meaning]


def judged(look: Look, margin: float, situation: Situation) -> Reading:
    best = favourite(look, situation)
    if best is None:
        return NOTHING
    code = best.intent.code if isinstance(best.intent, Guess) else ""
    words = len(code) or min(len(best.text.split()), 2)
    accept, ask = _SCORES[min(words, len(_SCORES)) - 1]
    if best.score > accept and best.margin > margin:
        return Reading(Verdict.ACCEPT, best.intent, best.text)
    return Reading(Verdict.CONFIRM, best.intent, best.text) if best.score > ask else NOTHING


def averaged(looks: Sequence[Look]) -> Look:
    floors = [max([-12.0, *(each.score for each in look.values())]) - _UNSEEN for look in looks]
    texts = {intent: each.text for look in reversed(looks) for intent, each in look.items()}

    def score(intent: Intent) -> float:
        return sum(
            weight * (look[intent].score if intent in look else floor)
            for weight, look, floor in zip(_WEIGHTS, looks, floors, strict=True)
        )

    return {intent: Meaning(text, score(intent)) for intent, text in texts.items()}


def discounted(look: Look, fewest_digits: int) -> Look:
    """Penalise Whisper's usual errors on unclear speech: stopping early, and writing "two"."""

    def discount(intent: Intent, text: str) -> float:
        stopped = isinstance(intent, Guess) and len(intent.code) < fewest_digits
        return _STOPPED_EARLY * stopped + _EACH_TWO * text.split().count("two")

    return {i: Meaning(text, score - discount(i, text)) for i, (text, score) in look.items()}


def rechecked(first: Look, prompted: Look, situation: Situation) -> Reading:
    """The verdict on a command, after a look that was prompted with the first look's best."""
    best = favourite(prompted, situation)
    accept, ask = _PROMPTED_SCORES
    if best is None or isinstance(best.intent, Guess) or best.score <= ask:
        return NOTHING
    lowest = _UNPROMPTED_SCORES[" " in best.text]
    was_near = best.intent in first and first[best.intent].score > lowest
    if not was_near and best.score <= _PROMPTED_CERTAIN:
        return NOTHING
    sure = was_near and best.score > accept and best.margin > _PROMPTED_MARGIN
    return Reading(Verdict.ACCEPT if sure else Verdict.CONFIRM, best.intent, best.text)

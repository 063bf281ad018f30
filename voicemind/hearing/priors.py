"""How likely each meaning is before any sound is heard, as a negative natural log of odds."""

from voicemind.core.rules import Flaw
from voicemind.dialogue.intents import Certainty, Guess, Intent, Probably, plain
from voicemind.dialogue.situation import Situation
from voicemind.hearing.meanings import digits_wanted, is_late_correction

COMMAND_COST = 1.0
_TOO_SHORT = 3.0
_TOO_LONG = 2.0
_ILLEGAL = 1.5
# Other talk seldom makes a request to the game in which every word fits, unless it is very short.
_WHOLE_SENTENCE, _SENTENCE_WORDS = -0.7, 3


def prior_cost(intent: Intent, situation: Situation, text: str = "") -> float:
    is_whole = isinstance(intent, Probably) and intent.certainty is Certainty.LIKELY
    if is_whole and len(text.split()) >= _SENTENCE_WORDS:
        return _WHOLE_SENTENCE
    intent = plain(intent)
    if is_late_correction(text, situation):  # Its lone digit is as unlikely as any other.
        return _TOO_SHORT
    if not isinstance(intent, Guess):
        return COMMAND_COST
    illegal = situation.rules.flaw(intent.code) not in (None, Flaw.LENGTH)
    return length_cost(len(intent.code), situation) + _ILLEGAL * illegal


def length_cost(length: int, situation: Situation) -> float:
    if length in (situation.rules.length, digits_wanted(situation)):
        return 0.0
    return _TOO_SHORT if length < situation.rules.length else _TOO_LONG

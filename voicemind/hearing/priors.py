"""How likely each meaning is before any sound is heard, as a negative natural log of odds."""

from voicemind.core.rules import Flaw
from voicemind.dialogue.intents import Guess, Intent
from voicemind.dialogue.situation import Situation
from voicemind.hearing.meanings import digits_wanted, is_late_correction

COMMAND_COST = 1.0
_TOO_SHORT = 3.0
_TOO_LONG = 2.0
_ILLEGAL = 1.5


def prior_cost(intent: Intent, situation: Situation, text: str = "") -> float:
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

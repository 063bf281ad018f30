"""Words for the keys that the player types, for when no screen reader is there to say them."""

from voicemind.language.utterance import Digits, FreeText, Utterance
from voicemind.language.wording import say

LINE_CLEARED = say("Cleared.")


def typed(character: str) -> Utterance:
    is_digit = character.isascii() and character.isdigit()
    return Utterance((Digits(character) if is_digit else FreeText(character),))


def deleted(character: str) -> Utterance:
    return say("{} deleted", typed(character))

"""Words for the keys that the player types, for when no screen reader is there to say them."""

from voicemind.language.pack import Pack
from voicemind.language.utterance import Cue, Digits, FreeText, Sound, Utterance

CLICK = Utterance((Sound(Cue.KEY),))  # For a key of a secret.


def typed(text: str, pack: Pack) -> Utterance:
    part = Digits(text) if text.isascii() and text.isdigit() else FreeText(text)
    return Utterance((part,), language=pack.code)


def deleted(text: str, pack: Pack) -> Utterance:
    return pack.words("key-deleted", text=typed(text.strip() or " ", pack))

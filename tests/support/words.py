"""Utterances for tests that care how words are handled, and not which they are."""

from voicemind.core.rules import Rules
from voicemind.dialogue.events import Told
from voicemind.dialogue.situation import Situation
from voicemind.language.narration import narrate
from voicemind.language.utterance import Utterance, Words
from voicemind.packs import load
from voicemind.settings import Settings


def say(template, *values):
    """Fill each `{}` of the template with a number, a part or an utterance."""
    first, *rest = template.split("{}")
    parts = [Words(first)]
    for value, text in zip(values, rest, strict=True):
        parts += [*load().parts(value), Words(text)]
    return Utterance(tuple(part for part in parts if part != Words("")))


def worded(event, rules=None):
    return narrate(Told(event, Situation(rules or Rules())), Settings(), load()).spoken

"""Text to intent: an exact reading if there is one, and otherwise a loose one."""

from voicemind.dialogue.intents import Intent, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.language.exact import (
    LINE_LIMIT,
    MODE_KEYS,
    command_name,
    is_free_text,
    understand_exactly,
)

__all__ = [
    "LINE_LIMIT",
    "MODE_KEYS",
    "command_name",
    "is_free_text",
    "understand",
    "understand_exactly",
    "understand_speech",
]


def understand(text: str, situation: Situation) -> Intent:
    """For a typed line, which is surely meant for the game."""
    return understand_exactly(text, situation)


def understand_speech(text: str, situation: Situation) -> Intent:
    """For freely transcribed speech, which may be meant for someone else in the room."""
    intent = understand_exactly(text, situation)
    unusable = intent is Unusable.STRAY or is_free_text(text, situation)
    return Unusable.UNKNOWN if unusable else intent

"""What the listener tells the game."""

from dataclasses import dataclass
from enum import Enum, auto

from voicemind.dialogue.intents import Intent


@dataclass(frozen=True)
class Heard:
    """An utterance meant for the game. One that is not `sure` must be confirmed."""

    intent: Intent  # As understood in the situation that the listener was last told of.
    text: str
    sure: bool


class VoiceReport(Enum):
    VOICE_STARTED = auto()  # Give way. One of the others, or a `Heard`, always follows.
    IGNORED = auto()  # That utterance was not for the game.
    MISSED = auto()  # The player plainly tried, but nothing could be read.
    TOO_FAINT = auto()  # The same, because the voice was too quiet or whispered.

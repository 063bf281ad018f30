"""What the listener tells the game."""

from dataclasses import dataclass
from enum import Enum, auto

from voicemind.dialogue.intents import Intent
from voicemind.dialogue.levels import Level
from voicemind.dialogue.taught_voice import Take


@dataclass(frozen=True)
class Heard:
    """An utterance meant for the game. One that is not `sure` must be confirmed."""

    intent: Intent  # As understood in the situation that the listener was last told of.
    text: str
    sure: bool
    level: Level = Level.GOOD  # Measured only for "can you hear me".
    take: Take | None = None


class VoiceReport(Enum):
    VOICE_STARTED = auto()  # Give way. One of the others, or a `Heard`, always follows.
    IGNORED = auto()  # That utterance was not for the game.
    MISSED = auto()  # The player plainly tried, but nothing could be read.
    TOO_FAINT = auto()  # Nothing could be read, because the voice was too quiet or whispered.
    GARBLED = auto()  # It may have been the player, in speech that the recogniser cannot read.

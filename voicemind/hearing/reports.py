"""What the ears tell the game."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class Heard:
    """An utterance meant for the game. One that is not `sure` must be confirmed."""

    text: str
    sure: bool


class VoiceReport(Enum):
    VOICE_STARTED = auto()  # The player began to talk over the game. One of the next two,
    IGNORED = auto()  # or a `Heard`, always follows. This utterance was not for the game.
    MISSED = auto()  # The player plainly tried, but nothing could be read.

"""What the ears tell the game."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class Heard:
    """An utterance meant for the game. One that is not `sure` must be confirmed."""

    text: str
    sure: bool


class EarReport(Enum):
    VOICE_STARTED = auto()  # The player began to talk over the game. One of the next two,
    IGNORED = auto()  # or a `Heard`, always follows. This utterance was not for the game.
    MISSED = auto()  # The player plainly tried, but nothing could be read.
    NO_MICROPHONE = auto()
    MICROPHONE_NOT_FOUND = auto()  # The one named in the settings. The default is used.
    MICROPHONE_LOST = auto()
    MICROPHONE_BACK = auto()
    MUTED = auto()
    RECOGNISER_FAILED = auto()  # It was restarted, or a simpler one took over.
    NO_RECOGNISER = auto()
    ONLINE_FAILED = auto()  # The offline recogniser answered instead.
    TAKING_TURNS = auto()  # Echo cancelling is absent or poor, so the game cannot be talked over.

"""What the announcer tells the game, besides faults."""

from enum import Enum, auto


class SpeechReport(Enum):
    FINISHED = auto()  # All that was queued has been played or stopped.

"""What the announcer tells the game. A fault is reported once, not for each sentence."""

from enum import Enum, auto


class SoundReport(Enum):
    FINISHED = auto()  # All that was queued has been played or stopped.
    NO_SPEAKER = auto()  # None would open at the start.
    SPEAKER_NOT_FOUND = auto()  # The named one is missing, so the default is in use.
    SPEAKER_LOST = auto()
    SPEAKER_BACK = auto()
    VOICE_FAILED = auto()  # The recorded voice took over, from the sentence that failed.
    VOICE_NOT_FOUND = auto()  # The named one is missing, so the system's default is in use.
    CLOUD_FAILED = auto()  # The local voice took over.
    READER_FAILED = auto()  # No screen reader or Speech Dispatcher answers; the local voice speaks.
    SOUNDS_DAMAGED = auto()  # The recorded voice is needed and cannot be read: install again.

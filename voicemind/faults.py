"""The one type for trouble with a device or a service. Any part may report it, and it is told.

A fault that lasts is reported once, and again only after it has cleared.
"""

from enum import Enum, auto


class Fault(Enum):
    NO_SPEAKER = auto()  # None would open at the start.
    SPEAKER_NOT_FOUND = auto()  # The named one is missing, so the default is in use.
    SPEAKER_LOST = auto()
    SPEAKER_BACK = auto()
    SPEAKER_CHANGED = auto()  # The system has a new default, and it is in use.
    VOICE_FAILED = auto()  # The recorded voice took over, from the sentence that failed.
    VOICE_NOT_FOUND = auto()  # The named one is missing, so the system's default is in use.
    NO_VOICE = auto()  # None speaks the player's language.
    CLOUD_FAILED = auto()  # The local voice took over.
    READER_FAILED = auto()  # No screen reader or Speech Dispatcher answers; the local voice speaks.
    VOICEOVER_UNREACHABLE = auto()  # On macOS the screen reader cannot be reached without a window.
    READER_BACK = auto()
    SOUNDS_DAMAGED = auto()  # The recorded voice is needed and cannot be read.
    NO_MICROPHONE = auto()
    MICROPHONE_NOT_FOUND = auto()  # The named one is missing, so the default is in use.
    MICROPHONE_LOST = auto()
    MICROPHONE_BACK = auto()
    MICROPHONE_CHANGED = auto()
    MUTED = auto()
    RECOGNISER_FAILED = auto()  # It was restarted, or a simpler one took over.
    NO_RECOGNISER = auto()
    ONLINE_FAILED = auto()  # The offline recogniser answered instead.
    TAKING_TURNS = auto()  # Echo cancelling is absent or poor, so the game cannot be talked over.
    MODEL_NO_CONNECTION = auto()  # This and the next eight are why its download failed.
    MODEL_UNTRUSTED = auto()
    MODEL_HUB_ERROR = auto()
    MODEL_DAMAGED = auto()
    MODEL_DISK_FULL = auto()
    MODEL_NO_MEMORY = auto()
    MODEL_NOT_CONVERTED = auto()
    MODEL_NOT_STORED = auto()
    MODEL_LIBRARY = auto()
    RANDOM_ORG_FAILED = auto()
    LOG_FAILED = auto()
    STOOD_STILL = auto()  # The computer slept, or the game was suspended.

"""Why something could not be stored or read back."""

from enum import Enum, auto


class Cause(Enum):
    DISK_FULL = auto()
    READ_ONLY = auto()  # Or permission was refused.
    LOCKED = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    NEWER_VERSION = auto()
    NOT_FOUND = auto()
    EXISTS = auto()
    OTHER = auto()

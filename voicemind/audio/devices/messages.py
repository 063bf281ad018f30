"""What a `Stream` and its `device_worker` tell each other, besides blocks of sound."""

from enum import Enum, auto
from typing import NamedTuple


class Description(NamedTuple):
    name: str
    system_default: str  # Tells one default from another, which may have the same `name`.
    rate: int
    frames: int  # In a block.
    channels: int
    latency: float  # Seconds between a block's turn and its sound, as the device claims.


class DeviceCommand(Enum):
    ALL_SENT = auto()  # To a speaker: the silence that follows is no gap.
    REST = auto()  # A speaker stops asking for blocks, and a microphone sends several at a time.
    WAKE = auto()
    RELEASE = auto()  # A microphone is closed, and its worker stands by.
    REOPEN = auto()


class Status(Enum):
    PLAYED = auto()
    STARVED = auto()  # A block was due and had not come.
    SILENT = auto()  # None was due.
    RESTING = auto()  # A sign of life, a few times a second.
    NO_LONGER_DEFAULT = auto()
    RENUMBERED = auto()  # A released microphone's number may now be another's.

"""What the dialogue asks of the link to a friend, and what the link reports."""

from enum import Enum, auto

from msgspec import Struct

PUBLIC_RELAY = "ws://relay.magic-wormhole.io:4000/v1"


class OpenLink(Struct, frozen=True):
    """Closes any earlier one. With no invitation, this end makes one and waits."""

    serial: int
    relay: str
    invitation: str = ""


class Send(Struct, frozen=True):
    data: bytes


class CloseLink(Struct, frozen=True):
    """The friend is told, if there is a way to."""


class Invited(Struct, frozen=True):
    invitation: str


class RelayNotice(Struct, frozen=True):
    text: str


class Status(Enum):
    PAIRED = auto()
    LOST = auto()  # The link keeps trying, and keeps what is sent meanwhile.
    BACK = auto()


class Failure(Enum):
    """Why a link is at an end."""

    NO_RELAY = auto()
    REFUSED = auto()
    NOBODY_THERE = auto()  # The invitation is wrong, or has been used.
    WRONG_NUMBER = auto()  # Two ends met, with different passwords.
    CROWDED = auto()
    NEWER = auto()  # The friend's version.
    OLDER = auto()
    NONSENSE = auto()  # What came broke the rules, or the limits.
    FRIEND_LEFT = auto()
    BROKEN = auto()


LinkWork = OpenLink | Send | CloseLink
LinkReport = Invited | RelayNotice | Status | Failure | bytes


class FromLink(Struct, frozen=True):
    serial: int  # A report may still be on its way when its link is closed.
    report: LinkReport

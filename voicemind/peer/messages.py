"""What one game sends another, as JSON. All that arrives is checked before it is believed."""

from enum import StrEnum, auto
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from voicemind.core.rules import ATTEMPT_COUNTS, Rules
from voicemind.peer.link import Failure

VERSION = 1
SIZE_LIMIT = 2048  # Bytes. The longest game fits.
BURST, PER_SECOND = 200, 2  # Messages. A burst is what piles up during a break.

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_Code = Annotated[str, Meta(pattern=r"\A[0-9]{0,8}\Z")]


class ProtocolError(Exception):
    def __init__(self, failure: Failure = Failure.NONSENSE) -> None:
        self.failure = failure


class Kind(StrEnum):
    RACE = auto()
    DUEL = auto()


class Greeting(StrEnum):
    HELLO = auto()
    GOOD_LUCK = auto()
    WELL_DONE = auto()
    THANKS = auto()
    ONE_MOMENT = auto()
    GOODBYE = auto()


class Terms(Struct, frozen=True):
    kind: Kind
    rules: Rules


class _Message(Struct, frozen=True, tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    version: int
    name: Annotated[str, Meta(max_length=60)]
    terms: Terms | None  # The host's.


class Deal(_Message, frozen=True):
    """The sender is ready for this round. In a race, only the host gives a code."""

    round: _Count
    code: _Code


class Moves(_Message, frozen=True):
    """All of the sender's round so far, so that one which comes twice changes nothing."""

    round: _Count
    guesses: Annotated[tuple[_Code, ...], Meta(max_length=ATTEMPT_COUNTS[-1])] = ()
    misheard: _Count = 0  # How many of them cost no attempt.
    hints: _Count = 0
    gave_up: bool = False


class Greet(_Message, frozen=True):
    serial: _Count
    greeting: Greeting


class Ping(_Message, frozen=True):
    pass


class Pong(_Message, frozen=True):
    pass


class Bye(_Message, frozen=True):
    pass


class _Versioned(Struct):
    """All that every version promises of its first message."""

    version: int = VERSION


Message = Hello | Deal | Moves | Greet | Ping | Pong | Bye


def encode(message: Message) -> bytes:
    return msgspec.json.encode(message)


def decode(data: bytes) -> Message:
    if len(data) > SIZE_LIMIT:
        raise ProtocolError
    try:
        version = msgspec.json.decode(data, type=_Versioned).version
        if version != VERSION:
            raise ProtocolError(Failure.NEWER if version > VERSION else Failure.OLDER)
        message: Message = msgspec.json.decode(data, type=Message)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise ProtocolError from error
    return message

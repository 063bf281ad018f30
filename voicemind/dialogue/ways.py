"""The ways to play that add something to a game. Each is saved with it, field for field."""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

from voicemind.core.daily import Date
from voicemind.core.locks import LOCKS
from voicemind.solver.results import Opponent

_Count = Annotated[int, Meta(ge=0, le=99)]


class _Way(Struct, frozen=True, tag_field="kind"):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Purpose(Enum):
    JOURNEY = "journey"
    TEST = "test"  # A chapter's last lock, tried early to skip the rest.
    TOGETHER = "together"  # The coach tells every step.
    DRILL = "drill"  # Practice of an idea, away from the journey.


class AtLock(_Way, frozen=True, tag="lock"):
    number: Annotated[int, Meta(ge=1, le=len(LOCKS))]
    purpose: Purpose = Purpose.JOURNEY


class Race(_Way, frozen=True, tag="race"):
    opponent: Opponent
    guesses: Annotated[tuple[str, ...], Meta(max_length=99)] = ()  # The opponent's.


class Dodging(_Way, frozen=True, tag="dodging"):
    """The game's secret is only one of the codes that fit, and changes with each guess."""


class Survival(_Way, frozen=True, tag="survival"):
    """The game's attempts are what is left of the store."""

    found: _Count = 0
    unaided: _Count = 0  # Those of them that were found with no hint and no guide.


class PastDaily(_Way, frozen=True, tag="past"):
    date: Date


Way = AtLock | Race | Dodging | Survival | PastDaily

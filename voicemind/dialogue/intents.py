"""What a player can mean, whether spoken, typed or clicked."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto

from voicemind.dialogue.taught_voice import Take


@dataclass(frozen=True, init=False)
class Do:
    """A command, by the name that it is declared with, and a value for each slot that is filled."""

    name: str
    slots: tuple[tuple[str, Hashable], ...]

    def __init__(self, name: str, /, **slots: Hashable) -> None:
        filled = sorted((slot, value) for slot, value in slots.items() if value is not None)
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "slots", tuple(filled))

    def get(self, slot: str) -> Hashable:
        return dict(self.slots).get(slot)


# The commands that carry the talk, which other parts have to recognise.
YES, NO, WAIT, STOP, CANCEL = Do("yes"), Do("no"), Do("wait"), Do("stop"), Do("cancel")
ENTER = Do("enter")  # An empty line.
SWITCH = Do("switch")  # Any key, click or button, while scanning is on or on offer.


@dataclass(frozen=True)
class Guess:
    code: str  # As it was given: it may be a piece of a code, or not legal.


@dataclass(frozen=True)
class Letters:
    """What was given for a name. "Alpha" and "a" are equal, so that hearing counts them as one."""

    letters: str
    text: str = field(default="", compare=False)  # As it stands, for a player who types.
    otherwise: "Intent | None" = field(default=None, compare=False)  # Its meaning at the board.


@dataclass(frozen=True)
class About:
    """A question about a command, such as "is the clock on". It never carries the command out."""

    command: Do


@dataclass(frozen=True)
class Declined:
    """A request that was negated or taken back: "don't undo", "new game, never mind"."""


@dataclass(frozen=True)
class Several:
    """A line with a request in each clause."""

    commands: tuple[Do, ...]


class Unusable(Enum):
    """Why some input means nothing that the game can act on."""

    UNKNOWN = auto()
    STRAY = auto()  # Digits with something else among them.
    AMBIGUOUS = auto()  # Grouped numbers that fit the length in more than one way.
    BROKEN_OFF = auto()  # A code that was taken back in the same line.
    UNSHIFTED = auto()  # The digit row of a French keyboard, typed without Shift.
    PURPLE_OR_PINK = auto()
    TOO_LONG = auto()
    NOT_NOW = auto()


class Certainty(IntEnum):
    DOUBTFUL = auto()  # Worth a question, and no more.
    PROBABLE = auto()  # A guess at the meaning, which may leave words out.
    LIKELY = auto()  # Every word fits, but one was mended, or they may have been for someone else.
    SURE = auto()


@dataclass(frozen=True)
class Probably:
    """A reading that is less than sure."""

    intent: "Intent"
    phrase: str = field(compare=False)  # The game's own words for it, to ask "Did you mean".
    certainty: Certainty = field(compare=False)

    @property
    def fairly_sure(self) -> bool:
        return self.certainty > Certainty.DOUBTFUL


Intent = Do | Guess | Letters | Take | About | Declined | Several | Probably | Unusable


def plain(intent: Intent) -> Intent:
    """What is meant, however loosely it was read."""
    return intent.intent if isinstance(intent, Probably) else intent


def name_of(intent: object) -> str:
    """A command's name or, for any other kind of intent, that of its class, such as "guess"."""
    return intent.name if isinstance(intent, Do) else type(intent).__name__.lower()

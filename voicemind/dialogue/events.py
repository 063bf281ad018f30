"""What happened, as data. Each feature declares its own, and `language.narration` words them."""

from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.situation import Situation
from voicemind.faults import Fault

if TYPE_CHECKING:
    from voicemind.dialogue.state import State


class FixedEvent(Enum):
    """The base of the events that carry nothing but their name."""


class Report(Struct, frozen=True):
    """The base of the events that carry data."""


class Prompt(FixedEvent):
    YOUR_TURN = auto()  # Worded for whatever the game is waiting for.
    REMINDER = auto()
    NEVER_MIND = auto()
    YES_OR_NO = auto()
    MORE_ON_REQUEST = auto()


class Asking(Enum):
    OFFER = auto()  # Needs no answer, so it may be passed over without a word.
    STANDING = auto()  # Is put again after an aside, and withdrawn aloud.
    RISKY = auto()  # Likewise, but lapses at an open microphone, where a stray yes would cost.


class Question(Report, frozen=True):
    """The base of the yes or no questions. Each is plain data, and is the event that asks it."""

    kind: ClassVar[Asking] = Asking.RISKY

    def yes(self, state: "State") -> "State":
        raise NotImplementedError

    def no(self, state: "State") -> "State":
        return state.tell(Prompt.NEVER_MIND).prompt()

    def put_again(self, state: "State") -> "State":
        return state.tell(Prompt.YES_OR_NO).ask(self)

    def is_answered_by(self, intent: object) -> bool:
        """Whether this, though neither yes nor no, is a reply."""
        return False

    def precedes_a_code(self) -> bool:
        """Whether a code given now may be meant for what follows a yes, and not for this game."""
        return False


Event = FixedEvent | Report | Fault | Unusable


class Told(Struct, frozen=True):
    """An event and the situation that it arose in, which its wording depends on."""

    event: Event
    situation: Situation

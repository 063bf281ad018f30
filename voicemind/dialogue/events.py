"""What happened, as data. Each feature declares its own, and `language.narration` words them."""

from enum import Enum, auto
from typing import ClassVar

from msgspec import Struct

from voicemind.dialogue.intents import Intent, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.faults import Fault


class FixedEvent(Enum):
    """The base of the events that carry nothing but their name."""


class Report(Struct, frozen=True):
    """The base of the events that carry data."""


class Prompt(FixedEvent):
    YOUR_TURN = auto()  # Worded for whatever the game is waiting for.
    REMINDER = auto()
    NEVER_MIND = auto()
    YES_OR_NO = auto()
    NOT_AN_ANSWER = auto()  # The question follows, and says what to do.
    MORE_ON_REQUEST = auto()
    WITHDRAWN = auto()


class Asking(Enum):
    OFFER = auto()  # Needs no answer, so it may be passed over without a word.
    STANDING = auto()  # Is put again after an aside, and withdrawn aloud.
    RISKY = auto()  # Like STANDING, but lapses at an open microphone, which may hear a stray yes.


class Asked(Report, frozen=True):
    """How a yes or no question is put. `questions.Question` adds what each answer does."""

    kind: ClassVar[Asking] = Asking.RISKY
    is_harmless: ClassVar[bool] = False  # Yes only has more said, so an unsure one will do.
    means_yes: ClassVar[tuple[str, ...]] = ()  # Other commands that answer it.
    means_no: ClassVar[tuple[str, ...]] = ()
    replies: ClassVar[tuple[str, ...]] = ()  # Commands that take its place, with no more said.

    def lead_in(self) -> tuple["Event", ...]:
        """What is said before it is put again."""
        return (Prompt.YES_OR_NO,)

    def answer_in(self, intent: Intent) -> bool | None:
        """Yes or no, if this says one of them in other words."""
        return None

    def precedes_a_code(self) -> bool:
        """Whether a code given now may be meant for what follows a yes, and not for this game."""
        return False


Event = FixedEvent | Report | Fault | Unusable


class Told(Struct, frozen=True):
    """An event and the situation that it arose in, which its wording depends on."""

    event: Event
    situation: Situation
    in_passing: bool = False  # It is about the talk itself, so "repeat" passes over it.

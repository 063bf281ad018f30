"""What all events share."""

from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.notices import CueMeaning, Notice, Trouble
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.value import Value


class Report(Value):
    """The base of the events that carry data."""


Event = Notice | CueMeaning | Trouble | Unusable | Report


class Told(Value):
    """An event and the situation that it arose in, which its wording depends on."""

    event: Event
    situation: Situation

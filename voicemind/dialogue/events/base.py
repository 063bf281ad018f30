"""What all events share."""

from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.notices import CueMeaning, Notice
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.value import Value
from voicemind.faults import Fault


class Report(Value):
    """The base of the events that carry data."""


Event = Notice | CueMeaning | Fault | Unusable | Report


class Told(Value):
    """An event and the situation that it arose in, which its wording depends on."""

    event: Event
    situation: Situation

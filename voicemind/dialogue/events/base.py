"""What all events share."""

from dataclasses import dataclass

from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.notices import Notice, Trouble
from voicemind.dialogue.situation import Situation


class Report:
    """The base of the events that carry data."""


Event = Notice | Trouble | Unusable | Report


@dataclass(frozen=True)
class Told:
    """An event and the situation that it arose in, which its wording depends on."""

    event: Event
    situation: Situation

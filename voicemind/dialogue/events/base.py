"""What all events share."""

from dataclasses import dataclass, is_dataclass
from typing import Self, dataclass_transform

from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.notices import CueMeaning, Notice, Trouble
from voicemind.dialogue.situation import Situation


@dataclass_transform(frozen_default=True)
class Report:
    """The base of the events that carry data. Each is a frozen dataclass.

    A class becomes one when it is first used: making all sixty would be a quarter of the start.
    """

    def __new__(cls, *values: object, **named: object) -> Self:
        if not is_dataclass(cls):
            dataclass(frozen=True)(cls)
        return super().__new__(cls)


Event = Notice | CueMeaning | Trouble | Unusable | Report


@dataclass(frozen=True)
class Told:
    """An event and the situation that it arose in, which its wording depends on."""

    event: Event
    situation: Situation

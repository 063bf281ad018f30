"""All that can reach the dialogue: the player, the clock, and finished work."""

from enum import Enum, auto

from voicemind.dialogue.effects import Think
from voicemind.dialogue.events.base import Event
from voicemind.dialogue.intents import Intent, PickDevice
from voicemind.dialogue.records import Player, Saved
from voicemind.dialogue.value import Value
from voicemind.settings import Settings
from voicemind.solver.results import Fact, Move


class Source(Enum):
    TYPED = auto()
    SPOKEN = auto()
    UNSURE = auto()  # Spoken, and the recogniser has its doubts.


class Said(Value):
    intent: Intent
    source: Source = Source.TYPED
    text: str = ""


class Tick(Value):
    """Time has passed with the game silent. All the dialogue's timers count only such time."""

    seconds: float


class Conflict(Value):
    """No code fits these rows, counted from one."""

    rows: tuple[int, ...]


Solution = int | tuple[int, ...] | Fact | Move | Conflict | None


class Thought(Value):
    task: Think
    solution: Solution


class Opened(Value):
    saved: Saved


class PlayerChosen(Value):
    player: Player
    settings: Settings
    unfinished: Saved | None


class GearFound(Value):
    pick: PickDevice
    names: tuple[str, ...]


class Signal(Enum):
    MISSED = auto()  # The player spoke to the game, and nothing could be made of it.
    TYPING = auto()
    WORK_FAILED = auto()  # What was asked for will not come back.
    MODEL_FETCHED = auto()
    MODEL_FAILED = auto()
    END_OF_INPUT = auto()


# An event, as an input, is news from outside that only needs telling.
Input = Said | Tick | Thought | Opened | PlayerChosen | GearFound | Signal | Event

"""All that can reach the dialogue: the player, the clock, and finished work."""

from dataclasses import dataclass
from enum import Enum, auto

from voicemind.dialogue.effects import Think
from voicemind.dialogue.events.base import Event
from voicemind.dialogue.intents import Intent, Pick
from voicemind.dialogue.records import Player, Saved
from voicemind.settings import Settings
from voicemind.solver.results import Fact, Move


class Source(Enum):
    TYPED = auto()
    SPOKEN = auto()
    UNSURE = auto()  # Spoken, and the recogniser has its doubts.


@dataclass(frozen=True)
class Said:
    intent: Intent
    source: Source = Source.TYPED
    text: str = ""


@dataclass(frozen=True)
class Tick:
    """Time has passed with the game silent. All the dialogue's timers count only such time."""

    seconds: float


@dataclass(frozen=True)
class Conflict:
    """No code fits these rows, counted from one."""

    rows: tuple[int, ...]


Solution = int | tuple[int, ...] | Fact | Move | Conflict | None


@dataclass(frozen=True)
class Thought:
    task: Think
    solution: Solution


@dataclass(frozen=True)
class Opened:
    saved: Saved


@dataclass(frozen=True)
class PlayerChosen:
    player: Player
    settings: Settings
    unfinished: Saved | None


@dataclass(frozen=True)
class GearFound:
    pick: Pick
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

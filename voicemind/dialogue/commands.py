"""The declaration of a command. Help, menus, buttons, the manual and hearing all come from it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from functools import cached_property
from inspect import Parameter, signature
from typing import NotRequired, get_args, get_origin

from voicemind.dialogue.intents import Certainty
from voicemind.dialogue.menus import Page
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.state import State
from voicemind.settings import Setting, SettingValue


class Topic(StrEnum):
    """The headings of help, the menu and the manual, in order."""

    BASICS = auto()
    QUESTIONS = auto()
    ROWS = auto()
    DRAFTS = auto()
    NOTES = auto()
    COACH = auto()
    JOURNEY = auto()
    GAMES = auto()
    CHALLENGES = auto()
    FRIENDS = auto()
    CODE_MAKER = auto()
    CLOCK = auto()
    SAVES = auto()
    PLAYERS = auto()
    LEARNING = auto()
    SPEECH = auto()
    LISTENING = auto()
    DISPLAY = auto()
    MENUS = auto()


class Cost(IntEnum):
    """What is at stake. Its value is how certain a reading must be, or else it is asked about."""

    FREE = Certainty.PROBABLE  # It only tells, or makes a draft that is read back.
    UNDOABLE = Certainty.LIKELY
    LASTING = Certainty.SURE  # An attempt, points or a game, which cannot be had back.


class Key(Enum):
    UP = "Up"
    DOWN = "Down"
    HOME = "Home"
    END = "End"
    LEFT = "Left"
    RIGHT = "Right"
    PAGE_UP = "Page Up"
    PAGE_DOWN = "Page Down"
    F1 = "F1"
    F2 = "F2"
    F3 = "F3"
    F4 = "F4"
    SPACE = "Space"
    ESCAPE = "Escape"
    TAB = "Tab"


def always(_: object) -> bool:
    return True


def never(_: object) -> bool:
    return False


@dataclass(frozen=True, eq=False)
class Command:
    """Its slots are its handler's parameters, after the state. Their types are in `slots`."""

    name: str
    handler: Callable[..., State]
    topic: Topic | None  # With none, it comes from a key or a button, and has no words.
    where: Stage
    cost: Cost
    key: Key | None = None
    needs: Callable[[Situation], object] = always  # It applies only while this holds too.
    offered: Callable[[State], object] = always  # When it is worth a place in the menu.
    asks: tuple[str, ...] = ()  # Slots that the menu asks for, though they could be left out.
    page: Page | None = None  # The menu opens this instead.
    in_passing: bool = False  # It is about the talk itself, and leaves the menu and a doubt open.
    setting: Setting | None = None  # The setting that it changes, to `value` if that is given.
    value: SettingValue | None = None

    @cached_property
    def slots(self) -> dict[str, object]:
        """The type of each slot, by name."""
        types: dict[str, object] = {}
        for each in self._parameters:
            if each.kind is Parameter.VAR_KEYWORD:  # Slots that commands share, in a `TypedDict`.
                types |= {
                    slot: get_args(kind)[0] if get_origin(kind) is NotRequired else kind
                    for slot, kind in get_args(each.annotation)[0].__annotations__.items()
                }
            else:
                types[each.name] = each.annotation
        return types

    @cached_property
    def required(self) -> tuple[str, ...]:
        plain = (each for each in self._parameters if each.kind is not Parameter.VAR_KEYWORD)
        return tuple(each.name for each in plain if each.default is Parameter.empty)

    def applies(self, situation: Situation) -> bool:
        return situation.stage in self.where and bool(self.needs(situation))

    @property
    def _parameters(self) -> list[Parameter]:
        return list(signature(self.handler).parameters.values())[1:]

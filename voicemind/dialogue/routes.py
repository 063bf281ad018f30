"""How a feature declares its commands, and the other inputs that it handles."""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple, TypedDict, TypeVar, Unpack

from voicemind.dialogue.commands import Command, Cost, Key, Topic
from voicemind.dialogue.events import Event
from voicemind.dialogue.intents import Intent, Several, name_of, plain
from voicemind.dialogue.menus import Page
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.state import State
from voicemind.settings import Setting, SettingValue

Handler = TypeVar("Handler", bound=Callable[..., State])


class Details(TypedDict, total=False):
    """The fields of `Command` that have defaults."""

    key: Key
    needs: Callable[[Situation], object]
    offered: Callable[[State], object]
    asks: tuple[str, ...]
    page: Page
    in_passing: bool
    setting: Setting
    value: SettingValue | None


class Route(NamedTuple):
    handler: Callable[..., State]
    in_passing: bool


class Routes:
    def __init__(self) -> None:
        self.commands: dict[str, Command] = {}
        self.news: dict[Enum | type[Any], Route] = {}

    def command(
        self, name: str, topic: Topic | None, where: Stage, cost: Cost, **details: Unpack[Details]
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.commands[name] = Command(name, handler, topic, where, cost, **details)
            return handler

        return declare

    def tells(
        self, name: str, topic: Topic, where: Stage, *events: Event, **details: Unpack[Details]
    ) -> None:
        """A command whose whole answer is fixed."""
        self.command(name, topic, where, Cost.FREE, **details)(lambda state: state.tell(*events))

    def on(self, news: Enum | type[Any], in_passing: bool = False) -> Callable[[Handler], Handler]:
        """An enum member's handler takes the state. Any other takes the state and the news."""

        def register(handler: Handler) -> Handler:
            self.news[news] = Route(handler, in_passing)
            return handler

        return register

    def add(self, other: "Routes") -> None:
        self.commands |= other.commands
        self.news |= other.news

    def of(self, topic: Topic) -> list[Command]:
        return [command for command in self.commands.values() if command.topic is topic]

    def behind(self, intent: Intent) -> list[Command]:
        """Each command that this intent would carry out."""
        meant = plain(intent)
        parts = meant.commands if isinstance(meant, Several) else (meant,)
        return [self.commands[name] for name in map(name_of, parts) if name in self.commands]

    def takes(self, intent: Intent, situation: Situation) -> bool:
        commands = self.behind(intent)
        return bool(commands) and all(command.applies(situation) for command in commands)


ALL = Routes()  # `command_table` fills it from every feature.

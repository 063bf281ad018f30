"""How a feature says which inputs it handles."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from voicemind.dialogue.events import Event
from voicemind.dialogue.state import State

Handler = TypeVar("Handler", bound=Callable[..., State])


class Manner(Enum):
    MOVE = auto()  # Changes something, so it is confirmed when the recogniser is unsure.
    SELF_CONFIRMING = auto()  # A move that is harmless, or asks its own question.
    READ_ONLY = auto()  # Only tells, so work that is under way goes on.
    META = auto()  # Is about the talk itself, so it is not kept among the things said.


class Route(NamedTuple):
    handler: Callable[..., State]
    manner: Manner


class Routes(dict[Enum | type[Any], Route]):
    """An enum member's handler takes the state. Any other takes the state and the input."""

    def on(
        self, given: Enum | type[Any], manner: Manner = Manner.MOVE
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self[given] = Route(handler, manner)
            return handler

        return register

    def tells(self, given: Enum, event: Event) -> None:
        """For an intent whose whole answer is one fixed event."""
        self[given] = Route(lambda state: state.tell(event), Manner.READ_ONLY)

    def to(self, given: object) -> Route | None:
        return self.get(given if isinstance(given, Enum) else type(given))

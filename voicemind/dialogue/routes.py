"""How a feature says which intents it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from voicemind.dialogue.events.base import Event
from voicemind.dialogue.intents import Intent, SimpleIntent

Handler = TypeVar("Handler", bound=Callable[..., None])


class Manner(Enum):
    MOVE = auto()  # Changes something. It ends an open question, and is confirmed if unsure.
    CAREFUL = auto()  # A move that does its own confirming.
    ASIDE = auto()  # Only tells. An open question is put again after it.
    META = auto()  # Is about the talk itself, so it is not kept among the things said.


@dataclass(frozen=True)
class Route:
    handler: Callable[..., None]
    manner: Manner


class Routes(dict[SimpleIntent | type[Any], Route]):
    """An order's handler takes the session. Any other takes the session and the intent."""

    def on(
        self, intent: SimpleIntent | type[Any], manner: Manner = Manner.MOVE
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self[intent] = Route(handler, manner)
            return handler

        return register

    def tells(self, orders: dict[SimpleIntent, Event]) -> None:
        """Orders whose whole answer is one fixed event."""
        for order, event in orders.items():
            self[order] = Route(lambda session, event=event: session.tell(event), Manner.ASIDE)

    def to(self, intent: Intent) -> Route:
        return self[intent if isinstance(intent, SimpleIntent) else type(intent)]

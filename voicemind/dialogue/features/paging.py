"""Long lists, told a few at a time."""

from collections.abc import Callable
from typing import TypeVar

from voicemind.dialogue.events.base import Event
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.session import Session

PAGE = 5

Item = TypeVar("Item")


def tell_pages(
    session: Session, items: tuple[Item, ...], event: Callable[[tuple[Item, ...]], Event]
) -> None:
    session.tell(event(items[:PAGE]))
    session.more = None
    if rest := items[PAGE:]:
        session.tell(Notice.MORE_ON_REQUEST)
        session.more = lambda: tell_pages(session, rest, event)

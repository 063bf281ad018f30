"""The loop's queue, which any thread or a signal handler may fill.

Neither of Python's own will do. `Queue` can deadlock in a signal handler. `SimpleQueue` waits for
ever if it is woken after its timeout has passed, as when a suspended game goes on.
"""

import threading
from collections import deque
from contextlib import suppress
from typing import Generic, TypeVar

_Item = TypeVar("_Item")


class Inbox(Generic[_Item]):
    def __init__(self) -> None:
        self._items: deque[_Item] = deque()
        self._bell = threading.Lock()  # Releasing it wakes the one thread that takes items.

    def empty(self) -> bool:
        return not self._items

    def put(self, item: _Item) -> None:
        self._items.append(item)
        with suppress(RuntimeError):  # It has been rung already.
            self._bell.release()

    def get(self, seconds: float) -> _Item | None:
        """The oldest item, or None if none comes within at most this long."""
        self._bell.acquire(blocking=False)
        if not self._items:
            self._bell.acquire(timeout=seconds)
        return self._items.popleft() if self._items else None

"""Tells a window that has been closed from one that is reloading, asleep, or about to open."""

import asyncio
from collections.abc import Callable, Collection

_TICK_SECONDS = 1.0
# Waits are counted in ticks, since on Windows the clock runs on while the computer sleeps.
_CLOSED_TICKS = 2
_LOADING_TICKS = 15
_CUT_OFF_TICKS = 120  # A page that is out of sight may try again only once a minute.


class WindowWatch:
    """Calls `on_closed` once the game has no page and none is on its way. For the server's thread.

    A browser asks for the page again before it unloads the old one, so a reload is known by then.
    """

    def __init__(
        self,
        on_closed: Callable[[], None],
        is_leaving: Callable[[], bool],
        flags: Collection[str] = (),
    ) -> None:
        self._on_closed, self._is_leaving = on_closed, is_leaving
        self.flags = flags  # Those that the game was started with.
        self.had_page = False
        self._open = 0
        self._announced = 1  # Windows on their way, the first among them.
        self._awaited_until = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False

    def announce(self) -> bool:
        """A window is about to be opened. Returns False if it comes too late for this game."""
        if self._closed or self._is_leaving():
            return False
        self._announced += 1
        self.page_requested()
        return True

    def page_requested(self) -> None:
        self._awaited_until = asyncio.get_running_loop().time() + _LOADING_TICKS * _TICK_SECONDS
        self._close_after(_LOADING_TICKS)

    def page_connected(self) -> bool:
        """Whether this page replaces the others. A forgotten one would keep the microphone open."""
        self.had_page = True
        self._open += 1
        self._awaited_until = 0
        self._stop_timer()
        replaces = self._announced > 0
        self._announced -= replaces
        return replaces

    def page_gone(self, cleanly: bool) -> None:
        """A window that closes says so. When the computer sleeps, its socket is just cut."""
        self._open -= 1
        loading = asyncio.get_running_loop().time() < self._awaited_until
        ticks = _LOADING_TICKS if loading else _CLOSED_TICKS
        self._close_after(ticks if cleanly else _CUT_OFF_TICKS)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _close_after(self, ticks: int) -> None:
        self._stop_timer()
        if self._open or not self.had_page:
            return
        if ticks:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_TICK_SECONDS, self._close_after, ticks - 1)
        else:
            self._closed = True
            self._on_closed()

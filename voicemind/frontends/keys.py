"""Reads a terminal key by key, on a thread of its own.

prompt_toolkit decodes the keys on every platform. Its screen is not used: that redraws, and a
screen reader reads a redraw in fragments.
"""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from voicemind.language.commands.command import Key

_ESCAPE_SECONDS = 0.04  # With nothing after it for this long, Escape is not the start of a key.
_MOUSE_INPUT, _QUICK_EDIT, _EXTENDED_FLAGS = 0x10, 0x40, 0x80  # Modes of a Windows console.


class Edit(Enum):
    ENTER = auto()
    BACKSPACE = auto()
    DELETE = auto()
    END_OF_INPUT = auto()
    INTERRUPT = auto()
    HANG_UP = auto()
    OTHER = auto()


class Keystroke(NamedTuple):
    key: Key | Edit | str


_BY_NAME: dict[str, Key | Edit] = {
    **{key.value.lower().replace(" ", ""): key for key in Key if key is not Key.SPACE},
    " ": Key.SPACE,
    "c-m": Edit.ENTER,
    "c-j": Edit.ENTER,
    "c-h": Edit.BACKSPACE,
    "delete": Edit.DELETE,
    "c-d": Edit.END_OF_INPUT,
    "c-z": Edit.END_OF_INPUT,
    "c-c": Edit.INTERRUPT,
}


class KeyReader:
    def __init__(self, post: Callable[[Keystroke], None]) -> None:
        self._post = post
        self._closed = threading.Event()
        self._wake: Callable[[], object] = lambda: None
        self._previous = ""
        self._thread = threading.Thread(target=self._run, name="keys", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Returns once the terminal is as it was found."""
        self._closed.set()
        with suppress(RuntimeError):  # The reading has ended by itself.
            self._wake()
        self._thread.join(5)

    def _run(self) -> None:
        ending = Edit.END_OF_INPUT  # After an unforeseen error, someone is there to hear goodbye.
        try:
            with suppress(OSError, EOFError):
                self._read()
            ending = Edit.HANG_UP
        finally:
            self._post(Keystroke(ending))

    def _read(self) -> None:
        # Imported here, beside the rest of the start. Keys that are typed meanwhile wait.
        import asyncio

        from prompt_toolkit.input import create_input

        terminal = create_input()

        async def read() -> None:
            loop, ready = asyncio.get_running_loop(), asyncio.Event()
            self._wake = lambda: loop.call_soon_threadsafe(ready.set)
            patience = None
            with terminal.raw_mode(), terminal.attach(ready.set):
                _let_no_click_freeze_output()
                while not (self._closed.is_set() or terminal.closed):
                    try:
                        await asyncio.wait_for(ready.wait(), patience)
                        presses, patience = terminal.read_keys(), _ESCAPE_SECONDS
                    except TimeoutError:
                        presses, patience = terminal.flush_keys(), None
                    ready.clear()
                    for press in presses:
                        self._pass_on(getattr(press.key, "value", press.key), press.data)

        asyncio.run(read())

    def _pass_on(self, name: str, data: str) -> None:
        previous, self._previous = self._previous, name
        if name == "<bracketed-paste>":
            for character in data:
                self._pass_on({"\r": "c-m", "\n": "c-j"}.get(character, character), "")
        elif _is_half(name):
            # Windows sends a character beyond the first 65,536 as two keys.
            pair = previous + name if _is_half(previous) else name
            if whole := pair.encode("utf-16", "surrogatepass").decode("utf-16", "ignore"):
                self._post(Keystroke(whole))
        elif (previous, name) != ("c-m", "c-j"):
            self._post(Keystroke(_BY_NAME.get(name, name if len(name) == 1 else Edit.OTHER)))


def _is_half(name: str) -> bool:
    return "\ud800" <= name <= "\udfff"


def _let_no_click_freeze_output() -> None:
    """A click in a Windows console starts a selection, and printing then blocks until a key.

    Mouse input goes off too, or every movement would then come as a key. Leaving raw mode puts
    both back.
    """
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        if kernel.GetConsoleMode(handle, ctypes.byref(mode)) and mode.value & _EXTENDED_FLAGS:
            kernel.SetConsoleMode(handle, mode.value & ~(_QUICK_EDIT | _MOUSE_INPUT))

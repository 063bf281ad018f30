"""Reads a terminal key by key, on a thread of its own.

prompt_toolkit decodes the keys on every platform. Its screen is not used: that redraws, and a
screen reader reads a redraw in fragments.
"""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from voicemind.dialogue.commands import Key

if TYPE_CHECKING:
    from prompt_toolkit.input import Input

_ESCAPE_SECONDS = 0.04  # With nothing after it for this long, Escape is not the start of a key.
_KEYPAD = dict(zip("pqrstuvwxyjklmno", "0123456789*+,-./", strict=True))  # After Escape and O.
_CONTROL_ENTER = ["escape", "c-j"]  # As Windows gives it. That Escape must not clear the line.


class EditKey(Enum):
    ENTER = auto()
    BACKSPACE = auto()
    DELETE = auto()
    DELETE_WORD = auto()
    CLEAR_LINE = auto()
    END_OF_INPUT = auto()
    INTERRUPT = auto()
    HANG_UP = auto()
    OTHER = auto()


class Keystroke(NamedTuple):
    key: Key | EditKey | str
    pasted: bool = False  # It came in one burst with the end of an earlier line.
    on_page: bool = False  # The board's box keeps its own text, so this key types nothing.
    at: float | None = None  # When a terminal gave it, in seconds. Keys read together share a time.


_BY_NAME: dict[str, Key | EditKey] = {
    **{key.value.lower().replace(" ", ""): key for key in Key if key is not Key.SPACE},
    " ": Key.SPACE,
    "c-m": EditKey.ENTER,
    "c-j": EditKey.ENTER,
    "c-i": Key.TAB,
    "c-h": EditKey.BACKSPACE,
    "delete": EditKey.DELETE,
    "c-w": EditKey.DELETE_WORD,
    "c-u": EditKey.CLEAR_LINE,
    "c-d": EditKey.END_OF_INPUT,
    "c-z": EditKey.END_OF_INPUT,
    "c-c": EditKey.INTERRUPT,
}


class KeyReader:
    """`post` is called on the reader's own thread. `close` may be called from any."""

    def __init__(self, post: Callable[[Keystroke], None]) -> None:
        self._post = post
        self._closed = threading.Event()
        self._wake: Callable[[], object] = lambda: None
        self._previous, self._read_at, self._pasting = "", 0.0, False
        self._thread = threading.Thread(target=self._run, name="keys", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Returns once the terminal is as it was found."""
        self._closed.set()
        with suppress(RuntimeError):  # The reading has ended by itself.
            self._wake()
        self._thread.join(5)

    def _run(self) -> None:
        ending = EditKey.END_OF_INPUT  # After an unforeseen error, the player still hears goodbye.
        try:
            with suppress(OSError, EOFError):
                self._read()
            ending = EditKey.HANG_UP
        finally:
            self._post(Keystroke(ending))

    def _read(self) -> None:
        # Imported here, beside the rest of the start. Keys that are typed meanwhile wait.
        import asyncio

        async def read() -> None:
            loop, ready = asyncio.get_running_loop(), asyncio.Event()
            self._wake = lambda: loop.call_soon_threadsafe(ready.set)
            patience = None
            with _raw_terminal() as terminal, terminal.attach(ready.set):
                while not (self._closed.is_set() or terminal.closed):
                    try:
                        await asyncio.wait_for(ready.wait(), patience)
                        presses, patience = terminal.read_keys(), _ESCAPE_SECONDS
                    except TimeoutError:
                        presses, patience = terminal.flush_keys(), None
                    ready.clear()
                    if [press.key for press in presses[-2:]] == _CONTROL_ENTER:
                        del presses[-2]
                    self._pasting, self._read_at = False, time.perf_counter()
                    for press in presses:
                        self._pass_on(getattr(press.key, "value", press.key), press.data)

        asyncio.run(read())

    def _pass_on(self, name: str, data: str) -> None:
        previous, self._previous = self._previous, name
        if name == "<bracketed-paste>":
            for character in data:
                self._pass_on({"\r": "c-m", "\n": "c-j"}.get(character, character), "")
            return
        key = _BY_NAME.get(name, name if len(name) == 1 else EditKey.OTHER)
        if key is EditKey.INTERRUPT:  # It always acts at once.
            self._post(Keystroke(key))
        elif (previous, name) != ("c-m", "c-j"):
            self._post(Keystroke(key, self._pasting, at=self._read_at))
            self._pasting |= key is EditKey.ENTER


if sys.platform == "win32":

    @contextmanager
    def _raw_terminal() -> Iterator["Input"]:
        """Keys are read as the console's own records, which every Windows console gives alike.

        The mouse is turned off: a click would start a selection, and printing would then block.
        """
        import ctypes

        from prompt_toolkit.input.win32 import ConsoleInputReader, Win32Input, raw_mode

        mouse_input, quick_edit, extended_flags = 0x10, 0x40, 0x80
        kernel, mode, terminal = ctypes.windll.kernel32, ctypes.c_ulong(), Win32Input()
        terminal.console_input_reader = ConsoleInputReader(recognize_paste=False)
        with raw_mode():  # It puts the whole mode back.
            kernel.GetConsoleMode(terminal.handle, ctypes.byref(mode))
            if mode.value & extended_flags:  # Without it, quick edit could not be restored.
                kernel.SetConsoleMode(terminal.handle, mode.value & ~(mouse_input | quick_edit))
            yield terminal

else:

    @contextmanager
    def _raw_terminal() -> Iterator["Input"]:
        from prompt_toolkit.input import create_input
        from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES

        # An earlier program may have left the keypad in application mode, which these decode.
        keypad: dict[str, Any] = {f"\x1bO{code}": key for code, key in _KEYPAD.items()}
        ANSI_SEQUENCES.update(keypad | {"\x1bOM": ANSI_SEQUENCES["\r"]})
        terminal = create_input()
        with terminal.raw_mode():
            yield terminal

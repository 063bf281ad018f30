"""Keeps a speaker or a microphone open, as devices come and go and the default changes."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Generic, TypeVar

from voicemind.audio.devices.messages import Description, Status
from voicemind.audio.devices.streams import DeviceError, Stream
from voicemind.faults import Fault

_WATCH_SECONDS = 0.1
_RETRY_SECONDS = 1.0
_Kind = TypeVar("_Kind", bound=Stream)


class Change(Enum):
    NONE_AT_START = auto()
    NONE_AFTER_CHOICE = auto()  # Another device was chosen, and not even the default would open.
    LOST = auto()
    BACK = auto()
    USING_DEFAULT = auto()  # The named device is missing, so the default is used.
    STILL_USING_DEFAULT = auto()  # The default was lost and is back. The named one is missing.
    NAMED_BACK = auto()
    NEW_DEFAULT = auto()


class Connection(Generic[_Kind]):
    """Any thread may set `name`. Its own thread calls `step`, and so `report`."""

    faults: dict[Change, Fault]  # A change that is not here is not told.
    search_seconds: float  # Between tries of the named device, while the default is in use.

    def __init__(self, name: str, report: Callable[[Fault], None]) -> None:
        self.name, self._report = name, report
        self.tried = threading.Event()
        self.absent = False  # Not while the first attempt, or a change of device, is under way.
        self._stream: _Kind | None = None
        self._wanted, self._using_default, self._next_try = name, False, 0.0
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name=type(self).__name__, daemon=True)

    @property
    def device(self) -> Description | None:
        """The device in use."""
        return stream.description if (stream := self._stream) else None

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()

    def step(self, clock: Callable[[], float]) -> None:
        if self._stream and not self._stream.alive:
            self._stream, self._next_try = None, 0.0
            self._mark_absent(Change.LOST)
        if self._wanted != self.name:
            self._wanted, self._using_default, self._next_try = self.name, False, 0.0
            self._disconnect()
        if self._stream and self._is_outdated(self._stream):
            self._renew(self._stream)
        if (not self._stream or self._using_default) and clock() >= self._next_try:
            if not self._stream or self._named_works():
                self._connect()
            self.tried.set()
            self._next_try = clock() + (self.search_seconds if self._stream else _RETRY_SECONDS)

    def _open(self, name: str, trial: bool = False) -> _Kind:
        """A stream on trial plays silence, or throws away what it records."""
        raise NotImplementedError

    def _is_outdated(self, stream: _Kind) -> bool:
        return stream.outdated is not None

    def _renew(self, stream: _Kind) -> None:
        """Open the same device afresh. Only a change of the system's default is reported."""
        self._disconnect()
        try:
            self._stream = self._open("" if self._using_default else self._wanted)
        except DeviceError:
            self._next_try = 0.0
            self._mark_absent(Change.LOST)
            return
        if stream.outdated is Status.NO_LONGER_DEFAULT:
            self._tell(Change.NEW_DEFAULT)

    def _run(self) -> None:
        while not self._closing.is_set():
            self.step(time.monotonic)
            self._closing.wait(_WATCH_SECONDS)
        self._disconnect()
        self.tried.set()

    def _named_works(self) -> bool:
        """Try the named device before the one in use is closed, in case it will not open."""
        with suppress(DeviceError):
            self._open(self._wanted, trial=True).close()
            return True
        return False

    def _connect(self) -> None:
        self._disconnect()
        for name in dict.fromkeys([self._wanted, ""]):
            with suppress(DeviceError):
                self._stream = self._open(name)
                self._mark_present(using_default=name != self._wanted)
                return
        self._mark_absent(Change.NONE_AFTER_CHOICE if self.tried.is_set() else Change.NONE_AT_START)

    def _disconnect(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None

    def _mark_present(self, using_default: bool) -> None:
        was_absent, self.absent = self.absent, False
        was_using_default, self._using_default = self._using_default, using_default
        if using_default:
            self._tell(Change.STILL_USING_DEFAULT if was_using_default else Change.USING_DEFAULT)
        if was_absent:
            self._tell(Change.BACK)
        elif was_using_default and not using_default:
            self._tell(Change.NAMED_BACK)

    def _mark_absent(self, change: Change) -> None:
        if not self.absent:
            self.absent = True
            self._tell(change)

    def _tell(self, change: Change) -> None:
        if change in self.faults:
            self._report(self.faults[change])

"""Keeps a microphone open, and passes on what it records."""

import threading
from collections.abc import Callable

from voicemind.audio.devices.connection import Change, Connection
from voicemind.audio.devices.streams import InputStream, Tap
from voicemind.audio.samples import Samples
from voicemind.faults import Fault

_FAULTS = {
    Change.NONE_AT_START: Fault.NO_MICROPHONE,
    Change.NONE_AFTER_CHOICE: Fault.NO_MICROPHONE,
    Change.LOST: Fault.MICROPHONE_LOST,
    Change.BACK: Fault.MICROPHONE_BACK,
    Change.USING_DEFAULT: Fault.MICROPHONE_NOT_FOUND,
    Change.STILL_USING_DEFAULT: Fault.MICROPHONE_NOT_FOUND,
    Change.NAMED_BACK: Fault.MICROPHONE_BACK,
    Change.NEW_DEFAULT: Fault.MICROPHONE_CHANGED,
}


class Microphone(Connection[InputStream]):
    """The stream's thread calls `on_audio(samples, rate)`."""

    faults, search_seconds = _FAULTS, 10.0

    def __init__(self, name: str, on_audio: Tap, report: Callable[[Fault], None]) -> None:
        super().__init__(name, report)
        self._on_audio = on_audio
        self.released, self._releasing = False, threading.Lock()

    def step(self, clock: Callable[[], float]) -> None:
        super().step(clock)
        self._pass_on_release()  # A newly opened stream has to be told too.

    def set_released(self, released: bool) -> None:
        """A released microphone is closed, as the system sees it, and quick to open again."""
        self.released = released
        self._pass_on_release()

    def set_resting(self, resting: bool) -> None:
        if stream := self._stream:
            stream.set_resting(resting)

    def _open(self, name: str, trial: bool = False) -> InputStream:
        return InputStream(name, (lambda samples: None) if trial else self._recorded)

    def _pass_on_release(self) -> None:
        with self._releasing:
            if stream := self._stream:
                stream.set_released(self.released)

    def _recorded(self, samples: Samples) -> None:
        if (stream := self._stream) and not self.released:
            self._on_audio(samples, stream.rate)

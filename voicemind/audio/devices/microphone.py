"""Keeps a microphone open: notices when it goes, and takes it up again when it returns."""

import threading
import time
from collections.abc import Callable

from voicemind.audio.devices import streams as devices
from voicemind.audio.names import best_match
from voicemind.audio.samples import Samples
from voicemind.faults import Fault

_WATCH_SECONDS = 0.1
_RETRY_SECONDS = 1.0
_LOOK_FOR_NAMED_SECONDS = 10.0


class Microphone:
    def __init__(
        self,
        name: str,
        on_audio: Callable[[Samples, int], None],
        report: Callable[[Fault], None],
    ) -> None:
        self.name = name  # May be changed from any thread.
        self._on_audio = on_audio
        self._report = report
        self._rate = 0
        self._standing_in = False  # The default is open, for want of the named one.
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name="microphone", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed.set()

    def _keep_open(self) -> None:
        missed = False
        while not self._closed.is_set():
            name = self.name
            stream = self._open(name)
            if stream is None:
                if not missed:
                    self._report(Fault.NO_MICROPHONE)
                missed = True
                self._closed.wait(_RETRY_SECONDS)
                continue
            if missed:
                self._report(Fault.MICROPHONE_BACK)
            self._rate = stream.rate
            self._watch(stream, name)
            missed = not stream.alive
            self._rate = 0
            stream.close()
            if missed and not self._closed.is_set():
                self._report(Fault.MICROPHONE_LOST)

    def _open(self, name: str) -> devices.Stream | None:
        for choice in dict.fromkeys([name, ""]):
            try:
                stream = devices.open_input(choice, self._take)
            except devices.DeviceError:
                continue
            self._standing_in = choice != name
            if self._standing_in:
                self._report(Fault.MICROPHONE_NOT_FOUND)
            return stream
        return None

    def _watch(self, stream: devices.Stream, name: str) -> None:
        """Return when this stream should give way to another."""
        looked = time.monotonic()
        listed = self._standing_in and _is_listed(name)  # So it is there, but will not open.
        while stream.alive and name == self.name and not self._closed.wait(_WATCH_SECONDS):
            if self._standing_in and time.monotonic() - looked > _LOOK_FOR_NAMED_SECONDS:
                was_listed, listed, looked = listed, _is_listed(name), time.monotonic()
                if listed and not was_listed:
                    return

    def _take(self, samples: Samples) -> None:
        if rate := self._rate:
            self._on_audio(samples, rate)


def _is_listed(name: str) -> bool:
    return best_match(name, devices.input_names()) is not None

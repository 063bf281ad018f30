"""Keeps the mixer connected to a speaker, whichever comes and goes."""

import threading
import time
from collections.abc import Callable

from voicemind.audio.devices.streams import DeviceError, Stream, open_output
from voicemind.audio.mixer import Mixer
from voicemind.audio.samples import Samples
from voicemind.faults import Fault

_WATCH_SECONDS = 0.1
_RETRY_SECONDS = 1.0
_SEARCH_SECONDS = 3.0  # For the named speaker, while the default one stands in.

Tap = Callable[[Samples, int], None]


class Speaker:
    def __init__(self, name: str, mixer: Mixer, report: Callable[[Fault], None]) -> None:
        self.name = name  # Set it to change speaker.
        self.taps: list[Tap] = []
        self.tried = threading.Event()
        self.absent = False  # Not while the first attempt, or a change of speaker, is under way.
        self._mixer, self._report = mixer, report
        self._stream: Stream | None = None
        self._standing_in = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)

    @property
    def latency(self) -> float:
        return stream.latency if (stream := self._stream) else 0.0

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(2)

    def _run(self) -> None:
        name, next_try = self.name, 0.0
        while not self._closing.is_set():
            if self._stream and not self._stream.alive:
                self._stream, next_try = None, 0.0
                self._mark_absent(Fault.SPEAKER_LOST)
            if name != self.name:
                name, next_try, self._standing_in = self.name, 0.0, False
                self._disconnect()
            if (not self._stream or self._standing_in) and time.monotonic() >= next_try:
                self._connect(name)
                self.tried.set()
                next_try = time.monotonic() + (_SEARCH_SECONDS if self._stream else _RETRY_SECONDS)
            self._closing.wait(_WATCH_SECONDS)
        self._disconnect()
        self.tried.set()

    def _connect(self, name: str) -> None:
        if self._stream and not _opens(name):
            return
        self._disconnect()
        was_standing_in = self._standing_in
        self._stream = self._open(name)
        if self._stream:
            self._standing_in = False
        elif name:
            self._stream = self._open("")
            self._standing_in |= bool(self._stream)
        if not self._stream:
            first = not self.tried.is_set()
            self._mark_absent(Fault.NO_SPEAKER if first else Fault.SPEAKER_LOST)
            return
        was_absent, self.absent = self.absent, False
        if self._standing_in and not was_standing_in:
            self._report(Fault.SPEAKER_NOT_FOUND)
        if was_absent or (was_standing_in and not self._standing_in):
            self._report(Fault.SPEAKER_BACK)

    def _open(self, name: str) -> Stream | None:
        try:
            return open_output(name, self._mixer.fill, self._played)
        except DeviceError:
            return None

    def _disconnect(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None

    def _mark_absent(self, report: Fault) -> None:
        if not self.absent:
            self.absent = True
            self._report(report)

    def _played(self, samples: Samples, rate: int) -> None:
        for tap in self.taps:
            tap(samples, rate)


def _opens(name: str) -> bool:
    """Tried with silence, so that the speaker in use is not cut off for one that will not work."""
    try:
        open_output(name, Mixer().fill).close()
    except DeviceError:
        return False
    return True

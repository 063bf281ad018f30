"""Keeps a speaker open, and supplied with sound."""

import threading
from collections.abc import Callable

from voicemind.audio.devices.connection import Change, Connection
from voicemind.audio.devices.streams import Fill, OutputStream, Tap
from voicemind.audio.samples import Samples
from voicemind.faults import Fault

_FAULTS = {
    Change.NONE_AT_START: Fault.NO_SPEAKER,
    Change.NONE_AFTER_CHOICE: Fault.SPEAKER_LOST,
    Change.LOST: Fault.SPEAKER_LOST,
    Change.BACK: Fault.SPEAKER_BACK,
    Change.USING_DEFAULT: Fault.SPEAKER_NOT_FOUND,
    Change.NAMED_BACK: Fault.SPEAKER_BACK,
    Change.NEW_DEFAULT: Fault.SPEAKER_CHANGED,
}
_IDLE_SECONDS = 180  # An idle speaker is closed, since even silence keeps Windows from sleeping.
_WARMING_SECONDS = 0.5  # Silence on reopening, as a Bluetooth or HDMI output swallows its start.


class Speaker(Connection[OutputStream]):
    """The stream's thread calls `fill` and the taps."""

    faults, search_seconds = _FAULTS, 3.0

    def __init__(self, name: str, fill: Fill, report: Callable[[Fault], None]) -> None:
        super().__init__(name, report)
        self.taps: list[Tap] = []
        self._fill = fill
        self.headset = self._paired_with = ""  # Whose hands-free microphone is open, if any.
        self._needed = threading.Event()  # Set by each sound, and cleared by each `step`.
        self._needed_at = self._warm_at = 0.0
        self._needed.set()
        self._dozing = self._warming = False

    @property
    def latency(self) -> float:
        return stream.latency if (stream := self._stream) else 0.0

    def wake(self) -> None:
        """There is something to play, or soon will be."""
        self._needed.set()
        if stream := self._stream:
            stream.wake()

    def step(self, clock: Callable[[], float]) -> None:
        """A dozing speaker is closed but not absent, so sound waits for it and nothing is told."""
        if self._needed.is_set():
            self._needed.clear()
            self._needed_at = clock()
        elif self._dozing:
            return
        elif self._stream and clock() - self._needed_at >= _IDLE_SECONDS:
            self._dozing = self._warming = True
            self._disconnect()
            return
        super().step(clock)
        if self._dozing:
            self._dozing, self._warm_at = False, clock() + _WARMING_SECONDS
        self._warming &= clock() < self._warm_at

    def close(self) -> None:
        super().close()
        self._thread.join(2)

    def _open(self, name: str, trial: bool = False) -> OutputStream:
        if trial:
            return OutputStream(name, lambda frames, rate: None)
        self._paired_with = self.headset
        return OutputStream(name, self._fill_if_audible, self._played, self._paired_with)

    def _is_outdated(self, stream: OutputStream) -> bool:
        return self.headset != self._paired_with or super()._is_outdated(stream)

    def _fill_if_audible(self, frames: int, rate: int) -> Samples | None:
        """Sound waits for the output that is about to replace this one, or is still waking."""
        if self._warming or self.headset != self._paired_with:
            return None
        if (block := self._fill(frames, rate)) is not None:
            self._needed.set()
        return block

    def _played(self, samples: Samples, rate: int) -> None:
        for tap in self.taps:
            tap(samples, rate)

"""Microphones and speakers, by name.

Each stream lives in a worker process of its own. PortAudio sees a new device only when it starts
afresh, which would cut off every other stream in its process, and it can hang or abort when a
device vanishes. This way either direction can be lost and opened again while the other plays on.
"""

import contextlib
import threading
from collections import deque
from collections.abc import Callable

import numpy as np

from voicemind.audio.devices import device_worker
from voicemind.audio.samples import Samples
from voicemind.audio.workers import Worker, WorkerError

_OPEN_SECONDS = 10.0  # Bluetooth is slow to wake.
_STALL_SECONDS = 1.2

# Blocks sent ahead to a speaker: few, so that speech stops at once, and more while the game is too
# busy to keep up, so that it does not stutter.
_FEWEST_AHEAD, _MOST_AHEAD = 3, 12
_AHEAD_AFTER_A_GAP = 2
_AHEAD_AFTER_A_BLOCK = -0.02

Fill = Callable[[int, int], Samples]
Tap = Callable[[Samples, int], None]


class DeviceError(Exception):
    """There is no such device, or it would not open."""


class Stream:
    """The device whose name contains `name`, or the default one for "".

    Its own thread runs its callbacks, a hundred times a second. Any thread may close it.
    """

    def __init__(self, direction: str, name: str) -> None:
        try:
            self._worker = Worker(device_worker.__name__, "open", direction, name.strip())
            description: tuple[int, int, int, float] = self._worker.receive_message(_OPEN_SECONDS)
            first = self._worker.receive_message(_OPEN_SECONDS)  # A device may open but not run.
        except WorkerError as error:
            raise DeviceError(str(error)) from error
        self.rate, self._block, self._channels, self._device_latency = description
        self.latency = self._device_latency  # Seconds between a block's callback and its sound.
        self.alive = True  # Until the device has gone, or been closed.
        self._thread = threading.Thread(target=self._run, args=[first], name=direction, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self.alive = False
        self._worker.close()
        if threading.current_thread() is not self._thread:
            self._thread.join(1)

    def _take(self, packet: bytes) -> None:
        raise NotImplementedError

    def _run(self, packet: bytes) -> None:
        try:
            with contextlib.suppress(WorkerError):
                while self.alive:
                    self._take(packet)
                    packet = self._worker.receive_message(_STALL_SECONDS)
        finally:
            self.close()


class InputStream(Stream):
    def __init__(self, name: str, on_audio: Callable[[Samples], None]) -> None:
        self._on_audio = on_audio
        super().__init__("input", name)

    def _take(self, packet: bytes) -> None:
        frames = np.frombuffer(packet, np.float32).reshape(-1, self._channels)
        self._on_audio(frames.mean(axis=1))


class OutputStream(Stream):
    """Plays what `fill(frames, rate)` gives. `tap` gets each block as it plays, and any gap."""

    def __init__(self, name: str, fill: Fill, tap: Tap = lambda samples, rate: None) -> None:
        self._fill, self._tap = fill, tap
        self._ahead: float = _FEWEST_AHEAD
        self._sent: deque[Samples] = deque()
        super().__init__("output", name)

    def _take(self, packet: bytes) -> None:
        played = packet == device_worker.PLAYED
        block = self._sent.popleft() if played else np.zeros(self._block, np.float32)
        self._ahead += _AHEAD_AFTER_A_BLOCK if played else _AHEAD_AFTER_A_GAP
        self._ahead = min(max(self._ahead, _FEWEST_AHEAD), _MOST_AHEAD)
        self.latency = self._device_latency + self._ahead * self._block / self.rate
        while len(self._sent) < self._ahead:
            self._sent.append(self._fill(self._block, self.rate))
            self._worker.send(self._sent[-1].repeat(self._channels).tobytes())
        self._tap(block, self.rate)


def input_names() -> list[str]:
    return _names("input")


def output_names() -> list[str]:
    return _names("output")


def _names(direction: str) -> list[str]:
    try:
        with contextlib.closing(Worker(device_worker.__name__, "list", direction, "")) as worker:
            return list(worker.receive_message(_OPEN_SECONDS))
    except WorkerError:
        return []

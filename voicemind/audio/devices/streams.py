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
from voicemind.audio.workers import Message, Worker, WorkerError

_OPEN_SECONDS = 10.0  # Bluetooth is slow to wake.
_STALL_SECONDS = 1.2

# Blocks sent ahead to a speaker: few, so that speech stops at once, and more while the game is too
# busy to keep up, so that it does not stutter.
_FEWEST_AHEAD, _MOST_AHEAD = 3, 12
_AHEAD_AFTER_A_GAP = 2
_AHEAD_AFTER_A_BLOCK = -0.02


class DeviceError(Exception):
    """There is no such device, or it would not open."""


class DeviceNotFoundError(DeviceError):
    """No device has the name that was asked for."""


class Stream:
    """An open device. Its callbacks run on one thread of its own, a hundred times a second."""

    def __init__(self, direction: str, name: str) -> None:
        self._worker, description = _ask("open", direction, name)
        self.name: str = description["name"]
        self.rate: int = description["rate"]
        self._device_latency: float = description["latency"]
        self._block: int = description["block"]
        self._channels: int = description["channels"]
        try:
            self._first_packet = self._worker.receive(_OPEN_SECONDS)
        except WorkerError as error:
            raise DeviceError("the device opens but does not run") from error
        self._alive = True
        self._thread = threading.Thread(target=self._run, name=direction, daemon=True)

    @property
    def alive(self) -> bool:
        """False once the device has gone, or been closed. Open it again to go on."""
        return self._alive

    @property
    def latency(self) -> float:
        """Seconds between a block's callback and its sound."""
        return self._device_latency

    def close(self) -> None:
        self._alive = False
        self._worker.close()
        if threading.current_thread() is not self._thread:
            self._thread.join(1)

    def _take(self, packet: bytes) -> None:
        raise NotImplementedError

    def _run(self) -> None:
        packet = self._first_packet
        try:
            with contextlib.suppress(WorkerError):
                while self._alive:
                    self._take(packet)
                    packet = self._worker.receive(_STALL_SECONDS)
        finally:
            self.close()


class _Input(Stream):
    def __init__(self, name: str, on_audio: Callable[[Samples], None]) -> None:
        super().__init__("input", name)
        self._on_audio = on_audio
        self._thread.start()

    def _take(self, packet: bytes) -> None:
        frames = np.frombuffer(packet, np.float32).reshape(-1, self._channels)
        self._on_audio(frames.mean(axis=1))


class _Output(Stream):
    def __init__(
        self,
        name: str,
        fill: Callable[[int, int], Samples],
        on_played: Callable[[Samples, int], None],
    ) -> None:
        super().__init__("output", name)
        self._ahead: float = _FEWEST_AHEAD
        self._fill, self._on_played = fill, on_played
        self._sent: deque[Samples] = deque()
        self._thread.start()

    @property
    def latency(self) -> float:
        return self._device_latency + self._ahead * self._block / self.rate

    def _take(self, packet: bytes) -> None:
        played = packet == device_worker.PLAYED
        block = self._sent.popleft() if played else np.zeros(self._block, np.float32)
        self._ahead += _AHEAD_AFTER_A_BLOCK if played else _AHEAD_AFTER_A_GAP
        self._ahead = min(max(self._ahead, _FEWEST_AHEAD), _MOST_AHEAD)
        while len(self._sent) < self._ahead:
            self._sent.append(self._fill(self._block, self.rate))
            self._worker.send(self._sent[-1].repeat(self._channels).tobytes())
        self._on_played(block, self.rate)


def open_input(name: str, on_audio: Callable[[Samples], None]) -> Stream:
    """Record from the microphone whose name contains `name`, or from the default one for ""."""
    return _Input(name, on_audio)


def open_output(
    name: str,
    fill: Callable[[int, int], Samples],
    on_played: Callable[[Samples, int], None] = lambda samples, rate: None,
) -> Stream:
    """Play what `fill(frames, rate)` gives.

    `on_played(samples, rate)` gets each block as the device takes it, and any gap as silence.
    """
    return _Output(name, fill, on_played)


def input_names() -> list[str]:
    return _names("input")


def output_names() -> list[str]:
    return _names("output")


def _names(direction: str) -> list[str]:
    try:
        worker, reply = _ask("list", direction, "")
    except DeviceError:
        return []
    worker.close()
    return list(reply["names"])


def _ask(job: str, direction: str, name: str) -> tuple[Worker, Message]:
    try:
        worker = Worker(device_worker.__name__, job, direction, name.strip())
        reply = worker.receive_message(_OPEN_SECONDS)
    except WorkerError as error:
        raise DeviceError(str(error)) from error
    if "missing" in reply:
        raise DeviceNotFoundError(f"no {direction} device is called {name!r}")
    return worker, reply

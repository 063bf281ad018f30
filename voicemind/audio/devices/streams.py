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
from voicemind.audio.devices.messages import Description, DeviceCommand, Status
from voicemind.audio.samples import Samples, mono
from voicemind.audio.workers import Worker, WorkerError

_OPEN_SECONDS = 10.0  # Bluetooth is slow to wake.
_STALL_SECONDS = 1.2

# Blocks sent ahead to a speaker: few, so that speech stops at once, and more while the game is too
# busy to keep up, so that it does not stutter.
_FEWEST_AHEAD, _MOST_AHEAD = 3, 12
_AHEAD_AFTER_A_GAP = 2
_AHEAD_AFTER_A_BLOCK = -0.02
_BLOCKS_BEFORE_REST = 400  # Longer than the pauses within an answer, or between typed keys.

Fill = Callable[[int, int], Samples | None]
Tap = Callable[[Samples, int], None]
Packet = bytes | Status | DeviceCommand


class DeviceError(Exception):
    """There is no such device, or it would not open."""


class Stream:
    """The device whose name contains `name`, or the default one for "".

    Its own thread runs its callbacks. Any thread may call its methods.
    """

    _patience = _STALL_SECONDS

    def __init__(self, direction: str, name: str, headset: str = "") -> None:
        try:
            self._worker = Worker(device_worker.__name__, "open", direction, name.strip(), headset)
            self.description: Description = self._worker.receive_message(_OPEN_SECONDS)
            first = self._worker.receive_message(_OPEN_SECONDS)  # A device may open but not run.
        except WorkerError as error:
            raise DeviceError(str(error)) from error
        *_, self.rate, self._block, self._channels, self._device_latency = self.description
        self.latency = self._device_latency  # Seconds between a block's callback and its sound.
        self.alive = True  # Until the device has gone, or been closed.
        self.outdated: Status | None = None  # Why it should be opened afresh, though it works.
        self._resting = False
        self._thread = threading.Thread(target=self._run, args=[first], name=direction, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self.alive = False
        self._worker.close()
        if threading.current_thread() is not self._thread:
            self._thread.join(1)

    def _take(self, packet: Packet) -> None:
        raise NotImplementedError

    def _set_resting(self, resting: bool) -> None:
        if resting != self._resting:
            self._resting = resting
            self._worker.send(DeviceCommand.REST if resting else DeviceCommand.WAKE)

    def _run(self, packet: Packet) -> None:
        try:
            with contextlib.suppress(WorkerError):
                while self.alive:
                    if packet is Status.NO_LONGER_DEFAULT or packet is Status.RENUMBERED:
                        self.outdated = packet
                    self._take(packet)
                    packet = self._worker.receive_message(self._patience)
        finally:
            self.close()


class InputStream(Stream):
    def __init__(self, name: str, on_audio: Callable[[Samples], None]) -> None:
        self._on_audio, self._released = on_audio, False
        super().__init__("input", name)

    def set_resting(self, resting: bool) -> None:
        """At rest nothing is lost, but sound comes a tenth of a second at a time."""
        self._set_resting(resting)

    def set_released(self, released: bool) -> None:
        """Close the device or open it again. That takes a moment, and a new stream far longer."""
        if released != self._released:
            self._released, self._patience = released, _OPEN_SECONDS
            self._worker.send(DeviceCommand.RELEASE if released else DeviceCommand.REOPEN)

    def _take(self, packet: Packet) -> None:
        if isinstance(packet, bytes) and not self._released:
            self._patience = _STALL_SECONDS
            self._on_audio(mono(np.frombuffer(packet, np.float32).reshape(-1, self._channels)))


class OutputStream(Stream):
    """Plays what `fill(frames, rate)` gives. After a None, call `wake` when there is more.

    `tap` gets each block as it plays, and the silence between, until a long silence brings a rest.
    `headset` is one whose hands-free microphone is open: see `bluetooth`.
    """

    def __init__(
        self, name: str, fill: Fill, tap: Tap = lambda samples, rate: None, headset: str = ""
    ) -> None:
        self._fill, self._tap = fill, tap
        self._ahead: float = _FEWEST_AHEAD
        self._sent: deque[Samples] = deque()
        self._all_sent, self._silent_blocks = True, 0
        super().__init__("output", name, headset)

    def wake(self) -> None:
        self._worker.interject(DeviceCommand.WAKE)

    def _take(self, packet: Packet) -> None:
        played = None
        if packet is Status.PLAYED:
            played, self._silent_blocks = self._sent.popleft(), 0
            self._lead_by(_AHEAD_AFTER_A_BLOCK)
        elif packet in (Status.STARVED, Status.SILENT):
            played = np.zeros(self._block, np.float32)
            self._silent_blocks += 1
            self._lead_by(_AHEAD_AFTER_A_GAP if packet is Status.STARVED else _AHEAD_AFTER_A_BLOCK)
        elif packet is DeviceCommand.WAKE:
            self._silent_blocks = 0
        self._send_ahead()
        self._set_resting(self._silent_blocks >= _BLOCKS_BEFORE_REST)
        if played is not None:
            self._tap(played, self.rate)

    def _lead_by(self, blocks: float) -> None:
        self._ahead = min(max(self._ahead + blocks, _FEWEST_AHEAD), _MOST_AHEAD)
        self.latency = self._device_latency + self._ahead * self._block / self.rate

    def _send_ahead(self) -> None:
        """Silence is not sent, so the first block of an answer waits behind nothing."""
        while len(self._sent) < self._ahead:
            if (block := self._fill(self._block, self.rate)) is None:
                if not self._all_sent:
                    self._worker.send(DeviceCommand.ALL_SENT)
                self._all_sent = True
                return
            self._all_sent, self._silent_blocks = False, 0
            self._set_resting(False)
            self._sent.append(block)
            self._worker.send(block.repeat(self._channels).tobytes())


def input_names() -> list[str]:
    return _names("input")


def output_names() -> list[str]:
    return _names("output")


def _names(direction: str) -> list[str]:
    try:
        with contextlib.closing(
            Worker(device_worker.__name__, "list", direction, "", "")
        ) as worker:
            return list(worker.receive_message(_OPEN_SECONDS))
    except WorkerError:
        return []

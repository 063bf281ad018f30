"""The process that holds one device through PortAudio, or lists the devices. See `streams`.

Its first message is a `Description`. Then a microphone sends what it records, and a speaker takes
blocks and answers each turn of the device with a `Status`. Either takes a `DeviceCommand`.
"""

import queue
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from voicemind.audio.devices import portaudio, system_default
from voicemind.audio.devices.bluetooth import audible_output
from voicemind.audio.devices.messages import Description, DeviceCommand, Status
from voicemind.audio.devices.portaudio import Binding, Device, Exchange, OpenStream
from voicemind.audio.devices.system_default import Devices
from voicemind.audio.names import best_match
from voicemind.audio.workers import Channel, serve

_PLAYED_SECONDS = 0.01
_RECORDED_SECONDS = 0.02  # One frame of hearing, so a shorter block would not be heard any sooner.
_RESTING_SECONDS = 0.1  # Each block wakes several threads, which costs more than the work in it.
_WAIT_SECONDS = 0.008  # A device with big buffers takes more blocks at once than are sent ahead.
_HEARTBEAT_SECONDS = 0.4
_WATCH_SECONDS = 1.0


class _Driver:
    """PortAudio's thread calls `_exchange`, and the main thread `run`."""

    block_seconds: float
    best_channels: int
    described = released = False

    def __init__(self, channel: Channel, binding: Binding, device: Device) -> None:
        self._channel, self._binding, self._device = channel, binding, device
        self._frames = round(device.rate * self.block_seconds)
        self._running = False
        self._channels = min(self.best_channels, device.channels)

    def run(self, default: str) -> None:
        try:
            self._stream = self._open(self._frames, self._exchange)
        except Exception:  # Each binding has its own errors. Some devices take one layout only.
            self._channels = min(2 if self._channels == 1 else 1, self._device.channels)
            self._stream = self._open(self._frames, self._exchange)
        name, rate, latency = self._device.name, self._device.rate, self._stream.latency
        self._channel.send(Description(name, default, rate, self._frames, self._channels, latency))
        self.described = self._running = True
        self._obey()

    def _obey(self) -> None:
        raise NotImplementedError

    def _exchange(self, recorded: bytes) -> bytes:
        raise NotImplementedError

    def _open(self, frames: int, exchange: Exchange) -> OpenStream:
        return self._binding.open(self._device, self._channels, frames, exchange)

    def _silence(self, frames: int) -> bytes:
        return bytes(frames * self._channels * portaudio.SAMPLE_BYTES)


class _Recorder(_Driver):
    block_seconds = _RECORDED_SECONDS
    best_channels = 2  # The system would add them up, and two in opposite phase make silence.

    def __init__(self, channel: Channel, binding: Binding, device: Device) -> None:
        super().__init__(channel, binding, device)
        self._held: list[bytes] = []
        self._batch = 1

    def _obey(self) -> None:
        while True:
            match self._next_command():
                case DeviceCommand.REST:
                    self._batch = round(_RESTING_SECONDS / self.block_seconds)
                case DeviceCommand.WAKE:
                    self._batch = 1
                case DeviceCommand.RELEASE:
                    self._stream.close()
                    self.released = True
                    self._held.clear()
                case DeviceCommand.REOPEN:
                    self.released = False
                    self._stream = self._open(self._frames, self._exchange)

    def _next_command(self) -> object:
        while self.released:
            with suppress(queue.Empty):
                return self._channel.inbox.get(timeout=_HEARTBEAT_SECONDS)
            self._channel.send(Status.RESTING)
        return self._channel.inbox.get()

    def _exchange(self, recorded: bytes) -> bytes:
        if self._running:
            self._held.append(recorded)
            if len(self._held) >= self._batch:
                self._channel.send(b"".join(self._held))
                self._held.clear()
        return b""


class _Player(_Driver):
    """At rest a slow stream of silence stands in for the quick one.

    Without it Bluetooth and HDMI outputs would fall asleep and swallow the next word, and a device
    that was unplugged would go unnoticed.
    """

    block_seconds, best_channels = _PLAYED_SECONDS, 1

    def __init__(self, channel: Channel, binding: Binding, device: Device) -> None:
        super().__init__(channel, binding, device)
        self._more_to_come = False
        self._told_to_rest, self._device_ran = threading.Event(), threading.Event()

    def _obey(self) -> None:
        stand_in = None
        while True:
            self._told_to_rest.wait()
            self._told_to_rest.clear()
            if stand_in := stand_in or self._open_stand_in():
                self._stream.stop()
            self._wait_to_be_woken()
            self._running = True
            if stand_in:
                self._stream.start()

    def _open_stand_in(self) -> OpenStream | None:
        frames = round(self._device.rate * _RESTING_SECONDS)
        with suppress(Exception):  # A device that takes one stream only keeps the quick one.
            return self._open(frames, lambda _: self._rest(frames))
        return None

    def _wait_to_be_woken(self) -> None:
        while True:
            with suppress(queue.Empty):
                self._channel.inbox.get(timeout=_HEARTBEAT_SECONDS)
                return
            if self._device_ran.is_set():
                self._device_ran.clear()
                self._channel.send(Status.RESTING)

    def _rest(self, frames: int) -> bytes:
        self._device_ran.set()
        return self._silence(frames)

    def _exchange(self, recorded: bytes) -> bytes:
        while self._running:
            try:
                message = self._channel.inbox.get(self._more_to_come, _WAIT_SECONDS)
            except queue.Empty:
                self._channel.send(Status.STARVED if self._more_to_come else Status.SILENT)
                return self._silence(self._frames)
            self._more_to_come = isinstance(message, bytes)
            if isinstance(message, bytes):
                self._channel.send(Status.PLAYED)
                return message
            if message is DeviceCommand.REST:
                self._running = False
                self._told_to_rest.set()
        return self._rest(self._frames)


def _choose(binding: Binding, direction: str, wanted: str, headset: str) -> Device:
    """The wanted device or the default, with its full name, which Windows may cut short."""
    named = portaudio.by_name(binding.devices, binding.host)
    if wanted:
        name = best_match(wanted, named) or best_match(portaudio.ungarbled(wanted), named)
    else:
        name = next((name for name, each in named.items() if each.index == binding.default), None)
    if name:
        name = audible_output(name, headset, named)
        return replace(named[name], name=name)
    if wanted or binding.default < 0:
        raise LookupError(f"no {direction} device is called {wanted or 'default'!r}")
    return binding.devices[int(binding.default)]


def _follow(
    channel: Channel, driver: _Driver, look: Callable[[], Devices], first: Devices, is_default: bool
) -> None:
    with suppress(OSError):  # The stream's own end will be noticed.
        while True:
            time.sleep(_WATCH_SECONDS)
            if not driver.described:
                continue
            now = look()
            if is_default and now.default not in (first.default, ""):
                return channel.send(Status.NO_LONGER_DEFAULT)
            if driver.released and now.total != first.total:
                return channel.send(Status.RENUMBERED)


def _run(channel: Channel) -> None:
    job, direction, wanted, headset = sys.argv[1:]
    output = direction == "output"
    if job == "list":
        binding = portaudio.load(output)
        channel.send(list(portaudio.by_name(binding.devices, binding.host)))
        return
    try:  # Before PortAudio starts, so that no change falls between the two.
        look = system_default.watch(output)
        first = look()
    except OSError:
        first = None
    binding = portaudio.load(output)
    device = _choose(binding, direction, wanted, headset)
    driver = (_Player if output else _Recorder)(channel, binding, device)
    if first:
        following = (channel, driver, look, first, not wanted)
        threading.Thread(target=_follow, args=following, daemon=True).start()
    driver.run(first.default if first and not wanted else "")


if __name__ == "__main__":
    serve(_run)

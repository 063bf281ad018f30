"""The process that holds one PortAudio stream, or lists the devices. See `streams`.

Its first message describes the stream. Then a microphone sends its blocks, and a
speaker takes blocks and answers each turn of the device with `PLAYED` or `STARVED`.
"""

import queue
import sys
import threading

from voicemind.audio.devices import portaudio
from voicemind.audio.devices.portaudio import Binding, Device
from voicemind.audio.names import best_match
from voicemind.audio.workers import Channel, serve

PLAYED = b"p"
STARVED = b"s"
_WAIT_SECONDS = 0.008  # A device with big buffers takes more blocks at once than are sent ahead.


def _run(channel: Channel) -> None:
    job, direction, wanted = sys.argv[1:]
    output = direction == "output"
    binding = portaudio.load(output)
    named = portaudio.by_name(binding.devices, binding.host)
    if job == "list":
        channel.send(list(named))
    elif not wanted and binding.default >= 0:
        _stream(channel, binding, binding.devices[binding.default], output)
    elif wanted and (name := best_match(wanted, named)):
        _stream(channel, binding, named[name], output)
    else:
        raise LookupError(f"no {direction} device is called {wanted or 'default'!r}")


def _stream(channel: Channel, binding: Binding, device: Device, output: bool) -> None:
    described = threading.Event()
    channels = 1

    def exchange(recorded: bytes) -> bytes:
        silence = bytes(device.block * channels * portaudio.SAMPLE_BYTES if output else 0)
        if not described.is_set():
            return silence
        if not output:
            channel.send(recorded)
            return silence
        try:
            block: bytes = channel.inbox.get(timeout=_WAIT_SECONDS)
        except queue.Empty:
            channel.send(STARVED)
            return silence
        channel.send(PLAYED)
        return block

    try:
        latency = binding.start(device, channels, exchange)
    except Exception:  # Each binding has its own errors. Some devices refuse mono.
        channels = min(2, device.channels)
        latency = binding.start(device, channels, exchange)
    channel.send((device.rate, device.block, channels, latency))
    described.set()
    threading.Event().wait()


if __name__ == "__main__":
    serve(_run)

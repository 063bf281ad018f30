"""PortAudio's two Python bindings, behind one interface. Only the device worker loads them."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

SAMPLE_BYTES = 4
_MME_NAME_LIMIT = 31
_MME_ALIAS = "Sound Mapper"  # The default device again, under another name.

# Takes a recorded block (empty for a speaker) and gives one to play (empty for a microphone).
Exchange = Callable[[bytes], bytes]


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    host: int
    rate: int
    channels: int

    @property
    def block(self) -> int:
        """Frames in a hundredth of a second."""
        return self.rate // 100


class Binding(Protocol):
    def devices(self, output: bool) -> list[Device]: ...
    def default(self, output: bool) -> Device: ...
    def default_host(self) -> int: ...
    def start(self, device: Device, output: bool, channels: int, exchange: Exchange) -> float:
        """Start a stream, and give its latency in seconds."""


class PyAudioBinding:
    def __init__(self) -> None:
        import pyaudio

        self._audio = pyaudio.PyAudio()

    def devices(self, output: bool) -> list[Device]:
        count = self._audio.get_device_count()
        return [self._device(self._audio.get_device_info_by_index(i), output) for i in range(count)]

    def default(self, output: bool) -> Device:
        if output:
            return self._device(self._audio.get_default_output_device_info(), output)
        return self._device(self._audio.get_default_input_device_info(), output)

    def default_host(self) -> int:
        return int(self._audio.get_default_host_api_info()["index"])

    def start(self, device: Device, output: bool, channels: int, exchange: Exchange) -> float:
        import pyaudio

        self._stream = self._audio.open(
            rate=device.rate,
            channels=channels,
            format=pyaudio.paFloat32,
            input=not output,
            output=output,
            input_device_index=device.index,
            output_device_index=device.index,
            frames_per_buffer=device.block,
            stream_callback=lambda block, *_: (exchange(block or b"") or None, pyaudio.paContinue),
        )
        return float(self._stream.get_output_latency() or self._stream.get_input_latency())

    @staticmethod
    def _device(info: Any, output: bool) -> Device:
        channels = info["maxOutputChannels" if output else "maxInputChannels"]
        rate = round(info["defaultSampleRate"])
        return Device(info["index"], info["name"], info["hostApi"], rate, channels)


class SoundDeviceBinding:
    def __init__(self) -> None:
        import sounddevice

        self._audio = sounddevice

    def devices(self, output: bool) -> list[Device]:
        return [self._device(info, output) for info in self._audio.query_devices()]

    def default(self, output: bool) -> Device:
        return self._device(self._audio.query_devices(kind="output" if output else "input"), output)

    def default_host(self) -> int:
        return int(self._audio.default.hostapi)

    def start(self, device: Device, output: bool, channels: int, exchange: Exchange) -> float:
        def play(block: Any, *_: object) -> None:
            block[:] = exchange(b"")

        def record(block: Any, *_: object) -> None:
            exchange(bytes(block))

        self._stream = (self._audio.RawOutputStream if output else self._audio.RawInputStream)(
            samplerate=device.rate,
            blocksize=device.block,
            device=device.index,
            channels=channels,
            dtype="float32",
            latency="low",
            callback=play if output else record,
        )
        self._stream.start()
        return float(self._stream.latency)

    @staticmethod
    def _device(info: Any, output: bool) -> Device:
        channels = info["max_output_channels" if output else "max_input_channels"]
        rate = round(info["default_samplerate"])
        return Device(info["index"], info["name"], info["hostapi"], rate, channels)


def load() -> Binding:
    """PyAudio where it is installed and works, unless `VOICEMIND_AUDIO` names one."""
    match os.environ.get("VOICEMIND_AUDIO", "").casefold():
        case "pyaudio":
            return PyAudioBinding()
        case "sounddevice":
            return SoundDeviceBinding()
        case "":
            try:
                return PyAudioBinding()
            except ImportError:
                return SoundDeviceBinding()
    raise ValueError("VOICEMIND_AUDIO must be pyaudio or sounddevice")


def by_name(devices: list[Device], host: int) -> dict[str, Device]:
    """Each usable device once.

    Windows lists a device under each of its host APIs. The default one, MME, takes any format,
    but cuts names short, so they are completed from the others.
    """
    named: dict[str, Device] = {}
    for device in devices:
        if device.host != host or not device.channels or _MME_ALIAS in device.name:
            continue
        names = [device.name]
        if len(device.name) == _MME_NAME_LIMIT:
            others = (d.name for d in devices if d.host != host and d.channels)
            names[:0] = (n for n in others if n.startswith(device.name) and n not in named)
        named.setdefault(names[0].strip(), device)
    return named

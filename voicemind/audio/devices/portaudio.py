"""PortAudio's two Python bindings, behind one interface. Only the device worker loads them."""

import locale
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

SAMPLE_BYTES = 4
_MME_NAME_LIMIT = 31
_MME_MAPPER_ENDINGS = (" - Input", " - Output")

# Takes a recorded block (empty for a speaker) and gives one to play (empty for a microphone).
Exchange = Callable[[bytes], bytes]


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    host: int
    rate: int
    channels: int


@dataclass(frozen=True)
class OpenStream:
    """A PortAudio stream, which starts running as soon as it is opened."""

    latency: float  # Seconds.
    start: Callable[[], None]
    stop: Callable[[], None]
    close: Callable[[], None]


class PyAudioBinding:
    def __init__(self, output: bool) -> None:
        import pyaudio

        self._audio, self._output = pyaudio.PyAudio(), output
        side = "Output" if output else "Input"
        host = self._audio.get_default_host_api_info()
        self.host, self.default = host["index"], host[f"default{side}Device"]
        fields = ("index", "name", "hostApi", "defaultSampleRate", f"max{side}Channels")
        listed = map(self._describe, range(self._audio.get_device_count()))
        self.devices = [_device(info, fields) for info in listed]

    def _describe(self, index: int) -> Any:
        """PortAudio's names are UTF-8, which PyAudio would read in the system's code page."""
        import pyaudio

        name = pyaudio.pa.get_device_info(index).name.decode(errors="replace")
        return self._audio.get_device_info_by_index(index) | {"name": name}

    def open(self, device: Device, channels: int, frames: int, exchange: Exchange) -> OpenStream:
        import pyaudio

        stream = self._audio.open(
            rate=device.rate,
            channels=channels,
            format=pyaudio.paFloat32,
            input=not self._output,
            output=self._output,
            input_device_index=device.index,
            output_device_index=device.index,
            frames_per_buffer=frames,
            stream_callback=lambda block, *_: (exchange(block or b"") or None, pyaudio.paContinue),
        )
        latency = stream.get_output_latency() or stream.get_input_latency()
        return OpenStream(latency, stream.start_stream, stream.stop_stream, stream.close)


class SoundDeviceBinding:
    def __init__(self, output: bool) -> None:
        import sounddevice

        self._audio, self._output = sounddevice, output
        side = "output" if output else "input"
        self.host, self.default = sounddevice.default.hostapi, sounddevice.default.device[side]
        fields = ("index", "name", "hostapi", "default_samplerate", f"max_{side}_channels")
        self.devices = [_device(info, fields) for info in sounddevice.query_devices()]

    def open(self, device: Device, channels: int, frames: int, exchange: Exchange) -> OpenStream:
        def play(block: Any, *_: object) -> None:
            block[:] = exchange(b"")

        def record(block: Any, *_: object) -> None:
            exchange(bytes(block))

        stream = (self._audio.RawOutputStream if self._output else self._audio.RawInputStream)(
            samplerate=device.rate,
            blocksize=frames,
            device=device.index,
            channels=channels,
            dtype="float32",
            latency="low",
            callback=play if self._output else record,
        )
        stream.start()
        return OpenStream(stream.latency, stream.start, stream.stop, stream.close)


Binding = PyAudioBinding | SoundDeviceBinding


def _device(info: Any, fields: tuple[str, ...]) -> Device:
    index, name, host, rate, channels = (info[field] for field in fields)
    return Device(index, name, host, round(rate), channels)


def load(output: bool) -> Binding:
    """PyAudio where it is installed and works, unless `VOICEMIND_AUDIO` names one."""
    choice = os.environ.get("VOICEMIND_AUDIO", "").casefold()
    if choice not in ("", "pyaudio", "sounddevice"):
        raise ValueError("VOICEMIND_AUDIO must be pyaudio or sounddevice")
    if not choice:
        with suppress(ImportError):
            return PyAudioBinding(output)
    return PyAudioBinding(output) if choice == "pyaudio" else SoundDeviceBinding(output)


def by_name(devices: list[Device], host: int) -> dict[str, Device]:
    """Each usable device once.

    Windows lists a device under each of its host APIs. The default one, MME, takes any format,
    but cuts names short, so they are completed from the others.
    """
    named: dict[str, Device] = {}
    usable = [device for device in devices if device.host == host and device.channels]
    # MME's first is the default again. Windows translates "Sound Mapper", but not these endings.
    if len(usable) > 1 and usable[0].name.endswith(_MME_MAPPER_ENDINGS):
        del usable[0]
    for device in usable:
        names = [device.name]
        if len(device.name) == _MME_NAME_LIMIT:
            others = (d.name for d in devices if d.host != host and d.channels)
            names[:0] = (n for n in others if n.startswith(device.name) and n not in named)
        named.setdefault(names[0].strip(), device)
    return named


def ungarbled(name: str) -> str:
    """A settings file may hold a name as PyAudio misread it, such as "KopfhÃ¶rer"."""
    try:
        return name.encode(locale.getpreferredencoding(do_setlocale=False)).decode()
    except UnicodeError:
        return name

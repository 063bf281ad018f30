"""Asks the system which device is its default now. Only the device worker loads it.

PortAudio looks once, as it starts, and to start it again every second would cost too much.
"""

import ctypes
import sys
from collections.abc import Callable
from ctypes import POINTER, byref, c_char_p, c_int, c_uint32, c_void_p
from typing import NamedTuple


class Devices(NamedTuple):
    default: str  # Tells one device from another, and is not for the player. "" if there is none.
    total: int = 0  # Counted on Windows, which renumbers devices whenever one comes or goes.


def watch(output: bool) -> Callable[[], Devices]:
    """Raises `OSError` where the system cannot be asked, as on Linux with no sound server."""
    if sys.platform == "win32":
        return lambda: _windows(output)
    if sys.platform == "darwin":
        return _CoreAudio(output).devices
    return _PulseAudio(output).devices


if sys.platform == "win32":
    _WAVE_MAPPER = 0xFFFF_FFFF
    _PREFERRED_GET = 0x2015

    class _Capabilities(ctypes.Structure):
        """The start of both WAVEINCAPSW and WAVEOUTCAPSW."""

        _fields_ = (("maker_and_version", c_uint32 * 2), ("name", ctypes.c_wchar * 32))

    def _windows(output: bool) -> Devices:
        """Ask with the calls that PortAudio uses, so that both agree on the default."""
        side = "waveOut" if output else "waveIn"
        count, message, describe = (
            getattr(ctypes.windll.winmm, side + call)
            for call in ("GetNumDevs", "Message", "GetDevCapsW")
        )
        total, number, flags, described = count(), c_int(-1), c_uint32(), _Capabilities()
        message(c_void_p(_WAVE_MAPPER), _PREFERRED_GET, byref(number), byref(flags))
        if number.value >= 0:
            describe(c_void_p(number.value), byref(described), ctypes.sizeof(described))
        return Devices(described.name, total)


class _CoreAudio:
    _SYSTEM = 1

    def __init__(self, output: bool) -> None:
        self._library = ctypes.CDLL("/System/Library/Frameworks/CoreAudio.framework/CoreAudio")
        self._default = self._address(b"dOut" if output else b"dIn ")
        # With no run loop named, the library keeps itself up to date on a thread of its own.
        none = c_void_p()
        self._library.AudioObjectSetPropertyData(
            self._SYSTEM, self._address(b"rnlp"), 0, None, ctypes.sizeof(none), byref(none)
        )

    def devices(self) -> Devices:
        device, size = c_uint32(), c_uint32(4)
        self._library.AudioObjectGetPropertyData(
            self._SYSTEM, self._default, 0, None, byref(size), byref(device)
        )
        return Devices(str(device.value or ""))

    @staticmethod
    def _address(selector: bytes) -> "ctypes.Array[c_uint32]":
        return (c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(b"glob"), 0)


class _ServerInfo(ctypes.Structure):
    _fields_ = (
        ("names_and_version", c_char_p * 4),
        ("sample_format", c_uint32 * 3),
        ("sink", c_char_p),
        ("source", c_char_p),
    )


class _PulseAudio:
    """Asks a PulseAudio server, or PipeWire, which speaks the same protocol."""

    _NO_AUTOSPAWN, _READY = 1, 4

    def __init__(self, output: bool) -> None:
        self._library = pulse = ctypes.CDLL("libpulse.so.0")
        for name in ("mainloop_new", "mainloop_get_api", "context_new", "context_get_server_info"):
            getattr(pulse, f"pa_{name}").restype = c_void_p
        self._output = output
        self._answers: list[bytes] = []
        callback = ctypes.CFUNCTYPE(None, c_void_p, POINTER(_ServerInfo), c_void_p)
        self._on_answer = callback(self._take_answer)
        self._loop = c_void_p(pulse.pa_mainloop_new())
        api = c_void_p(pulse.pa_mainloop_get_api(self._loop))
        self._context = c_void_p(pulse.pa_context_new(api, b"VoiceMind"))
        if pulse.pa_context_connect(self._context, None, self._NO_AUTOSPAWN, None) < 0:
            raise OSError("there is no sound server")
        self._wait_until(lambda: pulse.pa_context_get_state(self._context) == self._READY)

    def devices(self) -> Devices:
        request = self._library.pa_context_get_server_info(self._context, self._on_answer, None)
        if not request:
            raise OSError("the sound server has gone")
        self._wait_until(lambda: bool(self._answers))
        self._library.pa_operation_unref(c_void_p(request))
        return Devices(self._answers.pop().decode(errors="replace"))

    def _take_answer(self, _: int, info: "ctypes._Pointer[_ServerInfo]", __: int) -> None:
        name = (info[0].sink if self._output else info[0].source) if info else None
        self._answers.append(name or b"")

    def _wait_until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            failed = self._library.pa_context_get_state(self._context) > self._READY
            if failed or self._library.pa_mainloop_iterate(self._loop, 1, None) < 0:
                raise OSError("the sound server has gone")

"""A virtual sound card for benchmarks, long checks and tests: a private PulseAudio server."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, Self, TypeVar

import numpy as np

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples, from_pcm, to_pcm
from voicemind.bench.echo_path import Echo, EchoPath
from voicemind.cli.arguments import FailureError

PROGRAMS = ("pulseaudio", "pacat", "parec")
# With a short buffer, a busy machine would leave gaps in the middle of a word.
PLAYBACK_FLAGS = "-d mic_feed --latency-msec=1000"
_DEVICES = """
load-module module-null-sink sink_name=speaker rate=48000 channels=2 norewinds=1
load-module module-null-sink sink_name=mic_feed rate=48000 channels=1 norewinds=1
load-module module-remap-source source_name=mic master=mic_feed.monitor
set-default-sink speaker
set-default-source mic
"""
_ECHO = """
load-module module-loopback source=speaker.monitor sink=mic_feed latency_msec=30 adjust_time=0
set-sink-input-volume 0 {volume}
"""
_LISTEN = "load-module module-native-protocol-unix auth-anonymous=1 socket={socket}\n"
_BLOCK_BYTES = 2 * RATE // 200
_ECHO_BYTES = 2 * RATE // 50
_LONGEST_BUFFER = 0.15
_AUDIBLE = 0.02
_Found = TypeVar("_Found")


def wait_for(condition: Callable[[], _Found], what: str, seconds: float = 30) -> _Found:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise FailureError(f"gave up waiting for {what}")
        time.sleep(0.005)
    return found


class Meter:
    """Notes the time of every 5 ms of a stream in which something can be heard.

    A thread of its own appends the times until the stream ends. Any thread may read them.
    """

    def __init__(self, stream: IO[bytes]) -> None:
        self._times: list[float] = []
        threading.Thread(target=self._follow, args=(stream,), daemon=True).start()

    def sounds_since(self, start: float) -> list[float]:
        return [moment for moment in self._times[-4000:] if moment > start]

    def quiet_for(self, seconds: float) -> bool:
        return not self._times or time.monotonic() - self._times[-1] > seconds

    def _follow(self, stream: IO[bytes]) -> None:
        while len(block := stream.read(_BLOCK_BYTES)) == _BLOCK_BYTES:
            if np.abs(from_pcm(block)).max() > _AUDIBLE:
                self._times.append(time.monotonic())


class SoundCard:
    """With `echo` the speaker leaks into the microphone. A number is a plain copy's decibels."""

    def __init__(self, echo: Echo | float | None = None) -> None:
        if not all(map(shutil.which, PROGRAMS)):
            raise FailureError("this needs PulseAudio and its utilities, on Linux")
        self._echo, self._processes = echo, ExitStack()
        self._folder = Path(tempfile.mkdtemp())
        self._socket, self.alsa_config = self._folder / "socket", self._folder / "asound.conf"
        self.alsa_config.write_text("pcm.!default.type pulse\nctl.!default.type pulse\n", "utf-8")
        self.variables = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "ALSA_CONFIG_PATH": str(self.alsa_config),
        }

    def __enter__(self) -> Self:
        self.plug_in()
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()
        shutil.rmtree(self._folder)

    @property
    def env(self) -> dict[str, str]:
        """The whole environment for a child process that should use this card."""
        return os.environ | self.variables

    def plug_in(self) -> None:
        script = _DEVICES
        if isinstance(self._echo, float | int):  # PulseAudio's volume is the gain's cube root.
            script += _ECHO.format(volume=round(0x10000 * 10 ** (self._echo / 60)))
        script += _LISTEN.format(socket=self._socket)
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self._folder))
        # With -C it takes commands from its input, so it ends even if this process is killed.
        server = self._start("pulseaudio -nC --exit-idle-time=-1 --use-pid-file=no", **private)
        assert server.stdin
        server.stdin.write(script.encode())
        server.stdin.flush()
        wait_for(self._socket.exists, "PulseAudio")
        if isinstance(self._echo, Echo):
            self._leak(self._echo)

    def unplug(self) -> None:
        """End the sound server, and with it the microphone, the speaker and every capture."""
        self._processes.close()

    def capture(self, source: str, rate: int = RATE) -> IO[bytes]:
        """16-bit mono sound from `mic` or `speaker.monitor`, until the stream is closed."""
        process = self._start(f"parec -d {source} --latency-msec=5 --channels=1 --rate={rate}")
        assert process.stdout
        return process.stdout

    def say(self, samples: Samples) -> None:
        """Play sound at hearing's rate into the microphone, and return when it is over."""
        command = f"pacat {PLAYBACK_FLAGS} --channels=1 --rate={RATE}"
        with tempfile.TemporaryFile() as sound:  # Fed through a pipe, pacat keeps a core busy.
            sound.write(to_pcm(samples))
            sound.seek(0)
            subprocess.run(command.split(), stdin=sound, env=self.env, check=True)

    def _leak(self, echo: Echo) -> None:
        """The delay is spent in the playback's buffer, so a longer one rides out a busy machine."""
        buffered = min(echo.delay, _LONGEST_BUFFER)
        path = EchoPath(replace(echo, delay=echo.delay - buffered))
        flags = f"--latency-msec={round(buffered * 1000)} --channels=1 --rate={RATE}"
        played, heard = self.capture("speaker.monitor"), self._start(f"pacat -d mic_feed {flags}")

        def carry() -> None:
            assert heard.stdin
            with suppress(OSError), heard.stdin:  # The card was unplugged.
                while len(block := played.read(_ECHO_BYTES)) == _ECHO_BYTES:
                    heard.stdin.write(to_pcm(path.carry(from_pcm(block))))
                    heard.stdin.flush()

        threading.Thread(target=carry, name="echo", daemon=True).start()

    def _start(self, command: str, **variables: str) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            command.split(),
            env=self.env | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._processes.callback(process.wait)
        self._processes.callback(process.terminate)
        return process

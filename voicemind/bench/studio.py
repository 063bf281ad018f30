"""A private PulseAudio server to measure in: a microphone to feed and a speaker to time."""

import os
import shutil
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TypeVar

import numpy as np

from voicemind.audio.samples import Samples, from_pcm, to_pcm
from voicemind.cli.arguments import FailureError
from voicemind.hearing.activity import RATE

_FORMAT = ("--format=s16le", f"--rate={RATE}", "--channels=1")
_STEP = RATE // 200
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
    """Notes the time of every 5 ms of a stream in which something can be heard."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._times: list[float] = []
        threading.Thread(target=self._follow, args=(stream,), daemon=True).start()

    def sounds_since(self, start: float) -> list[float]:
        return [moment for moment in self._times[-4000:] if moment > start]

    def quiet_for(self, seconds: float) -> bool:
        return not self._times or time.monotonic() - self._times[-1] > seconds

    def _follow(self, stream: IO[bytes]) -> None:
        while len(block := stream.read(2 * _STEP)) == 2 * _STEP:
            if np.abs(from_pcm(block)).max() > _AUDIBLE:
                self._times.append(time.monotonic())


class Studio:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self._stack = stack
        socket, alsa = folder / "socket", folder / "alsa.conf"
        alsa.write_text("pcm.!default.type pulse\nctl.!default.type pulse\n", encoding="utf-8")
        self.env = os.environ | {"PULSE_SERVER": f"unix:{socket}", "ALSA_CONFIG_PATH": str(alsa)}
        modules = [
            f"null-sink sink_name={name} rate=48000 channels=1 norewinds=1"
            for name in ("speaker", "mouth")
        ]
        modules += [
            "remap-source source_name=microphone master=mouth.monitor",
            f"native-protocol-unix socket={socket} auth-cookie={folder}/cookie",
        ]
        private = dict.fromkeys(("XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(folder))
        self.env |= private | {"PULSE_COOKIE": str(folder / "cookie")}
        options = [f"--load=module-{module}" for module in modules]
        self._start("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *options)
        wait_for(socket.exists, "PulseAudio")
        for choice in (("set-default-sink", "speaker"), ("set-default-source", "microphone")):
            self._start("pactl", *choice).wait()
        self.speaker = Meter(self.recording("speaker.monitor"))
        self.mouth = Meter(self.recording("mouth.monitor"))

    def recording(self, source: str) -> IO[bytes]:
        """16-bit mono sound at the ears' rate."""
        process = self._start("parec", "-d", source, "--latency-msec=5", *_FORMAT)
        assert process.stdout
        return process.stdout

    def speak(self, samples: Samples) -> None:
        """Say this into the microphone, and return when it is over."""
        subprocess.run(
            ["pacat", "-d", "mouth", "--latency-msec=60", *_FORMAT],
            input=to_pcm(samples),
            env=self.env,
            check=True,
        )

    def _start(self, *command: str) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._stack.callback(process.wait)
        self._stack.callback(process.terminate)
        return process


@contextmanager
def studio(folder: Path) -> Iterator[Studio]:
    if not all(map(shutil.which, ("pulseaudio", "pactl", "pacat", "parec"))):
        raise FailureError("this benchmark needs PulseAudio and its utilities, on Linux")
    with ExitStack() as stack:
        yield Studio(folder, stack)

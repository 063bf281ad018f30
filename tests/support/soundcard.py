"""A private sound card for live tests: a microphone to talk into and a speaker to record.

with sound_card() as card, card.recording() as speaker:
    game = subprocess.Popen(command, env=card.env)
    card.speak("one-two-three-four.wav")
    speaker.wait_for_sound()
"""

import contextlib
import os
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from tests.support.shared import shared

AUDIBLE = 0.01


def wait_until(condition, what="the condition", timeout=20):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.005)
    return result


class Recording:
    """All that a speaker has played since the recording began, as mono float32."""

    rate = 48_000

    def __init__(self, env, sink):
        self._data = bytearray()
        form = ["--format=float32le", f"--rate={self.rate}", "--channels=1", "--latency-msec=10"]
        self._process = subprocess.Popen(
            ["parec", "-d", f"{sink}.monitor", *form],
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._thread = threading.Thread(target=self._collect, daemon=True)
        self._thread.start()

    @property
    def seconds(self):
        return len(self._data) // 4 / self.rate

    def samples(self, since=0.0):
        data = bytes(self._data[round(since * self.rate) * 4 :])
        return np.frombuffer(data, np.float32, len(data) // 4)

    def wait_for_sound(self, since=0.0):
        """The time in the recording of the first sound after `since`."""
        wait_until(lambda: (abs(self.samples(since)) > AUDIBLE).any(), "a sound")
        return since + np.argmax(abs(self.samples(since)) > AUDIBLE) / self.rate

    def wait_for_quiet(self, seconds=0.5):
        """Wait until nothing has sounded for that long."""
        start = self.seconds

        def quiet():
            since = self.seconds - seconds
            return since >= start and not (abs(self.samples(since)) > AUDIBLE).any()

        wait_until(quiet, "quiet", timeout=60)

    def close(self):
        self._process.kill()
        self._process.wait()
        self._thread.join()

    def _collect(self):
        with self._process.stdout as pipe:
            while block := pipe.read1():
                self._data += block


class SoundCard:
    def __init__(self, folder, echo):
        self._command = [shared("rigs/virtual-audio"), *(["--echo", str(echo)] if echo else [])]
        self._rig = None
        # The rig picks a new folder each time, and these two paths outlast a restart.
        self._socket, self._alsa = folder / "socket", folder / "asound.conf"
        self.variables = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "ALSA_CONFIG_PATH": str(self._alsa),
        }

    @property
    def env(self):
        """The whole environment for a child process that should use this card."""
        return os.environ | self.variables

    def as_default(self):
        """A context in which this process uses the card too."""
        return mock.patch.dict(os.environ, self.variables)

    def speak(self, path):
        """Play a sound file into the microphone, and return when it has ended."""
        self._run("paplay", "--latency-msec=30", "-d", "mic_feed", path)

    @contextlib.contextmanager
    def recording(self, sink="speaker"):
        """Record a speaker. The recording ends if the card is unplugged."""
        with contextlib.closing(Recording(self.env, sink)) as recording:
            wait_until(lambda: recording.seconds, "the recording to start")
            yield recording

    def add_speaker(self, name):
        """Plug in one more speaker, until the card is unplugged."""
        self._run("pactl", "load-module", "module-null-sink", f"sink_name={name}", "norewinds=1")
        with self._alsa.open("a") as config:
            config.write(f"pcm.{name} {{ type pulse device {name} }}\n")

    def plug_in(self):
        script = 'echo "$PULSE_SERVER"; echo "$ALSA_CONFIG_PATH"; exec cat'
        self._rig = subprocess.Popen(
            [*self._command, "--", "sh", "-c", script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        server, alsa = (self._rig.stdout.readline().strip() for _ in range(2))
        assert alsa, "the virtual sound card did not start"
        shutil.copy(alsa, self._alsa)
        self._socket.symlink_to(server.removeprefix("unix:"))

    def unplug(self):
        """End the sound server, which takes away the microphone and the speaker."""
        if self._rig:
            self._rig.communicate()
            self._rig = None
            self._socket.unlink(missing_ok=True)

    def restart(self):
        self.unplug()
        self.plug_in()

    def _run(self, *command):
        subprocess.run(command, env=self.env, check=True, stdout=subprocess.DEVNULL, timeout=120)


@contextlib.contextmanager
def sound_card(echo=None):
    """A running card. With `echo`, in decibels, the speaker leaks into the microphone."""
    if not all(map(shutil.which, ["pulseaudio", "pactl", "parec"])):
        pytest.skip("needs PulseAudio and its utilities")
    with tempfile.TemporaryDirectory() as folder:
        card = SoundCard(Path(folder), echo)
        try:
            card.plug_in()
            yield card
        finally:
            card.unplug()

"""The benchmarks' virtual sound card, with what tests add: sound files in, and recordings out.

with sound_card() as card, card.recording() as speaker:
    game = subprocess.Popen(command, env=card.env)
    card.speak("one-two-three-four.wav")
    speaker.wait_for_sound()
"""

import contextlib
import os
import shutil
import subprocess
import threading
import time
from unittest import mock

import numpy as np
import pytest

from voicemind.audio.frames import RATE
from voicemind.audio.samples import from_pcm
from voicemind.bench import sound_card as rig

AUDIBLE = 0.01


def wait_until(condition, what="the condition", timeout=20, every=0.02):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(every)
    return result


class Recording:
    """All that a speaker has played since the recording began, as mono float32."""

    rate = 48_000

    def __init__(self, stream):
        self._data, self._closed = bytearray(), False
        self._thread = threading.Thread(target=self._collect, args=(stream,), daemon=True)
        self._thread.start()

    @property
    def seconds(self):
        return len(self._data) // 2 / self.rate

    def samples(self, since=0.0):
        return from_pcm(bytes(self._data[round(since * self.rate) * 2 : len(self._data) // 2 * 2]))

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
        self._closed = True
        self._thread.join()

    def _collect(self, stream):
        with stream:
            while not self._closed and (block := stream.read1()):
                self._data += block


class SoundCard(rig.SoundCard):
    def as_default(self):
        """A context in which this process uses the card too."""
        return mock.patch.dict(os.environ, self.variables)

    def speak(self, path, feed="mic_feed"):
        """Play a sound file into the microphone, and return when it has ended."""
        self._run("paplay", *rig.PLAYBACK_FLAGS.replace("mic_feed", feed).split(), path)

    def wait_for_microphone(self):
        """Wait until a program is recording, and give it a moment of hiss.

        The card's silence is a flat line, for which the game would soon call the microphone muted.
        """
        wait_until(self.is_recorded, "the microphone", every=0.1)
        self.say(np.random.default_rng(0).normal(0, 1e-4, RATE // 4).astype(np.float32))

    @contextlib.contextmanager
    def recording(self, sink="speaker"):
        """Record a speaker. The recording ends if the card is unplugged."""
        stream = self.capture(f"{sink}.monitor", Recording.rate)
        with contextlib.closing(Recording(stream)) as recording:
            wait_until(lambda: recording.seconds, "the recording to start")
            yield recording

    def add_speaker(self, name):
        """Plug in one more speaker, until the card is unplugged."""
        self._run("pactl", "load-module", "module-null-sink", f"sink_name={name}", "norewinds=1")
        with self.alsa_config.open("a") as config:
            config.write(f"pcm.{name} {{ type pulse device {name} }}\n")

    def add_microphone(self, name, channels=1):
        """Plug in one more microphone. It hears what is played to the sink `NAME_feed`."""
        feed = (f"sink_name={name}_feed", f"channels={channels}", "norewinds=1")
        self._run("pactl", "load-module", "module-null-sink", *feed)
        source = (f"source_name={name}", f"master={name}_feed.monitor")
        self._run("pactl", "load-module", "module-remap-source", *source)

    def make_default(self, kind, name):
        """Of the kind "sink" or "source"."""
        self._run("pactl", f"set-default-{kind}", name)

    def is_recorded(self, source="mic"):
        def listed(kind):
            lines = self._run("pactl", "list", "short", kind).splitlines()
            return [line.split("\t") for line in lines]

        [number] = (number for number, name, *_ in listed("sources") if name == source)
        return number in (row[1] for row in listed("source-outputs"))

    def streams(self, kind):
        """How many "sink-inputs" or "source-outputs" are open, the card's own included."""
        return len(self._run("pactl", "list", "short", kind).splitlines())

    def restart(self):
        self.unplug()
        self.plug_in()

    def _run(self, *command):
        return subprocess.check_output(command, env=self.env, text=True, timeout=120)


@contextlib.contextmanager
def sound_card(echo=None):
    """A running card. With `echo`, an `Echo` or decibels, the speaker leaks into the microphone."""
    if not all(map(shutil.which, rig.PROGRAMS)):
        pytest.skip("needs PulseAudio and its utilities")
    with SoundCard(echo) as card:
        yield card

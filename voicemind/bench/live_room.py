"""A player across a measured room, with someone else talking there throughout."""

import threading
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from subprocess import CalledProcessError

import numpy as np

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples
from voicemind.audio.sound_file import read_recording
from voicemind.bench.echo_path import Echo
from voicemind.bench.sound_card import SoundCard
from voicemind.cli.arguments import UsageError

_PLAYER_LEVEL = 0.04  # The root mean square of a whole clip, at the microphone.
_TALKER_DECIBELS = -10
_HISS_DECIBELS = -30


def read_rooms(folder: Path) -> tuple[list[Samples], list[Samples]]:
    """The impulse responses in `responses`, and the recordings of people reading in `talk`."""
    responses, talk = (sorted(folder.glob(f"{kind}/*.flac")) for kind in ("responses", "talk"))
    if not (responses and talk):
        raise UsageError(f"{folder} needs FLAC files in its folders responses and talk")
    return [*map(read_recording, responses)], [*map(read_recording, talk)]


class Room:
    def __init__(self, folder: Path) -> None:
        self._responses, self._talk = read_rooms(folder)
        self._places = cycle(self._responses)
        self.echo = Echo(delay=0.1, room=self._responses[-1], small_speaker=True)

    def from_afar(self, speech: Samples) -> Samples:
        """The speech as heard from across the room, from another place on each call."""
        return in_room(speech, next(self._places)) * _PLAYER_LEVEL

    def start_talker(self, card: SoundCard) -> None:
        """The talk ends when the card is unplugged."""
        talk = np.concatenate([in_room(each, self._responses[0]) for each in self._talk])
        hiss = np.random.default_rng(0).normal(0, 10 ** (_HISS_DECIBELS / 20), len(talk))
        sound = (talk * 10 ** (_TALKER_DECIBELS / 20) + hiss).astype(np.float32) * _PLAYER_LEVEL

        def talk_on() -> None:
            with suppress(CalledProcessError):
                while True:
                    card.say(sound)

        threading.Thread(target=talk_on, name="talker", daemon=True).start()


def in_room(sound: Samples, response: Samples) -> Samples:
    """The sound as heard in that room, with a mean power of 1 and half a second of ringing."""
    size = 1 << (len(sound) + len(response) + RATE).bit_length()
    heard = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))
    return np.asarray(heard[: len(sound) + RATE // 2] / heard[: len(sound)].std(), np.float32)

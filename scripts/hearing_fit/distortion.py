"""Makes one clip into many: another size of speaker, microphone, room and background.

The rooms are made up, so that the measured ones stay unseen for the benchmark.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from voicemind.audio.frames import FRAME, RATE, whole_frames
from voicemind.audio.samples import Samples, faded, resampled
from voicemind.audio.sound_file import read_recording

_SPEECH_DECIBELS = 30  # Below the loudest frame. What is fainter at either end is cut off.


class Dry(NamedTuple):
    """Speech as the endpointer would cut it, before any room or background."""

    sound: Samples
    level: float  # Of the words, without the margins.


def every_other(folder: Path) -> list[Samples]:
    """Half of the files, so that the weighing meets backgrounds that were not trained on."""
    return [read_recording(path) for path in sorted(folder.glob("*.flac"))[::2]]


def scrap_of(sound: Samples, longest: float, random: Generator) -> Samples:
    """A short, loud part of it, such as would open an utterance."""
    size = int(random.uniform(0.15, longest) * RATE)
    starts = random.integers(len(sound) - size, size=4)
    return faded(max((sound[start : start + size] for start in starts), key=np.std))


def as_another_speaker(speech: Samples, random: Generator) -> Samples:
    """A larger or a smaller one."""
    return resampled(speech, 100 * int(random.integers(131, 201)), RATE)


def with_margins(speech: Samples, random: Generator, noisy: bool) -> Dry:
    powers = whole_frames(speech).var(axis=1)
    first, last = np.flatnonzero(powers > powers.max() / 10 ** (_SPEECH_DECIBELS / 10))[[0, -1]]
    # Another voice can open the utterance early, or keep it open.
    longest = (1.6, 1.4) if noisy and random.random() < 0.3 else (0.6, 0.45)
    lead, tail = (round(random.uniform(0.08, most) * RATE) for most in longest)
    start, end = 2 * RATE + first * FRAME, 2 * RATE + (last + 1) * FRAME
    sound = np.pad(speech, 2 * RATE)
    return Dry(sound[start - lead : end + tail], float(sound[start:end].std()))


def in_scene(dry: Dry, backgrounds: Sequence[Samples], random: Generator) -> Samples:
    """In a room, with hiss, and with one of the backgrounds if there are any."""
    sound = in_room(dry.sound, random) / dry.level
    if backgrounds:
        source = backgrounds[int(random.integers(len(backgrounds)))]
        start = random.integers(len(source))
        stretch = source.take(np.arange(2 * len(sound)) + start, mode="wrap")
        other = in_room(as_another_speaker(stretch, random)[: len(sound)], random)
        sound += other / source.std() * 10 ** (random.uniform(-18, -6) / 20)
    sound += random.normal(0, 10 ** (random.uniform(-55, -24) / 20), len(sound))
    return through_microphone(sound, random)


def in_room(sound: Samples, random: Generator) -> Samples:
    return _convolved(sound, _room_response(random))


def _room_response(random: Generator) -> Samples:
    """The direct sound, a few reflections, and a tail that dies away. The power is kept."""
    if random.random() < 0.15:
        return np.ones(1, np.float32)
    seconds = random.uniform(0.15, 0.9)
    decay = 10 ** (-3 * np.arange(round(seconds * RATE)) / (seconds * RATE))
    noise = random.normal(size=len(decay))
    low = np.convolve(noise, np.ones(4) / 4, "same")
    # Walls and air soak up high notes sooner.
    response = low * decay + (noise - low) * decay ** random.uniform(1, 2)
    response[random.integers(30, 500, 8)] *= 7
    response *= 10 ** (random.uniform(-12, 8) / 20) / np.linalg.norm(response)
    response[0] = 1
    return np.asarray(response / np.linalg.norm(response), np.float32)


def _convolved(sound: Samples, response: Samples) -> Samples:
    size = 1 << (len(sound) + len(response)).bit_length()
    spectrum = np.fft.rfft(sound, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum)[: len(sound)].astype(np.float32)


def through_microphone(sound: Samples, random: Generator) -> Samples:
    size = 1 << len(sound).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    decibels = np.interp(hertz, (0, 250, 500, 1000, 2000, 4000, 8000), random.normal(0, 4, 7))
    if random.random() < 0.15:  # As narrow as a telephone or a Bluetooth headset.
        decibels[hertz > 3800] = -70
    coloured = np.fft.irfft(np.fft.rfft(sound, size) * 10 ** (decibels / 20))[: len(sound)]
    return np.asarray(0.3 * coloured / np.abs(coloured).max(), np.float32)

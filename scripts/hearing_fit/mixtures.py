"""What the network of `hearing.nearest_voice` learns from: a voice, and what is behind it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from hearing_fit.distortion import as_another_speaker, in_room, through_microphone
from voicemind.audio.frames import FRAME, RATE, frame_count, whole_frames
from voicemind.audio.samples import Samples, faded, resampled
from voicemind.hearing.nearest_voice import spectrum_of

LENGTHS = (80, 130, 200, 300)  # In frames. Few sizes, since each must be compiled.
_SPEAKING = 10**-2.8  # A frame is part of a word above this share of the loudest one's power.
_RINGING = frame_count(0.8)

Spectrum = NDArray[np.complex64]


class Voice(NamedTuple):
    """In a room, at a mean power of 1."""

    spectrum: Spectrum
    speaking: NDArray[np.bool_]
    end: int  # The frame after its last word.


def voices(speakers: Sequence[Sequence[Samples]], random: Generator) -> Iterator[Voice]:
    """Some pause and go on, louder or softer. A soft "no" after a code must not be taken out."""
    while True:
        clips = speakers[int(random.integers(len(speakers)))]
        parts = [_some_words(clips[int(random.integers(len(clips)))], random) for _ in range(2)]
        gap = np.zeros(int(random.uniform(0.05, 1.1) * RATE), np.float32)
        both = np.concatenate([parts[0], gap, parts[1] * 10 ** (random.normal(-1, 3) / 20)])
        dry = as_another_speaker(both if random.random() < 0.3 else parts[0], random)
        dry = through_microphone(np.pad(dry, (FRAME, _RINGING * FRAME)), random)
        powers = (abs(spectrum_of(dry)) ** 2).mean(axis=1)
        speaking = np.convolve(powers > powers.max() * _SPEAKING, np.ones(3), "same") > 0
        end, wet = int(np.flatnonzero(speaking)[-1]) + 1, spectrum_of(in_room(dry, random))
        yield Voice(wet / np.sqrt(np.mean(abs(wet[:end]) ** 2)), speaking, end)


def backgrounds(sources: Sequence[Samples], random: Generator) -> Iterator[Spectrum]:
    """Each is in a room, at a mean power of 1, and at another pitch and speed."""
    while True:
        source = sources[int(random.integers(len(sources)))]
        size = LENGTHS[-1] * FRAME
        stretch = source.take(np.arange(2 * size) + random.integers(len(source)), mode="wrap")
        sound = resampled(stretch, 100 * int(random.integers(115, 225)), RATE)[:size]
        if sound.any():
            wet = spectrum_of(through_microphone(in_room(sound, random), random))
            yield wet / np.sqrt(np.mean(abs(wet) ** 2))


def made_up_noise(random: Generator) -> Samples:
    """Notes, clinks and rushes, since there are few recordings of a home."""
    sound, is_music = np.zeros(10 * RATE), random.random() < 0.5
    for _ in range(random.integers(8, 70)):
        times = np.arange(int(random.uniform(0.05, 1.5) * RATE)) / RATE
        ratios = np.arange(1, 9) if is_music else random.uniform(1, 12, 8)
        hertz = ratios * 2 ** random.uniform(6, 9.3)
        event: Any = random.random(8) ** 3 @ np.sin(2 * np.pi * np.outer(hertz, times))
        if random.random() < 0.3:
            event = through_microphone(random.normal(size=len(times)).astype(np.float32), random)
        event = faded(event / event.std() * np.exp(-times * 2 ** random.uniform(-1, 6)))
        start = random.integers(len(sound) - len(event))
        sound[start : start + len(event)] += event * random.uniform(0.2, 1)
    return sound.astype(np.float32)


def mixture(
    voice: Voice, talk: Spectrum, noise: Spectrum, length: int, random: Generator
) -> tuple[Spectrum, Spectrum, NDArray[np.bool_]]:
    """The voice, what is behind it, and the frames in which it speaks."""
    spare = max(length - voice.end, 0)
    tight = min(int(random.integers(4, 20)), spare)  # As when the player has only just paused.
    after = tight if random.random() < 0.5 else random.integers(spare + 1)
    places = np.arange(length) + voice.end + after - length
    inside = (places >= 0) & (places < len(voice.speaking)) & (random.random() > 0.04)
    behind = np.zeros((length, talk.shape[1]), np.complex64)
    for source, share, loudest in ((talk, 0.55 * inside.any(), -6), (noise, 0.45, -3)):
        if random.random() < share:
            start = random.integers(len(source) - length + 1)
            behind += source[start : start + length] * 10 ** (random.uniform(-19, loudest) / 20)
    places = places.clip(0, len(voice.speaking) - 1)
    return voice.spectrum[places] * inside[:, None], behind, voice.speaking[places] & inside


def _some_words(clip: Samples, random: Generator) -> Samples:
    """The clip without its quiet ends, or a part of a long one, cut where it is softest."""
    frames = whole_frames(clip)
    powers = frames.var(axis=1)
    first, last = np.flatnonzero(powers > powers.max() * _SPEAKING)[[0, -1]]
    size, reach = frame_count(random.uniform(0.5, 4.5)), frame_count(0.2)
    if last - first > size + 2 * reach:
        start = random.integers(first, last - size - reach)
        first, last = (at + powers[at : at + reach].argmin() for at in (start, start + size))
    words = faded(frames[max(first - 2, 0) : last + 3].ravel())
    return np.asarray(words / words.std(), np.float32)

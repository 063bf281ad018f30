"""Makes a few takes into many examples: alone, run together, and in made-up rooms."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from voicemind.audio.frames import FRAME, RATE, whole_frames
from voicemind.audio.samples import Samples, from_pcm
from voicemind.dialogue.taught_voice import Take

_ROOMS = 2
_WORDS_A_CODE = 4
_LONGEST_GAP, _TAIL = 4, 6  # Frames.
# These are ratios of power.
_FAINTEST = 10**-2.8  # A frame this far below the loudest is no part of the word.
_OVER_NOISE = 4.0
_SURELY_WORD = 10**-1.5  # A frame this near the loudest is part of the word, whatever the noise.


class Span(NamedTuple):
    """Where a word is, in frames."""

    word: str
    start: int
    end: int


class Example(NamedTuple):
    sound: Samples
    spans: Sequence[Span]


def alone(take: Take) -> Example:
    sound = from_pcm(take.sound)
    powers = whole_frames(sound).var(axis=1)
    noise = min(np.quantile(powers, 0.1) * _OVER_NOISE, powers.max() * _SURELY_WORD)
    first, last = np.flatnonzero(powers >= max(powers.max() * _FAINTEST, noise))[[0, -1]]
    return Example(sound, [Span(take.words[0], int(first), int(last) + 1)])


def run_together(words: Sequence[Example]) -> Iterator[Example]:
    """Each word is in one code as it was said, and in one for each room."""
    random = np.random.default_rng(0)
    for room in range(_ROOMS + 1):
        order = random.permutation(len(words))
        for chosen in np.array_split(order, max(len(order) // _WORDS_A_CODE, 1)):
            sound, spans = _joined([words[index] for index in chosen], random)
            yield Example(_in_room(sound, random) if room else sound, spans)


def _joined(words: Sequence[Example], random: Generator) -> Example:
    parts, spans = [whole_frames(words[0].sound)[: words[0].spans[0].start]], []
    for number, (sound, ((word, start, end),)) in enumerate(words, 1):
        at = sum(map(len, parts))
        spans.append(Span(word, at, at + end - start))
        gap = _TAIL if number == len(words) else random.integers(_LONGEST_GAP + 1)
        parts.append(whole_frames(sound)[start : end + gap])
    return Example(np.concatenate(parts).ravel(), spans)


def _in_room(sound: Samples, random: Generator) -> Samples:
    """The direct sound, a few reflections, a tail that dies away, and some hiss."""
    length = round(random.uniform(0.25, 0.7) * RATE)
    response = random.normal(size=length) * np.logspace(0, -3, length)
    response[random.integers(FRAME // 10, 2 * FRAME, 8)] *= 7
    response *= 10 ** (random.uniform(-6, 4) / 20) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(sound) + length).bit_length()
    heard = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]
    hiss = random.normal(0, heard.std() * 10 ** (random.uniform(-36, -24) / 20), len(heard))
    return np.asarray(heard + hiss, np.float32)

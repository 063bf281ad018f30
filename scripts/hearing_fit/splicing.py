"""Makes new codes from a speaker's own number words, so that few recordings teach many codes."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import pocketsphinx

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples, faded
from voicemind.bench.corpus import Clip
from voicemind.hearing.engines.whisper.spotter import OTHER, units_of

_SAMPLES_A_FRAME = RATE // 100  # Of Sphinx's.
_RUNS = (1, 2, 2, 2, 3)  # In one code. A run is of words that were said together.
_LONGEST_RUN, _MOST_WORDS = 4, 7
_PAUSE_SHARE, _LONGEST_PAUSE = 0.35, 0.4


class _Word(NamedTuple):
    text: str
    start: int
    end: int


class _Aligned(NamedTuple):
    sound: Samples
    words: list[_Word]


class Splicer:
    """For the clips of one speaker."""

    def __init__(self, clips: Sequence[Clip]) -> None:
        self._clips = [aligned for aligned in map(_aligned, clips) if aligned.words]

    def codes(self, count: int, random: Random) -> Iterator[tuple[Samples, str]]:
        for _ in range(count if self._clips else 0):
            sounds: list[Samples] = []
            said: list[str] = []
            for sound, words in random.choices(self._clips, k=random.choice(_RUNS)):
                size = min(random.randint(1, _LONGEST_RUN), len(words), _MOST_WORDS - len(said))
                first = random.randint(0, len(words) - size)
                if run := words[first : first + size]:
                    pause = random.uniform(0, _LONGEST_PAUSE) * (random.random() < _PAUSE_SHARE)
                    cut = faded(sound[run[0].start : run[-1].end])
                    sounds.append(np.pad(cut, (0, round(pause * RATE))))
                    said += (word.text for word in run)
            yield np.concatenate(sounds), " ".join(said)


def _aligned(clip: Clip) -> _Aligned:
    """Where each number word is, by forced alignment. A clip that will not align has no words."""
    sound, decoder = clip.samples(), pocketsphinx.Decoder(lm=None, bestpath=False, loglevel="FATAL")
    decoder.set_align_text(clip.said)
    decoder.start_utt()
    decoder.process_raw((sound * 32767).astype(np.int16).tobytes(), full_utt=True)
    decoder.end_utt()
    words = (
        _Word(
            each.word.partition("(")[0],  # Another pronunciation is written "zero(2)".
            each.start_frame * _SAMPLES_A_FRAME,
            (each.end_frame + 1) * _SAMPLES_A_FRAME,
        )
        for each in decoder.seg() or ()
    )
    return _Aligned(sound, [word for word in words if units_of([word.text]) != (OTHER,)])

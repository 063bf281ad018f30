"""A player who speaks only Hungarian, a little differently each time."""

import numpy as np
from msgspec.structs import replace

from tests.support.hearing import saved, synthesised
from voicemind.audio.frames import RATE
from voicemind.dialogue.taught_voice import BASIC_WORDS, TaughtVoice
from voicemind.hearing.taught.takes import takes_in

_HUNGARIAN = "nulla egy kettő három négy öt hat hét nyolc kilenc igen nem"
WORDS = dict(zip(BASIC_WORDS, _HUNGARIAN.split(), strict=True))
_MANNERS = ((130, 42), (145, 50), (160, 58), (138, 54))  # Speed and pitch. The last is not taught.


def said(*words, manner=-1):
    return synthesised(" ".join(WORDS.get(word, word) for word in words), "hu", *_MANNERS[manner])


def take(word, sound):
    (found,) = takes_in(sound)
    return replace(found, words=(word,))


def own_voice():
    return TaughtVoice(tuple(take(w, said(w, manner=n)) for n in range(3) for w in BASIC_WORDS))


def lesson_folder(folder):
    folder.mkdir(parents=True)
    rows = ["file\texpect"]
    for word in BASIC_WORDS:
        for manner in range(3):
            path = saved(folder / f"{word}-{manner}.wav", said(word, manner=manner))
            rows.append(f"{path.name}\t{word}")
    (folder / "manifest.tsv").write_text("\n".join(rows) + "\n")
    return folder


def hiss(hertz, seconds, seed):
    """A sound with no voice in it, between two silences."""
    random, length = np.random.default_rng(seed), round(seconds * RATE)
    band = np.exp(-(((np.fft.rfftfreq(length, 1 / RATE) - hertz) / (0.3 * hertz)) ** 2))
    sound = np.fft.irfft(np.fft.rfft(random.normal(size=length)) * band, length)
    padded = np.pad(0.08 * sound / sound.std() * np.hanning(length) ** 0.3, RATE // 2)
    return (padded + random.normal(0, 1e-4, len(padded))).astype(np.float32)

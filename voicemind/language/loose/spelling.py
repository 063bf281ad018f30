"""Mends a typing slip, or a word spelled by its sound, against the words that the model knows."""

import re
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from string import ascii_lowercase

from voicemind.language.loose import model

_LENGTHS = range(3, 15)
_SHORTEST_BY_SOUND = 4
_SOUNDS = (("ph", "f"), ("gh", ""), ("wh", "w"), ("kn", "n"), ("qu", "kw"), ("c(?=[eiy])|z", "s"))


def mended(word: str, expected: Collection[str] = ()) -> str:
    ranks = _ranks()
    if word in ranks or word.removesuffix("s") in ranks or len(word) not in _LENGTHS:
        return word
    if not word.isalpha():
        return word
    if near := [each for each in _one_slip_from(word) if each in ranks]:
        # Letters are more often dropped or swapped than invented.
        return min(near, key=lambda to: (to not in expected, not set(word) <= set(to), ranks[to]))
    if len(word) < _SHORTEST_BY_SOUND:
        return word
    halves = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
    parted = (" ".join(pair) for pair in halves if all(half in ranks for half in pair))
    sound = _sound(word)
    alike = (each for each in ranks if each[0] == word[0] and _sound(each) == sound)
    return next(alike, None) or next(parted, word)


@cache
def _ranks() -> dict[str, int]:
    return {word: rank for rank, word in enumerate(model.WORDS.split())}


def _one_slip_from(word: str) -> Iterator[str]:
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    """Its consonants, with one mark for each run of vowels."""
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    word = re.sub("[aeiouy]+", "a", word.replace("c", "k").removesuffix("e"))
    return re.sub(r"(.)\1+", r"\1", word)

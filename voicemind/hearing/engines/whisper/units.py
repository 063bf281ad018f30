"""The sounds that the `spotter` tells apart: number words in parts, and all other speech as one."""

from collections.abc import Sequence
from itertools import groupby

from voicemind.language.utterance import SMALL_NUMBERS, TENS

BLANK, OTHER = 0, 1
_STEMS = ("thir", "four", "fif", "six", "seven", "eight", "nine")
_PARTS = {
    **{word: (word,) for word in (*SMALL_NUMBERS[:13], "oh", "hundred", "thousand")},
    **{word: (stem, "teen") for word, stem in zip(SMALL_NUMBERS[13:20], _STEMS, strict=True)},
    **{word: (stem, "ty") for word, stem in zip(TENS, ("twen", *_STEMS), strict=True)},
    "niner": ("nine",),
}
UNITS = ("", "other", *dict.fromkeys(part for parts in _PARTS.values() for part in parts))


def units_of(words: Sequence[str]) -> tuple[int, ...]:
    """A run of words that are no numbers is one unit."""
    units: list[int] = []
    for is_number, run in groupby(words, _PARTS.__contains__):
        parts = (UNITS.index(part) for word in run for part in _PARTS[word])
        units += parts if is_number else [OTHER]
    return tuple(units)

"""Mends a typing slip against the words that the pack knows."""

from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import Words

_SHORTEST = 3
_LONG = 7  # A word of so many letters may have two slips.


def mended(words: Words, lexicon: Lexicon) -> Words:
    return tuple(word if _is_sound(word, lexicon) else _nearest(word, lexicon) for word in words)


def _is_sound(word: str, lexicon: Lexicon) -> bool:
    singulars = (word.removesuffix(ending) for ending in lexicon.words["plural_endings"])
    return (
        len(word) < _SHORTEST
        or not word.isalpha()
        or not lexicon.known.isdisjoint((word, *singulars))
    )


def _nearest(word: str, lexicon: Lexicon) -> str:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 1 + (len(word) >= _LONG)
    near = process.extract(
        word, sorted(lexicon.known), scorer=OSA.distance, score_cutoff=slips, limit=None
    )

    def unlikeliness(found: tuple[str, float, int]) -> tuple[float, tuple[bool, ...], int]:
        """Letters are more often swapped or doubled than dropped, and seldom invented."""
        known, distance, _ = found
        change = (set(word) != set(known), not set(word) <= set(known), len(known) < len(word))
        return distance, change, -len(lexicon.everyday.having.get(known, ()))

    return min(near, key=unlikeliness)[0] if near else word

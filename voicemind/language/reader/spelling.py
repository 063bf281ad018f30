"""Mends a typing slip against the words that the pack knows."""

import re

from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import Line, Words

_SHORTEST = 3
_LONG = 7  # A word of so many letters may have two slips.
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_APOSTROPHE_S = re.compile(r"\b(\w+)['\u2019]s\b", re.IGNORECASE)


def with_apostrophes_written_out(line: Line, lexicon: Lexicon) -> Line:
    """ "Four's out" as "four is out". A `Line` has "fours", which may be meant too."""
    meant = lexicon.words["apostrophe_s"]

    def written_out(found: re.Match[str]) -> str:
        is_listed = lexicon.plain(found[0]) in lexicon.tables["short_forms"]
        return found[0] if is_listed else " ".join((found[1], *meant))

    return lexicon.line(_APOSTROPHE_S.sub(written_out, line.text)) if meant else line


def mended(line: Line, lexicon: Lexicon) -> Line:
    return line.rewritten(lambda word: _mended(word, lexicon))


def _mended(word: str, lexicon: Lexicon) -> Words:
    """A word that is drawn out, as "pleeease" is, may also be a filler or a short form."""
    if _is_sound(word, lexicon):
        return (word,)
    for shorter in (_DRAWN_OUT.sub(kept, word) for kept in (r"\1\1", r"\1")):
        if shorter != word and lexicon.known.issuperset(words := lexicon.line(shorter).words):
            return words
    for bare in (word.removesuffix(ending) for ending in lexicon.words["attached"]):
        if len(bare) > _SHORTEST and bare in lexicon.known:
            return (bare,)
    nearest = _nearest(word, lexicon)
    if word.endswith(past := tuple(lexicon.words["past_endings"])) and not nearest.endswith(past):
        return (word,)  # "Paused" tells what happened, and is no slip for "pause".
    return _taken_apart(word, lexicon) if nearest == word else (nearest,)


def _taken_apart(word: str, lexicon: Lexicon) -> Words:
    """Two words with no space between them, by a slip or as a compound."""
    halves = ((word[:at], word[at:]) for at in range(len(word) - 2, _SHORTEST - 1, -1))
    return next((each for each in halves if lexicon.everyday.having.keys() >= {*each}), (word,))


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

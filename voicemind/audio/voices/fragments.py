"""Which recordings and pauses make up a sentence in the recorded voice."""

import re
from collections.abc import Container
from typing import assert_never

from voicemind.audio.phrasing import (
    CLAUSE_PAUSE,
    SENTENCE_MARKS,
    SENTENCE_PAUSE,
    Spoken,
    split_sentences,
)
from voicemind.audio.spelling import spelled
from voicemind.language.pack import Pack
from voicemind.language.utterance import Digits, FreeText, Number, Words

Fragment = str | float  # A recording's key, or seconds of pause.

_LETTER_PAUSE = 0.05
_EDGES = re.compile(r"(\W*?)((?:'?\w(?:.*\w)?)?)(\W*)", re.DOTALL)


def fragments(part: Spoken, pack: Pack, recorded: Container[str] = ()) -> list[Fragment]:
    """Free text is said word by word where the word is among the `recorded`, and else spelled."""
    match part:
        case Words(text):
            return [f for piece in split_sentences(text) for f in _wording(piece)]
        case Digits(code):
            return [pack.small_numbers[int(digit)] for digit in code]
        case Number():
            return [*pack.number_words(part)]
        case FreeText(text) if len(text) == 1:
            return [*spelled(text, pack)]
        case FreeText(text):
            words = text.casefold().split()
            return [f for word in words for f in _free_word(word, pack, recorded)]
        case _:
            assert_never(part)


def _free_word(word: str, pack: Pack, recorded: Container[str]) -> list[Fragment]:
    if word in recorded:
        return [word]
    letters: list[Fragment] = [f for name in spelled(word, pack) for f in (_LETTER_PAUSE, name)]
    return [*letters, CLAUSE_PAUSE]


def _wording(text: str) -> list[Fragment]:
    """A key is in lower case, and keeps the mark that ends a sentence, for its tune."""
    edges = _EDGES.fullmatch(text)
    assert edges
    before, words, after = edges.groups()
    mark = next((c for c in after if c in SENTENCE_MARKS), "")
    key = " ".join(words.casefold().split()) + mark if words else ""
    return [fragment for fragment in (_pause(before), key, _pause(after)) if fragment]


def _pause(punctuation: str) -> float:
    if any(mark in punctuation for mark in SENTENCE_MARKS):
        return SENTENCE_PAUSE
    return CLAUSE_PAUSE if any(mark in punctuation for mark in ",;:()") else 0.0

"""Splits a line into words and numerals, whoever wrote it: a player or a recogniser."""

import re
import unicodedata
from typing import NamedTuple

FILLERS = frozenset({"um", "umm", "uh", "er", "erm", "ah", "hmm", "please"})

_TOKEN = re.compile(
    r"""\d+
      | [^\W\d_]+ (?: ['\u2019] [^\W\d_]+ )*
      | [^\s,.:;!?/_'"()\-\u2010-\u2015\u2018-\u201f\u2026\u3001\u3002\uff0c]""",
    re.VERBOSE,
)


class Token(NamedTuple):
    word: str  # In lower case, without apostrophes, and with numerals in ASCII.
    start: int
    end: int


def tokenise(text: str) -> list[Token]:
    return [
        Token(plain(found[0]), *found.span())
        for found in _TOKEN.finditer(text)
        if unicodedata.category(found[0][0]) != "Cf"  # Byte-order marks and their like.
    ]


def plain(word: str) -> str:
    if word.isdecimal():
        return "".join(str(unicodedata.decimal(digit)) for digit in word)
    return word.casefold().replace("'", "").replace("\u2019", "")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())

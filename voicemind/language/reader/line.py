"""Splits a line into words and numerals, whoever wrote it: a player or a recogniser."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from itertools import accumulate

LINE_LIMIT = 1000
_LONGEST_FILLER = 3  # Words, which a pack joins with hyphens.

Words = tuple[str, ...]

_TOKEN = re.compile(
    r"""\d+
      | [^\W\d_] (?: ['\u2019]? [^\W\d_] | [\u0300-\u036f] )*
      | [^\s,.:;!?/_'"()\-¡¿«»\u2039\u203a\u2010-\u2015\u2018-\u201f\u2026\u3001\u3002\uff0c]""",
    re.VERBOSE,
)
_ACCENT = re.compile("[\u0300-\u036f]")
_PAUSE = re.compile(r"[,.:;!?\u2013\u2014\u2026]| - ")


@dataclass(frozen=True)
class Line:
    text: str
    words: Words
    ends: tuple[int, ...]  # Where each word ends in the text.
    pauses: frozenset[int]  # The words that have punctuation before them.

    @classmethod
    def of(
        cls,
        text: str,
        fillers: Collection[str],
        short_forms: Mapping[str, str],
        plain: Callable[[str], str],
    ) -> "Line":
        words: list[str] = []
        ends: list[int] = []
        pauses: set[int] = set()
        # Byte-order marks and their like are invisible.
        tokens = [t for t in _TOKEN.finditer(text) if unicodedata.category(t[0][0]) != "Cf"]
        if (whole := " ".join(plain(token[0]) for token in tokens)) in short_forms:
            words = short_forms[whole].split()  # Such as "uh huh", which starts with a filler.
            return cls(text, tuple(words), (tokens[-1].end(),) * len(words), frozenset())
        for token in tokens:
            word = plain(token[0])
            if ends and _PAUSE.search(text, ends[-1], token.start()):
                pauses.add(len(words))
            written_out = short_forms.get(word, word).split()
            words += written_out
            ends += [token.end()] * len(written_out)
            for count in range(1, _LONGEST_FILLER + 1):
                if "-".join(words[-count:]) in fillers:
                    del words[-count:], ends[-count:]
                    pauses &= {*range(len(words))}
        return cls(text, tuple(words), tuple(ends), frozenset(pauses))

    def rewritten(self, rewrite: Callable[[str], Words]) -> "Line":
        """With any number of words in place of each."""
        parts = [rewrite(word) for word in self.words]
        starts = [*accumulate(map(len, parts), initial=0)]
        ends = tuple(end for part, end in zip(parts, self.ends, strict=True) for _ in part)
        return Line(self.text, sum(parts, ()), ends, frozenset(starts[at] for at in self.pauses))

    @property
    def asks(self) -> bool:
        return "?" in self.text[self.ends[-1] :] or "\u00bf" in self.text


def plain(word: str) -> str:
    """In lower case, without accents or apostrophes, and with numerals in ASCII."""
    if word.isdecimal():
        return "".join(str(unicodedata.decimal(digit)) for digit in word)
    if not word.isascii():
        word = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word)))
    return word.casefold().replace("'", "").replace("\u2019", "")

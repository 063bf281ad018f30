"""Phrase patterns: words, `(this|that)`, `[optional]` and `{slot}`, parsed to a small tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Slot:
    name: str


@dataclass(frozen=True)
class Choice:
    """Any one of some sequences. An optional part has the empty sequence among them."""

    options: tuple["Pattern", ...]


Pattern = tuple[str | Slot | Choice, ...]

_PIECE = re.compile(r"\{\w+\}|[\w']+|[()\[\]|]")


@cache
def parse(phrase: str) -> Pattern:
    return _until_closed(iter(_PIECE.findall(phrase)))[0]


def expand(pattern: Pattern) -> list[tuple[str | Slot, ...]]:
    """Every way through a pattern, as words and slots. The first is the plainest."""
    ways: list[tuple[str | Slot, ...]] = [()]
    for part in pattern:
        if isinstance(part, Choice):
            endings = [way for option in part.options for way in expand(option)]
        else:
            endings = [(part,)]
        ways = [way + ending for way in ways for ending in endings]
    return ways


def _until_closed(pieces: Iterator[str]) -> tuple[Pattern, ...]:
    options: list[Pattern] = [()]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            options.append(())
        elif piece == "(":
            options[-1] += (Choice(_until_closed(pieces)),)
        elif piece == "[":
            options[-1] += (Choice(((), *_until_closed(pieces))),)
        else:
            options[-1] += (Slot(piece[1:-1]) if piece.startswith("{") else piece,)
    return tuple(options)

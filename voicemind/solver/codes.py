"""Codes as arrays, one code a row, and the scoring of many against many.

A symbol is a digit less `Rules.lowest`, so boards that differ only in their digits are one board.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback

Codes = NDArray[np.uint8]
Outcomes = NDArray[np.uint8]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]


def encode(rules: Rules, codes: Sequence[str]) -> Codes:
    characters = np.frombuffer("".join(codes).encode("ascii"), np.uint8)
    return characters.reshape(-1, rules.length) - np.uint8(ord(rules.digits[0]))


def decode(rules: Rules, code: Codes) -> str:
    return (code + np.uint8(ord(rules.digits[0]))).tobytes().decode("ascii")


def bars_leading_zero(rules: Rules) -> bool:
    return rules.first_digits != rules.digits


def sequences(length: int, symbols: int) -> Codes:
    """Every sequence of symbols, legal or not, in ascending order."""
    return np.indices((symbols,) * length, np.uint8).reshape(length, symbols**length).T


def legal(rules: Rules, codes: Codes) -> Mask:
    allowed = np.ones(len(codes), np.bool_)
    if bars_leading_zero(rules):
        allowed &= codes[:, 0] != 0
    if not rules.repeats:
        allowed &= ~earlier_copies(codes).any(axis=0)
    return allowed


@lru_cache(maxsize=4)
def every_code(rules: Rules) -> Codes:
    """The legal codes in ascending order. For boards small enough to list."""
    codes = np.zeros((1, 0), np.uint8)
    symbols = np.arange(rules.symbols, dtype=np.uint8)
    for _ in range(rules.length):
        codes = np.column_stack([codes.repeat(rules.symbols, axis=0), np.tile(symbols, len(codes))])
        codes = codes[legal(rules, codes)]
    codes.flags.writeable = False
    return codes


def random_codes(rules: Rules, count: int, generator: np.random.Generator) -> Codes:
    """Uniform legal codes, which need not all differ."""
    codes = np.zeros((0, rules.length), np.uint8)
    while len(codes) < count:
        if rules.repeats:
            drawn = generator.integers(rules.symbols, size=(count, rules.length), dtype=np.uint8)
        else:
            shuffles = generator.random((count, rules.symbols)).argsort(axis=1)
            drawn = shuffles[:, : rules.length].astype(np.uint8)
        codes = np.concatenate([codes, drawn[legal(rules, drawn)]])
    return codes[:count]


def distinct(codes: Codes) -> Codes:
    """Each code once, in ascending order."""
    numbers = codes @ 10 ** np.arange(codes.shape[1], dtype=np.int64)[::-1]
    return codes[np.unique(numbers, return_index=True)[1]]


def tally(codes: Codes, symbols: int) -> NDArray[np.uint8]:
    """How often each symbol (first axis) is in each code (second axis)."""
    each = np.arange(symbols, dtype=np.uint8)[:, None]
    columns = np.ascontiguousarray(codes.T)[:, None]
    counts: NDArray[np.uint8] = (columns == each).sum(axis=0, dtype=np.uint8)
    return counts


def earlier_copies(codes: Codes) -> NDArray[np.uint8]:
    """For each position (first axis) of each code, how often its symbol came before it."""
    columns = np.ascontiguousarray(codes.T)
    copies = np.zeros_like(columns)
    for position in range(len(columns) - 1):
        copies[position + 1 :] += columns[position + 1 :] == columns[position]
    return copies


def feedback_of(length: int, outcome: int) -> Feedback:
    """An outcome is feedback as one small number. The win is the highest."""
    return Feedback(*divmod(outcome, length + 1))


def winning_outcome(length: int) -> int:
    return length * (length + 1)


class Scorer:
    """Scores codes against a fixed set. Scoring is symmetric, so either side may be the secrets.

    An outcome is a sum over positions. A symbol adds `length` if it is well placed, and one if the
    other code has a copy of it that is not yet taken. Both terms are tabled for the whole set, so
    scoring a code against it takes two table rows a position.
    """

    def __init__(self, codes: Codes, symbols: int) -> None:
        length = codes.shape[1]
        columns = np.ascontiguousarray(codes.T)[:, None]
        placed = columns == np.arange(symbols, dtype=np.uint8)[:, None]
        counts = placed.sum(axis=0, dtype=np.uint8)
        self._placed = placed.view(np.uint8) * np.uint8(length)
        self._shared = (counts > np.arange(length, dtype=np.uint8)[:, None, None]).view(np.uint8)

    def outcomes(self, others: Codes) -> Outcomes:
        """A row for each of `others`, and a column for each code of the set."""
        total = np.zeros((len(others), self._placed.shape[2]), np.uint8)
        for placed, symbol, copy in zip(
            self._placed, others.T, earlier_copies(others), strict=True
        ):
            total += placed[symbol]
            total += self._shared[copy, symbol]
        return total

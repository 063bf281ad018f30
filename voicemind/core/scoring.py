"""The one scoring function."""

from collections.abc import Iterable
from typing import NamedTuple

DIGITS = "0123456789"


class Feedback(NamedTuple):
    well_placed: int
    misplaced: int


class Row(NamedTuple):
    """A past guess and its feedback."""

    guess: str
    feedback: Feedback

    def allows(self, code: str) -> bool:
        """Whether `code`, were it the secret, would have earned this feedback."""
        return score(code, self.guess) == self.feedback


def score(secret: str, guess: str) -> Feedback:
    """Score two strings of digits of the same length. Anything else is a `ValueError`."""
    for code in (secret, guess):
        if not isinstance(code, str):
            raise TypeError(f"a code is a string of digits, not {type(code).__name__}")
        if not (code.isascii() and code.isdigit()):
            raise ValueError("a code is made of the digits 0 to 9")
    if len(secret) != len(guess):
        raise ValueError(f"the secret has {len(secret)} digits and the guess has {len(guess)}")
    well_placed = sum(ours == theirs for ours, theirs in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))
    return Feedback(well_placed, shared - well_placed)


def first_against(rows: Iterable[Row], code: str) -> int:
    """The number of the first row that rules this code out, or zero if it fits them all."""
    return next((number for number, row in enumerate(rows, 1) if not row.allows(code)), 0)

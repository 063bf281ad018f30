"""Knuth's strategy in plain Python: the baseline that the solver's speed is measured against."""

from collections import Counter
from functools import partial
from itertools import product

from voicemind.core.rules import PRESETS

RULES = PRESETS["pegs"]
_OPENING = "1122"


def plain_knuth(secret: str) -> list[str]:
    """The guesses that break a code of the pegs preset. The opening is given, not searched for."""
    codes = ["".join(digits) for digits in product(RULES.digits, repeat=RULES.length)]
    possible = set(codes)
    guesses = [_OPENING]
    while guesses[-1] != secret:
        feedback = _score(secret, guesses[-1])
        possible = {code for code in possible if _score(code, guesses[-1]) == feedback}
        if len(possible) <= 2:
            guesses.append(min(possible))
        else:
            guesses.append(min(codes, key=partial(_cost, possible)))
    return guesses


def _cost(possible: set[str], guess: str) -> tuple[int, bool]:
    return max(Counter(_score(code, guess) for code in possible).values()), guess not in possible


def _score(secret: str, guess: str) -> tuple[int, int]:
    """The core's score without its checks on input, which would slow the baseline unfairly."""
    well_placed = sum(ours == theirs for ours, theirs in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))
    return well_placed, shared - well_placed

"""How hard some rules are, and the points and time that follow from it."""

import math

from voicemind.core.game import Game
from voicemind.core.rules import Rules

_SECONDS_A_BIT = 15  # Three minutes for the standard game's twelve bits.
_SHORTEST_CLOCK = 90
_HINT_SHARE = 0.8


def bits(rules: Rules) -> float:
    return math.log2(rules.code_count)


def points(game: Game, hints: int, guesses: int | None = None) -> int:
    """Guesses used count, not attempts left, so that allowing more attempts earns nothing."""
    if not game.won:
        return 0
    return round(100 * bits(game.rules) / ((guesses or len(game.guesses)) + 4) * _HINT_SHARE**hints)


def seconds_allowed(rules: Rules) -> int:
    return max(_SHORTEST_CLOCK, 10 * round(_SECONDS_A_BIT * bits(rules) / 10))

"""How hard some rules are, and the points and time that follow from it."""

import math
from contextlib import suppress

from voicemind.core.game import Game
from voicemind.core.rules import PRESETS, Rules, RulesError

_SECONDS_A_BIT = 15  # Three minutes for the standard game's twelve bits.
_SHORTEST_CLOCK = 90
_HINT_SHARE = 0.8  # Each hint leaves this share of the points.
_LEVELS = tuple(PRESETS[name] for name in ("easy", "standard", "hard", "expert"))
_SHORTEST_LEVEL = 2


def bits(rules: Rules) -> float:
    return math.log2(rules.code_count)


def points(game: Game, hints: int, guesses: int | None = None) -> int:
    """Guesses used count, not attempts left, so that allowing more attempts earns nothing."""
    if not game.won:
        return 0
    return round(100 * bits(game.rules) / ((guesses or len(game.guesses)) + 4) * _HINT_SHARE**hints)


def seconds_allowed(rules: Rules) -> int:
    return max(_SHORTEST_CLOCK, 10 * round(_SECONDS_A_BIT * bits(rules) / 10))


def par(rules: Rules) -> int:
    """A win in this many guesses or fewer, with no hint, was an easy one."""
    return round(bits(rules) / 3) + 3


def next_level(rules: Rules, step: int) -> Rules | None:
    """One level up, or with a step of -1 down. Rules that are no level change their length."""
    if rules not in _LEVELS:
        with suppress(RulesError):
            length = rules.length + step
            return rules.overlaid(length=length) if length >= _SHORTEST_LEVEL else None
    beyond = [each for each in _LEVELS[::step] if (each.code_count - rules.code_count) * step > 0]
    return beyond[0] if beyond else None

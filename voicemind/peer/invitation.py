"""The number that pairs two games: a place on the relay, a password, and a check digit.

A wrong password spends the invitation, so the check digit keeps a slip from reaching the relay.
"""

from collections.abc import Callable

from voicemind.core.challenge import ended_with_check, passes_check

LENGTH = 8

_PLACE_DIGITS = 3
_CHECK = "3"


def drawn(below: Callable[[int], int]) -> str:
    """It never starts with zero, which the relay would drop from the place."""
    lowest = 10 ** (LENGTH - 2)
    return ended_with_check(str(lowest + below(9 * lowest)), _CHECK)


def is_invitation(digits: str) -> bool:
    return len(digits) == LENGTH and digits[0] != "0" and passes_check(digits, _CHECK)


def wormhole_code(invitation: str) -> str:
    return f"{invitation[:_PLACE_DIGITS]}-{invitation[_PLACE_DIGITS:]}"

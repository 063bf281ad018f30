"""Statements about a secret. The player's notes and the coach's facts are both made of these."""

from dataclasses import dataclass
from itertools import product

from voicemind.core.rules import LENGTHS
from voicemind.core.scoring import DIGITS


@dataclass(frozen=True)
class Contains:
    """The digit is somewhere in the code or, when not `present`, nowhere."""

    digit: str
    present: bool = True

    def holds(self, code: str) -> bool:
        return (self.digit in code) == self.present


@dataclass(frozen=True)
class Placed:
    """The digit is, or is not, at this position. Positions count from one."""

    position: int
    digit: str
    present: bool = True

    def holds(self, code: str) -> bool:
        return (code[self.position - 1] == self.digit) == self.present


@dataclass(frozen=True)
class PlacedAmong:
    """The digit is at one of these positions, at least: "three is first or second"."""

    digit: str
    positions: tuple[int, ...]

    def holds(self, code: str) -> bool:
        return any(code[position - 1] == self.digit for position in self.positions)


@dataclass(frozen=True)
class OneOf:
    """At least one of these digits is in the code or, if one is given, at this position."""

    digits: str
    position: int | None = None

    def holds(self, code: str) -> bool:
        among = code if self.position is None else code[self.position - 1]
        return any(digit in among for digit in self.digits)


@dataclass(frozen=True)
class Copies:
    """How often the code has this digit: `least` to `most` times or, with no `most`, any more."""

    digit: str
    least: int
    most: int | None

    def holds(self, code: str) -> bool:
        count = code.count(self.digit)
        return self.least <= count and (self.most is None or count <= self.most)


Claim = Contains | Placed  # A plain yes or no about one digit.
Statement = Claim | PlacedAmong | OneOf | Copies

_Cells = set[tuple[int, str]]  # Each is a position and a digit.


def clash(one: Statement, other: Statement) -> bool:
    """Whether two statements plainly cannot both hold."""
    if isinstance(one, Copies) and isinstance(other, Copies) and one.digit == other.digit:
        return any(a.most is not None and a.most < b.least for a, b in ((one, other), (other, one)))
    return any(set() < _needed(a) <= _forbidden(b) for a, b in ((one, other), (other, one)))


def _needed(statement: Statement) -> _Cells:
    """The statement needs at least one of these cells. Empty if it needs no particular cell."""
    match statement:
        case Contains(digit, True):
            return set(product(LENGTHS, digit))
        case Copies(digit, least) if least:
            return set(product(LENGTHS, digit))
        case Placed(position, digit, True):
            return {(position, digit)}
        case PlacedAmong(digit, positions):
            return set(product(positions, digit))
        case OneOf(digits, position):
            return set(product(LENGTHS if position is None else [position], digits))
    return set()


def _forbidden(statement: Statement) -> _Cells:
    match statement:
        case Contains(digit, False):
            return set(product(LENGTHS, digit))
        case Placed(position, digit, False):
            return {(position, digit)}
        case Placed(position, digits) | OneOf(digits, int(position)):
            return set(product([position], set(DIGITS) - set(digits)))
    return set()

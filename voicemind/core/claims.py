"""Statements about a secret. The player's notes and the coach's facts are both claims."""

from dataclasses import dataclass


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


Claim = Contains | Placed

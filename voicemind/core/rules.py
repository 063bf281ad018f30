"""What makes a code legal, and the presets."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from voicemind.core.scoring import DIGITS

LENGTHS = range(1, 9)
SYMBOL_COUNTS = range(1, 11)
ATTEMPT_COUNTS = range(1, 100)
COLOUR_COUNT = 7


class Notation(Enum):
    """How a code is said. Inside the program it is always a string of digits."""

    DIGITS = "digits"
    COLOURS = "colours"
    NUMBER = "number"


class Flaw(Enum):
    """Why a code is not legal."""

    LENGTH = auto()
    RANGE = auto()
    REPEAT = auto()
    LEADING_ZERO = auto()


class RulesLimit(Enum):
    """Why no game can be played by some rules. The value says so to a programmer."""

    LENGTH = f"the length must be {LENGTHS[0]} to {LENGTHS[-1]}"
    SYMBOLS = f"the symbols must number 1 to {SYMBOL_COUNTS[-1]}, among the digits 0 to 9"
    ATTEMPTS = f"the attempts must be {ATTEMPT_COUNTS[0]} to {ATTEMPT_COUNTS[-1]}"
    TOO_FEW_SYMBOLS = "with no repeats, the length cannot be more than the number of symbols"
    COLOURS = f"colours are numbered 1 to {COLOUR_COUNT} at most"
    ONLY_ZERO = "a number cannot start with zero, so it needs a second symbol"


class RulesError(ValueError):
    def __init__(self, limit: RulesLimit) -> None:
        super().__init__(limit.value)
        self.limit = limit


@dataclass(frozen=True)
class Rules:
    """A code is `length` digits out of `symbols`, which count up from `lowest`."""

    length: int = 4
    symbols: int = 8
    attempts: int = 10
    repeats: bool = True
    lowest: int = 0
    notation: Notation = Notation.DIGITS

    def __post_init__(self) -> None:
        if limit := self._broken_limit():
            raise RulesError(limit)

    def _broken_limit(self) -> RulesLimit | None:
        if self.length not in LENGTHS:
            return RulesLimit.LENGTH
        if self.symbols not in SYMBOL_COUNTS or not 0 <= self.lowest <= len(DIGITS) - self.symbols:
            return RulesLimit.SYMBOLS
        if self.attempts not in ATTEMPT_COUNTS:
            return RulesLimit.ATTEMPTS
        if not self.repeats and self.length > self.symbols:
            return RulesLimit.TOO_FEW_SYMBOLS
        if self.notation is Notation.COLOURS and (self.lowest != 1 or self.symbols > COLOUR_COUNT):
            return RulesLimit.COLOURS
        return None if self.first_digits else RulesLimit.ONLY_ZERO

    def overlaid(
        self,
        length: int | None = None,
        symbols: int | None = None,
        attempts: int | None = None,
        repeats: bool | None = None,
    ) -> Self:
        """These rules with some changed. A new count of digits means the digits from zero up."""
        return replace(
            self,
            length=self.length if length is None else length,
            symbols=self.symbols if symbols is None else symbols,
            attempts=self.attempts if attempts is None else attempts,
            repeats=self.repeats if repeats is None else repeats,
            lowest=self.lowest if symbols is None or self.notation is Notation.COLOURS else 0,
        )

    @property
    def digits(self) -> str:
        """The legal digits, in order."""
        return DIGITS[self.lowest : self.lowest + self.symbols]

    @property
    def first_digits(self) -> str:
        """The digits that a code may start with."""
        return self.digits.lstrip("0") if self.notation is Notation.NUMBER else self.digits

    @property
    def code_count(self) -> int:
        rest = self.length - 1
        endings: int = self.symbols**rest if self.repeats else math.perm(self.symbols - 1, rest)
        return len(self.first_digits) * endings

    def code_at(self, index: int) -> str:
        """The legal code at this place in ascending order, counting from zero."""
        block = self.code_count
        if not 0 <= index < block:
            raise IndexError(f"there are {block} codes")
        code, choices = "", self.first_digits
        while len(code) < self.length:
            block //= len(choices)
            choice, index = divmod(index, block)
            code += choices[choice]
            choices = "".join(d for d in self.digits if self.repeats or d not in code)
        return code

    def index_of(self, code: str) -> int:
        """The place of a legal code, as `code_at` counts."""
        return bisect_left(range(self.code_count), code, key=self.code_at)

    def draw(self, below: Callable[[int], int]) -> str:
        """A uniform legal code, given a uniform source such as `secrets.randbelow`."""
        return self.code_at(below(self.code_count))

    def flaw(self, code: str) -> Flaw | None:
        """What keeps `code` from being legal, if anything."""
        return Flaw.LENGTH if len(code) != self.length else self.flaw_in_start(code)

    def flaw_in_start(self, start: str) -> Flaw | None:
        """What keeps a legal code from starting this way, if anything."""
        if len(start) > self.length:
            return Flaw.LENGTH
        if not set(start) <= set(self.digits):
            return Flaw.RANGE
        if start[:1] not in self.first_digits:
            return Flaw.LEADING_ZERO
        if not self.repeats and len(set(start)) < len(start):
            return Flaw.REPEAT
        return None

    def require(self, code: str) -> None:
        """Raise a `ValueError` that names the cause, unless `code` is legal."""
        if flaw := self.flaw(code):
            causes = {
                Flaw.LENGTH: f"the code must have {self.length} digits, not {len(code)}",
                Flaw.RANGE: f"the code may only use digits {self.digits[0]} to {self.digits[-1]}",
                Flaw.REPEAT: "the code may not repeat a digit",
                Flaw.LEADING_ZERO: "the code may not start with zero",
            }
            raise ValueError(causes[flaw])


PRESETS = {
    "standard": Rules(),
    "easy": Rules(length=3, symbols=6, repeats=False),
    "hard": Rules(length=5),
    "expert": Rules(length=8, symbols=10),
    "pegs": Rules(symbols=6, lowest=1),
    "colours": Rules(symbols=COLOUR_COUNT, lowest=1, notation=Notation.COLOURS),
    "unique": Rules(symbols=9, repeats=False),
    "bulls": Rules(symbols=10, repeats=False),
    "number": Rules(length=3, symbols=10, attempts=8, notation=Notation.NUMBER),
}
CUSTOM = "custom"


def preset_name(rules: Rules) -> str:
    """The preset that these rules are, or `CUSTOM`."""
    return next((name for name, preset in PRESETS.items() if preset == rules), CUSTOM)

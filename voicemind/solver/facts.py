"""Sets of plain facts about a code, as the bits of one number, so that reasoning is quick.

A fact says that the code has some number of copies of a digit, that a position holds a digit, or
the opposite of either. A fact and its opposite are neighbouring bits.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from voicemind.core.claims import Contains, Copies, Placed
from voicemind.core.rules import Rules
from voicemind.solver.results import Deduction

Facts = int


def each(facts: Facts) -> Iterator[Facts]:
    while facts:
        yield (lowest := facts & -facts)
        facts ^= lowest


def union(sets: Iterable[Facts]) -> Facts:
    total = 0
    for facts in sets:
        total |= facts
    return total


class FactTable:
    """Every fact about the codes of some rules, and what goes without saying once it is known."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.positions = range(1, rules.length + 1)
        self.counts = range(1, (rules.length if rules.repeats else 1) + 1)
        positive = [
            *(_copy(digit, count) for count in self.counts for digit in rules.digits),
            *(Placed(position, digit) for position in self.positions for digit in rules.digits),
        ]
        claims = [claim for yes in positive for claim in (yes, _denial(yes))]
        self._bits = {claim: 1 << index for index, claim in enumerate(claims)}
        self._claims = {bit: claim for claim, bit in self._bits.items()}
        # Every pair of rows asks for these again.
        self.copies, self.places = lru_cache(256)(self._copies), lru_cache(256)(self._places)
        self._positive = union(map(self._bits.__getitem__, positive))
        self._implied = {bit: bit for bit in self._claims}
        for claim in positive:
            for implied in each(self._implied_by(claim)):
                self._implied[self._bits[claim]] |= implied
                self._implied[self.opposite(implied)] |= self.opposite(self._bits[claim])
        self.every_copy = union(self.copies(digit * len(self.counts)) for digit in rules.digits)
        barred = (digit for digit in rules.digits if digit not in rules.first_digits)
        self.by_the_rules = self.of(Placed(1, digit, False) for digit in barred)

    def of(self, claims: Iterable[Deduction]) -> Facts:
        """A count that the rules forbid comes out as a fact together with its opposite."""
        facts = 0
        for claim in claims:
            if isinstance(claim, Copies):
                facts |= self._bounds(claim)
            else:
                facts |= self._bits[claim]
        return facts

    def claims(self, facts: Facts) -> tuple[Deduction, ...]:
        return tuple(self._claims[fact] for fact in each(facts))

    def copy(self, digit: str, count: int = 1) -> Facts:
        return self._bits[_copy(digit, count)]

    def _copies(self, digits: str) -> Facts:
        """The facts that the code has these digits, each as often as it is repeated here."""
        return union(
            self.copy(digit, digits[:n].count(digit) + 1) for n, digit in enumerate(digits)
        )

    def place(self, position: int, digit: str) -> Facts:
        return self._bits[Placed(position, digit)]

    def _places(self, code: str) -> Facts:
        return union(self.place(position, digit) for position, digit in enumerate(code, 1))

    def true_of(self, code: str) -> Facts:
        has = self.copies(code) | self.places(code)
        return has | self.opposite(self._positive & ~has)

    def anywhere(self, digit: str) -> Facts:
        return union(self.place(position, digit) for position in self.positions)

    def anything_at(self, position: int) -> Facts:
        return union(self.place(position, digit) for digit in self.rules.digits)

    def opposite(self, facts: Facts) -> Facts:
        return (facts & self._positive) << 1 | (facts >> 1) & self._positive

    def implied(self, facts: Facts) -> Facts:
        """These facts, and those that go without saying: a digit that is out is not first."""
        total = 0
        while facts:
            total |= self._implied[facts & -facts]
            facts &= ~total
        return total

    def essence(self, facts: Facts) -> Facts:
        """These facts, less each that another of them implies."""
        return facts & ~union(self._implied[fact] ^ fact for fact in each(facts))

    def _bounds(self, claim: Copies) -> Facts:
        digit, least, most = claim.digit, claim.least, claim.most
        if least > len(self.counts):
            return self.copy(digit) | self.opposite(self.copy(digit))
        facts = self.copy(digit, least) if least else 0
        if most is not None and most < len(self.counts):
            facts |= self.opposite(self.copy(digit, most + 1))
        return facts

    def _implied_by(self, claim: Deduction) -> Facts:
        if not isinstance(claim, Placed):
            return self.copies(claim.digit * (claim.least if isinstance(claim, Copies) else 1))
        rivals = self.anything_at(claim.position)
        if not self.rules.repeats:
            rivals |= self.anywhere(claim.digit)
        return self.copy(claim.digit) | self.opposite(rivals ^ self._bits[claim])


@lru_cache(maxsize=8)
def fact_table(rules: Rules) -> FactTable:
    return FactTable(rules)


def _copy(digit: str, count: int) -> Deduction:
    return Contains(digit) if count == 1 else Copies(digit, count, None)


def _denial(claim: Deduction) -> Deduction:
    if isinstance(claim, Copies):
        return Copies(claim.digit, 0, claim.least - 1)
    return replace(claim, present=False)

"""Rows and claims as conditions on half codes, so that whole codes need not be listed.

Well placed is the sum of the well placed in each half of a code. Well placed plus misplaced depends
only on the code's multiset: its symbols, in any order. The largest rules have 10**8 codes, but only
10**4 halves a side and 24,310 multisets.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voicemind.core.claims import Contains, Copies, OneOf, Placed, PlacedAmong, Statement
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.codes import Codes, Indices, Mask, bars_leading_zero, sequences, tally
from voicemind.solver.results import Deduction

_COUNT_BITS = 4


@dataclass(frozen=True)
class Halves:
    """Every left half, or every right half, in ascending order."""

    columns: Codes  # A row for each position, and a column for each half.
    multiset: Indices  # Which of this side's multisets each half has.

    def well_placed(self, symbols: Sequence[int]) -> NDArray[np.int8]:
        matches = self.columns == np.array(symbols, np.uint8)[:, None]
        placed: NDArray[np.int8] = matches.sum(axis=0, dtype=np.int8)
        return placed


@dataclass(frozen=True)
class HalfTables:
    left: Halves
    right: Halves
    joined: Indices  # The whole code's multiset, indexed by those of its two halves.
    symbol_counts: NDArray[np.uint8]  # How often each symbol (first axis) is in each multiset.


@lru_cache(maxsize=4)
def half_tables(length: int, symbols: int) -> HalfTables:
    shifts = _COUNT_BITS * np.arange(symbols, dtype=np.int64)

    def side(positions: int) -> tuple[Halves, NDArray[np.int64]]:
        halves = sequences(positions, symbols)
        multisets, multiset = np.unique((1 << shifts) @ tally(halves, symbols), return_inverse=True)
        return Halves(np.ascontiguousarray(halves.T), multiset), multisets

    left, left_sets = side((length + 1) // 2)
    right, right_sets = side(length // 2)
    sums = left_sets[:, None] + right_sets
    multisets, joined = np.unique(sums, return_inverse=True)
    counts = (multisets >> shifts[:, None]) % (1 << _COUNT_BITS)
    return HalfTables(left, right, joined.reshape(sums.shape), counts.astype(np.uint8))


@dataclass(frozen=True)
class Constraint:
    """What one row asks of a code: a fitting multiset, and `placed[left] == needed[right]`."""

    multisets: Mask
    placed: NDArray[np.int8]  # Well placed in each left half.
    needed: NDArray[np.int8]  # Well placed that each right half needs from its left half.
    left: Mask  # The halves that some other half could complete to this score.
    right: Mask


def constraint_of(rules: Rules, row: Row) -> Constraint:
    rules.require(row.guess)
    tables = half_tables(rules.length, rules.symbols)
    symbols = [int(digit) - rules.lowest for digit in row.guess]
    shared = np.zeros(tables.symbol_counts.shape[1], np.uint8)
    for symbol in set(symbols):
        shared += np.minimum(tables.symbol_counts[symbol], symbols.count(symbol))
    split = len(tables.left.columns)
    placed = tables.left.well_placed(symbols[:split])
    well_placed, misplaced = row.feedback
    if not 0 <= well_placed <= rules.length:
        well_placed = -1  # No code scores this either, and it cannot overflow a byte.
    needed = np.int8(well_placed) - tables.right.well_placed(symbols[split:])
    return Constraint(
        multisets=np.equal(shared, well_placed + misplaced),
        placed=placed,
        needed=needed,
        left=(placed <= well_placed) & (placed >= well_placed - len(tables.right.columns)),
        right=(needed >= 0) & (needed <= split),
    )


def alternatives(statement: Statement) -> list[Deduction]:
    """The statement holds if any one of these does."""
    match statement:
        case PlacedAmong(digit, positions):
            return [Placed(position, digit) for position in positions]
        case OneOf(digits, position):
            return [Placed(position, digit) if position else Contains(digit) for digit in digits]
        case _:
            return [statement]


def within(claim: Copies, counts: NDArray[np.uint8]) -> Mask:
    enough = counts >= claim.least
    return enough if claim.most is None else enough & (counts <= claim.most)


def allowed(
    rules: Rules, constraints: Iterable[Constraint], claims: Iterable[Deduction]
) -> tuple[Mask, Mask, Mask]:
    """The left halves, right halves and whole multisets that are not ruled out on their own."""
    tables = half_tables(rules.length, rules.symbols)
    left = tables.left.columns[0] >= int(bars_leading_zero(rules))
    right = np.ones(len(tables.right.multiset), np.bool_)
    multisets = tables.symbol_counts.max(axis=0) <= (rules.length if rules.repeats else 1)
    for constraint in constraints:
        left &= constraint.left
        right &= constraint.right
        multisets &= constraint.multisets
    split = len(tables.left.columns)
    for claim in claims:
        symbol = rules.digits.find(claim.digit)
        if isinstance(claim, Copies):
            multisets &= within(claim, tables.symbol_counts[symbol] * (symbol >= 0))
        elif symbol < 0 or (isinstance(claim, Placed) and not 1 <= claim.position <= rules.length):
            multisets &= not claim.present
        elif isinstance(claim, Contains):
            multisets &= (tables.symbol_counts[symbol] > 0) == claim.present
        elif claim.position <= split:
            left &= (tables.left.columns[claim.position - 1] == symbol) == claim.present
        else:
            right &= (tables.right.columns[claim.position - 1 - split] == symbol) == claim.present
    return left, right, multisets

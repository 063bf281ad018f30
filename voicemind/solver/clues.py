"""Rows and claims as conditions on half codes, so that no board needs listing.

Well placed is the sum of what the two halves of a code earn. Well placed plus misplaced depends
only on the code's bag: its symbols, in any order. The largest board has 10**8 codes, but only
10**4 halves a side and 24,310 bags.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voicemind.core.claims import Claim, Contains
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.codes import Codes, Indices, Mask, bars_leading_zero, sequences, tally

_COUNT_BITS = 4


@dataclass(frozen=True)
class Side:
    """Every left half, or every right half, in ascending order."""

    columns: Codes  # A row for each position, and a column for each half.
    bag: Indices  # Which of this side's bags each half has.

    def well_placed(self, symbols: Sequence[int]) -> NDArray[np.int8]:
        matches = self.columns == np.array(symbols, np.uint8)[:, None]
        earned: NDArray[np.int8] = matches.sum(axis=0, dtype=np.int8)
        return earned


@dataclass(frozen=True)
class Board:
    left: Side
    right: Side
    joined_bag: Indices  # The whole code's bag, by the left half's and the right half's.
    bag_counts: NDArray[np.uint8]  # How often each symbol (first axis) is in each whole bag.


@lru_cache(maxsize=4)
def board_of(length: int, symbols: int) -> Board:
    shifts = _COUNT_BITS * np.arange(symbols, dtype=np.int64)

    def side(positions: int) -> tuple[Side, NDArray[np.int64]]:
        halves = sequences(positions, symbols)
        bags, bag = np.unique((1 << shifts) @ tally(halves, symbols), return_inverse=True)
        return Side(np.ascontiguousarray(halves.T), bag), bags

    left, left_bags = side((length + 1) // 2)
    right, right_bags = side(length // 2)
    sums = left_bags[:, None] + right_bags
    bags, joined = np.unique(sums, return_inverse=True)
    counts = (bags >> shifts[:, None]) % (1 << _COUNT_BITS)
    return Board(left, right, joined.reshape(sums.shape), counts.astype(np.uint8))


@dataclass(frozen=True)
class Clue:
    """What one row asks of a code: a fitting bag, and `earned[left] == owed[right]`."""

    bags: Mask
    earned: NDArray[np.int8]
    owed: NDArray[np.int8]
    left: Mask  # The halves that some other half could make up the score for.
    right: Mask


def read_row(rules: Rules, row: Row) -> Clue:
    rules.require(row.guess)
    board = board_of(rules.length, rules.symbols)
    symbols = [int(digit) - rules.lowest for digit in row.guess]
    shared = np.zeros(board.bag_counts.shape[1], np.uint8)
    for symbol in set(symbols):
        shared += np.minimum(board.bag_counts[symbol], symbols.count(symbol))
    split = len(board.left.columns)
    earned = board.left.well_placed(symbols[:split])
    well_placed, misplaced = row.feedback
    if not 0 <= well_placed <= rules.length:
        well_placed = -1  # As impossible, and it fits a byte.
    owed = np.int8(well_placed) - board.right.well_placed(symbols[split:])
    return Clue(
        bags=np.equal(shared, well_placed + misplaced),
        earned=earned,
        owed=owed,
        left=(earned <= well_placed) & (earned >= well_placed - len(board.right.columns)),
        right=(owed >= 0) & (owed <= split),
    )


def admitted(
    rules: Rules, clues: Iterable[Clue], claims: Iterable[Claim]
) -> tuple[Mask, Mask, Mask]:
    """The left halves, right halves and whole bags that nothing rules out by themselves."""
    board = board_of(rules.length, rules.symbols)
    left = board.left.columns[0] >= int(bars_leading_zero(rules))
    right = np.ones(len(board.right.bag), np.bool_)
    bags = board.bag_counts.max(axis=0) <= (rules.length if rules.repeats else 1)
    for clue in clues:
        left &= clue.left
        right &= clue.right
        bags &= clue.bags
    split = len(board.left.columns)
    for claim in claims:
        symbol = rules.digits.find(claim.digit)
        if symbol < 0 or not (isinstance(claim, Contains) or 1 <= claim.position <= rules.length):
            bags &= not claim.present
        elif isinstance(claim, Contains):
            bags &= (board.bag_counts[symbol] > 0) == claim.present
        elif claim.position <= split:
            left &= (board.left.columns[claim.position - 1] == symbol) == claim.present
        else:
            right &= (board.right.columns[claim.position - 1 - split] == symbol) == claim.present
    return left, right, bags

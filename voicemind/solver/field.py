"""The field: the codes still possible, counted, sampled and read for facts without a list.

Halves with the same bag and the same well-placed counts behave alike, so they form a group. The
field is a list of blocks, each a left group and a right group whose every pairing is possible.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from voicemind.core.claims import Claim, Contains, Placed
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.clues import Clue, Side, admitted, board_of, read_row
from voicemind.solver.codes import Codes, Indices, Mask

# A half earns 0 to 4. Eleven such counts fit in 63 bits with a rank and a bag, of 15 bits each.
_EARNED_BITS = 3
_CLUES_PER_KEY = 11
_GOLDEN_RATIO = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class _Groups:
    """One side's halves, sorted into groups by key and then by bag."""

    side: Side
    halves: Indices
    start: Indices
    size: Indices
    key: Indices
    bag: Indices

    @classmethod
    def of(cls, side: Side, halves: Indices, keys: Indices) -> Self:
        labels = keys * len(side.bag) + side.bag[halves]
        order = labels.argsort(kind="stable")
        halves, labels = halves[order], labels[order]
        is_edge = np.ones(len(halves) + 1, np.bool_)
        is_edge[1:-1] = labels[1:] != labels[:-1]
        edges = is_edge.nonzero()[0]
        start = edges[:-1]
        return cls(
            side, halves, start, edges[1:] - start, keys[order[start]], side.bag[halves[start]]
        )

    def members(self, groups: Indices, offsets: Indices | int) -> Indices:
        return self.halves.take(self.start[groups] + offsets)

    def columns_in(self, groups: Indices) -> Codes:
        used = np.zeros(len(self.size), np.bool_)
        used[groups] = True
        return self.side.columns[:, self.halves[used.repeat(self.size)]]


class Field:
    """The legal codes that fit some clues and satisfy some claims."""

    def __init__(
        self, rules: Rules, clues: Sequence[Clue] = (), claims: Iterable[Claim] = ()
    ) -> None:
        self.rules = rules
        self._board = board = board_of(rules.length, rules.symbols)
        left, right, bags = admitted(rules, clues, claims)
        fitting = bags.take(board.joined_bag)
        lefts = (left & np.take(fitting.any(axis=1), board.left.bag)).nonzero()[0]
        rights = (right & np.take(fitting.any(axis=0), board.right.bag)).nonzero()[0]
        keys = _well_placed_keys(clues, lefts, rights)
        self._left = _Groups.of(board.left, lefts, keys[: len(lefts)])
        self._right = _Groups.of(board.right, rights, keys[len(lefts) :])
        self._block_left, self._block_right = _join(self._left, self._right, fitting)

    @classmethod
    def after(cls, rules: Rules, rows: Iterable[Row]) -> Self:
        return cls(rules, [read_row(rules, row) for row in dict.fromkeys(rows)])

    def __bool__(self) -> bool:
        return len(self._block_left) > 0

    @cached_property
    def _block_ends(self) -> Indices:
        return (self._left.size[self._block_left] * self._right.size[self._block_right]).cumsum()

    @property
    def count(self) -> int:
        return int(self._block_ends[-1]) if self else 0

    def codes(self) -> Codes:
        """The whole field, in no useful order."""
        return self._codes_at(np.arange(self.count))

    def sample(self, size: int, generator: np.random.Generator) -> Codes:
        """Up to `size` different codes, each as likely as any other, in random order."""
        return self._codes_at(generator.choice(self.count, min(size, self.count), replace=False))

    def spread(self, size: int) -> Codes:
        """Up to `size` codes from all over the field, the same ones each time."""
        if self.count <= size:
            return self.codes()
        fractions = np.arange(size) * _GOLDEN_RATIO % 1
        return self._codes_at((fractions * self.count).astype(np.intp))

    def lowest(self) -> Codes:
        lefts = self._left.members(self._block_left, 0)
        left = lefts.min(keepdims=True)
        rights = self._right.members(self._block_right[lefts == left], 0)
        code: Codes = self._assemble(left, rights.min(keepdims=True))[0]
        return code

    def certainties(self) -> list[Claim]:
        """Every claim about a legal digit that holds throughout the field, unless it is empty."""
        if not self:
            return []
        bags = np.zeros(self._board.bag_counts.shape[1], np.bool_)
        left_bags, right_bags = self._left.bag[self._block_left], self._right.bag[self._block_right]
        bags[self._board.joined_bag[left_bags, right_bags]] = True
        present = self._board.bag_counts[:, bags] > 0
        columns = [
            *self._left.columns_in(self._block_left),
            *self._right.columns_in(self._block_right),
        ]
        claims: list[Claim] = []
        for symbol, digit in enumerate(self.rules.digits):
            claims += [Contains(digit, truth) for truth in _unanimous(present[symbol])]
            for position, column in enumerate(columns, start=1):
                claims += [Placed(position, digit, truth) for truth in _unanimous(column == symbol)]
        return claims

    def _codes_at(self, places: Indices) -> Codes:
        blocks = self._block_ends.searchsorted(places, side="right")
        left, right = self._block_left[blocks], self._block_right[blocks]
        down, across = np.divmod(self._block_ends[blocks] - 1 - places, self._right.size[right])
        return self._assemble(self._left.members(left, down), self._right.members(right, across))

    def _assemble(self, lefts: Indices, rights: Indices) -> Codes:
        board = self._board
        return np.concatenate([board.left.columns[:, lefts], board.right.columns[:, rights]]).T


def _unanimous(votes: Mask) -> list[bool]:
    return [True] if votes.all() else [] if votes.any() else [False]


def _well_placed_keys(clues: Sequence[Clue], lefts: Indices, rights: Indices) -> Indices:
    """A key for each left half, then each right. Two match if they give every row its score."""
    keys = np.zeros(len(lefts) + len(rights), np.intp)
    for number, clue in enumerate(clues, start=1):
        keys <<= _EARNED_BITS
        keys += np.concatenate([clue.earned[lefts], clue.owed[rights]])
        if number % _CLUES_PER_KEY == 0:
            keys = np.unique(keys, return_inverse=True)[1]
    return keys


def _join(left: _Groups, right: _Groups, fitting: Mask) -> tuple[Indices, Indices]:
    """The pairs of groups whose keys match and whose bags fit together."""
    first = right.key.searchsorted(left.key, side="left")
    partners = right.key.searchsorted(left.key, side="right") - first
    rights = (first - partners.cumsum() + partners).repeat(partners)
    rights += np.arange(len(rights))
    cells = (left.bag * fitting.shape[1]).repeat(partners)
    cells += right.bag.take(rights)
    kept = fitting.take(cells).nonzero()[0]
    return np.arange(len(partners)).repeat(partners).take(kept), rights.take(kept)

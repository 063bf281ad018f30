"""The codes still possible, counted, sampled and read for facts without a list.

Halves with the same multiset and the same well-placed counts are alike, so they form a group. The
codes are kept as blocks: a left group and a right group whose every pairing is possible.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from voicemind.core.claims import Claim, Contains, Placed
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.codes import Codes, Indices, Mask
from voicemind.solver.constraints import Constraint, Halves, allowed, constraint_of, half_tables
from voicemind.solver.results import Deduction

# A half has 0 to 4 well placed. 63 bits hold eleven such counts, a rank and a multiset (15 each).
_PLACED_BITS = 3
_CONSTRAINTS_PER_KEY = 11
_GOLDEN_RATIO = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class _Groups:
    """One side's halves, sorted into groups by key and then by multiset."""

    side: Halves
    halves: Indices
    start: Indices
    size: Indices
    key: Indices
    multiset: Indices

    @classmethod
    def of(cls, side: Halves, halves: Indices, keys: Indices) -> Self:
        labels = keys * len(side.multiset) + side.multiset[halves]
        order = labels.argsort(kind="stable")
        halves, labels = halves[order], labels[order]
        is_edge = np.ones(len(halves) + 1, np.bool_)
        is_edge[1:-1] = labels[1:] != labels[:-1]
        edges = is_edge.nonzero()[0]
        start = edges[:-1]
        return cls(
            side, halves, start, edges[1:] - start, keys[order[start]], side.multiset[halves[start]]
        )

    def members(self, groups: Indices, offsets: Indices | int) -> Indices:
        return self.halves.take(self.start[groups] + offsets)

    def columns_in(self, groups: Indices) -> Codes:
        used = np.zeros(len(self.size), np.bool_)
        used[groups] = True
        return self.side.columns[:, self.halves[used.repeat(self.size)]]


class PossibleCodes:
    """The legal codes that fit some constraints and satisfy some claims."""

    def __init__(
        self, rules: Rules, constraints: Sequence[Constraint] = (), claims: Iterable[Deduction] = ()
    ) -> None:
        self.rules = rules
        self._tables = tables = half_tables(rules.length, rules.symbols)
        left, right, multisets = allowed(rules, constraints, claims)
        fitting = multisets.take(tables.joined)
        lefts = (left & np.take(fitting.any(axis=1), tables.left.multiset)).nonzero()[0]
        rights = (right & np.take(fitting.any(axis=0), tables.right.multiset)).nonzero()[0]
        keys = _join_keys(constraints, lefts, rights)
        self._left = _Groups.of(tables.left, lefts, keys[: len(lefts)])
        self._right = _Groups.of(tables.right, rights, keys[len(lefts) :])
        self._block_left, self._block_right = _join(self._left, self._right, fitting)

    @classmethod
    def after(cls, rules: Rules, rows: Iterable[Row]) -> Self:
        return cls(rules, [constraint_of(rules, row) for row in dict.fromkeys(rows)])

    def __bool__(self) -> bool:
        return len(self._block_left) > 0

    @cached_property
    def _block_ends(self) -> Indices:
        return (self._left.size[self._block_left] * self._right.size[self._block_right]).cumsum()

    @property
    def count(self) -> int:
        return int(self._block_ends[-1]) if self else 0

    def codes(self) -> Codes:
        """Every possible code, in no useful order."""
        return self._codes_at(np.arange(self.count))

    def sample(self, size: int, generator: np.random.Generator) -> Codes:
        """Up to `size` different codes, each as likely as any other, in random order."""
        return self._codes_at(generator.choice(self.count, min(size, self.count), replace=False))

    def even_sample(self, size: int) -> Codes:
        """Up to `size` codes spread evenly over them all, the same ones each time."""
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

    @cached_property
    def copies(self) -> NDArray[np.uint8]:
        """How often each symbol (first axis) is in each multiset that some code has."""
        multisets = np.zeros(self._tables.symbol_counts.shape[1], np.bool_)
        left_sets = self._left.multiset[self._block_left]
        right_sets = self._right.multiset[self._block_right]
        multisets[self._tables.joined[left_sets, right_sets]] = True
        return self._tables.symbol_counts[:, multisets]

    def certainties(self) -> list[Claim]:
        """Every claim about a legal digit that holds for all of the codes, if there are any."""
        if not self:
            return []
        present = self.copies > 0
        columns = [
            *self._left.columns_in(self._block_left),
            *self._right.columns_in(self._block_right),
        ]
        claims: list[Claim] = []
        for symbol, digit in enumerate(self.rules.digits):
            if _is_constant(contains := present[symbol]):
                claims.append(Contains(digit, bool(contains[0])))
            for position, column in enumerate(columns, start=1):
                if _is_constant(placed := column == symbol):
                    claims.append(Placed(position, digit, bool(placed[0])))
        return claims

    def _codes_at(self, places: Indices) -> Codes:
        blocks = self._block_ends.searchsorted(places, side="right")
        left, right = self._block_left[blocks], self._block_right[blocks]
        down, across = np.divmod(self._block_ends[blocks] - 1 - places, self._right.size[right])
        return self._assemble(self._left.members(left, down), self._right.members(right, across))

    def _assemble(self, lefts: Indices, rights: Indices) -> Codes:
        tables = self._tables
        return np.concatenate([tables.left.columns[:, lefts], tables.right.columns[:, rights]]).T


def _is_constant(values: Mask) -> bool:
    return bool(values.all() == values.any())


def _join_keys(constraints: Sequence[Constraint], lefts: Indices, rights: Indices) -> Indices:
    """A key for each left half, then each right. Two match if they give every row its score."""
    keys = np.zeros(len(lefts) + len(rights), np.intp)
    for number, constraint in enumerate(constraints, start=1):
        keys <<= _PLACED_BITS
        keys += np.concatenate([constraint.placed[lefts], constraint.needed[rights]])
        if number % _CONSTRAINTS_PER_KEY == 0:
            keys = np.unique(keys, return_inverse=True)[1]
    return keys


def _join(left: _Groups, right: _Groups, fitting: Mask) -> tuple[Indices, Indices]:
    """The pairs of groups whose keys match and whose multisets fit together."""
    first = right.key.searchsorted(left.key, side="left")
    partners = right.key.searchsorted(left.key, side="right") - first
    rights = (first - partners.cumsum() + partners).repeat(partners)
    rights += np.arange(len(rights))
    cells = (left.multiset * fitting.shape[1]).repeat(partners)
    cells += right.multiset.take(rights)
    kept = fitting.take(cells).nonzero()[0]
    return np.arange(len(partners)).repeat(partners).take(kept), rights.take(kept)

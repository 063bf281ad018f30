"""Search for a whole board's tree, by branch and bound over each position's likeliest guesses.

It takes up to minutes, and a byte for every pair of codes, so it is run ahead of time. Here a code
is its place in `every_code`, and a field's cost is the guesses taken, summed over its codes.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from voicemind.core.rules import Rules
from voicemind.solver.codes import (
    Indices,
    Outcomes,
    Scorer,
    every_code,
    feedback_of,
    winning_outcome,
)
from voicemind.solver.splitting import estimated_guesses
from voicemind.solver.trees import Tree

_LONGEST = 5  # Longer codes have more outcomes than a word has bits.
_BATCH = 255  # So that a batch's counts fit in a byte.
_SMALL_FIELD = 40
_PARTS_BEHIND = 3  # In a small field, how many parts a guess may trail the best by.


@dataclass(frozen=True)
class Effort:
    """How hard to search. `margin` and `slack` are guesses, times the root of the field's size."""

    width: int  # The most guesses tried in one position.
    margin: float  # How far a guess's estimate may trail the best, and still be tried.
    difficulty: float  # How the board's fields compare with `estimated_guesses`.
    slack: float  # How far below that a field's cost is thought able to fall.


class Planner:
    """Finds a tree for one board."""

    def __init__(self, rules: Rules, effort: Effort) -> None:
        if rules.length > _LONGEST:
            raise ValueError(f"a tree can be planned for {_LONGEST} digits at most")
        self._rules = rules
        self._effort = effort
        self._codes = codes = every_code(rules)
        self._win = winning_outcome(rules.length)
        scorer = Scorer(codes, rules.symbols)
        self._outcomes = np.empty((len(codes), len(codes)), np.uint8)
        seen = np.zeros(self._win + 1, np.bool_)
        for start in range(0, len(codes), _BATCH):
            batch = scorer.outcomes(codes[start : start + _BATCH])
            self._outcomes[start : start + _BATCH] = batch
            seen[batch] = True
        self._misses: list[int] = seen[:-1].nonzero()[0].tolist()
        sizes = np.arange(len(codes) + 1)
        self._estimates = estimated_guesses(sizes)
        perfect = (2 * sizes - 1).clip(min=0)
        excess = effort.difficulty * (self._estimates - perfect) - effort.slack * np.sqrt(sizes)
        self._floors = perfect + excess.clip(min=0).astype(np.intp)
        self._noise = np.random.default_rng(0).integers(1 << 20, size=self._win + 1)
        self._choices: dict[bytes, tuple[int, int]] = {}  # A field's cost, and its guess.
        self._failures: dict[bytes, int] = {}  # A limit that a field's cost did not get under.

    def plan(self) -> tuple[Tree, int]:
        """The best tree found, and the guesses that it takes over all the secrets."""
        everything = np.arange(len(self._codes))
        cost = self._cost(everything, len(everything) ** 2 + 1)
        return self._tree(everything), cost

    def _tree(self, field: Indices) -> Tree:
        guess = self._choices[field.tobytes()][1] if len(field) > 2 else int(field[0])
        replies = {
            feedback_of(self._rules.length, outcome): self._tree(part)
            for outcome, part in self._open_parts(field, guess)
        }
        return Tree("".join(map(str, self._codes[guess])), replies)

    def _open_parts(self, field: Indices, guess: int) -> Iterator[tuple[int, Indices]]:
        """The parts of over two codes, whose play is not obvious, largest first."""
        outcomes = self._outcomes[guess].take(field)
        for size, outcome in sorted(
            ((size, outcome) for outcome, size in enumerate(np.bincount(outcomes).tolist())),
            reverse=True,
        ):
            if size > 2:
                yield outcome, field[outcomes == outcome]

    def _cost(self, field: Indices, limit: int) -> int:
        """The lowest cost found. A result of `limit` or more means only that none was under it."""
        if len(field) <= 2:
            return 2 * len(field) - 1
        key = field.tobytes()
        if key not in self._choices and self._failures.get(key, 0) < limit:
            if choice := self._near_perfect(field) or self._search(field, limit):
                self._choices[key] = choice
            else:
                self._failures[key] = limit
        return self._choices[key][0] if key in self._choices else limit

    def _near_perfect(self, field: Indices) -> tuple[int, int] | None:
        """A possible code that leaves one pair at most. No other guess can do better."""
        if len(field) > len(self._misses) + 2:
            return None
        parts = [len(set(row)) for row in self._outcomes[field[:, None], field].tolist()]
        most = max(parts)
        if most < len(field) - 1:
            return None
        return 3 * len(field) - 1 - most, int(field[parts.index(most)])

    def _search(self, field: Indices, limit: int) -> tuple[int, int] | None:
        if limit <= 2 * len(field):
            return None
        choice = None
        for guess, cost in islice(self._candidates(field, limit), self._effort.width):
            if cost >= limit:
                continue
            for _, part in self._open_parts(field, guess):
                cost -= int(self._floors[len(part)])
                cost += self._cost(part, limit - cost)
                if cost >= limit:
                    break
            else:
                choice, limit = (cost, guess), cost
        return choice

    def _candidates(self, field: Indices, limit: int) -> Iterator[tuple[int, int]]:
        """Guesses, likeliest first, each with the least that it is thought able to cost."""
        outcomes = self._outcomes[field]
        if len(field) <= _SMALL_FIELD:
            guesses = _with_most_parts(field, outcomes, limit)
            sizes = self._part_sizes(outcomes.take(guesses, axis=1))
        else:
            guesses = np.arange(len(self._codes))
            sizes = self._part_sizes(outcomes)
        estimates = self._estimates.take(sizes).sum(axis=0).round(6)
        cut = estimates.min(initial=np.inf) + self._effort.margin * len(field) ** 0.5
        near = (estimates <= cut).nonzero()[0]
        near = near[estimates[near].argsort(kind="stable")]
        sizes = sizes.take(near, axis=1)
        floors = len(field) + self._floors.take(sizes).sum(axis=0)
        hopeful = (floors < limit) & (sizes.max(axis=0) < len(field))
        guesses, floors = guesses[near[hopeful]], floors[hopeful]
        for place in self._unlike(field, outcomes, guesses):
            yield int(guesses[place]), int(floors[place])

    def _part_sizes(self, outcomes: Outcomes) -> NDArray[np.uint32]:
        sizes = np.zeros((len(self._misses), outcomes.shape[1]), np.uint32)
        for start in range(0, len(outcomes), _BATCH):
            batch = outcomes[start : start + _BATCH]
            for row, outcome in zip(sizes, self._misses, strict=True):
                row += (batch == outcome).view(np.uint8).sum(axis=0, dtype=np.uint8)
        return sizes

    def _unlike(self, field: Indices, outcomes: Outcomes, guesses: Indices) -> Iterator[int]:
        """The places of the guesses that do not look like a mirror image of an earlier one.

        Each code is marked by how it scores against the field, and each guess by how it shares
        out those marks. No symmetry of the field changes either.
        """
        marks = self._noise.take(outcomes.take(field, axis=1)).sum(axis=0) ** 2 % 1_000_003
        kinds = self._win + 1
        seen = set()
        for start in range(0, len(guesses), _BATCH):
            batch = guesses[start : start + _BATCH]
            cells = outcomes.take(batch, axis=1) + kinds * np.arange(len(batch))
            shares = np.bincount(cells.ravel(), marks.repeat(len(batch)), kinds * len(batch))
            by_guess = shares.astype(np.int64).reshape(-1, kinds)
            looks = (by_guess**3).sum(axis=1) + by_guess[:, self._win]
            for place, look in enumerate(looks.tolist(), start):
                if look not in seen:
                    seen.add(look)
                    yield place


def _with_most_parts(field: Indices, outcomes: Outcomes, limit: int) -> Indices:
    """A quick sieve: each part takes one off three guesses a code, at best, and a win takes two."""
    seen = np.zeros(outcomes.shape[1], np.uint32)
    for row in outcomes:
        seen |= np.left_shift(np.uint32(1), row, dtype=np.uint32)
    saved = np.bitwise_count(seen)
    saved[field] += 1
    enough = max(int(saved.max()) - _PARTS_BEHIND, 3 * len(field) - limit + 1)
    return np.flatnonzero(saved >= enough)

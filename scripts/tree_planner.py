"""Search for a whole board's tree, by branch and bound over each position's likeliest guesses.

It takes up to minutes, and a byte for every pair of codes, so it is run ahead of time. Here a code
is its place in `every_code`, and the cost of a set of codes is the guesses taken over them all.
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
_SMALL_SET = 40
_PARTS_BEHIND = 3  # In a small set, how many parts a guess may trail the best by.


@dataclass(frozen=True)
class Effort:
    """How hard to search. `margin` and `slack` are guesses, times the root of a set's size."""

    width: int  # The most guesses tried in one position.
    margin: float  # How far a guess's estimate may trail the best, and still be tried.
    difficulty: float  # How the board's costs compare with `estimated_guesses`.
    slack: float  # How far below that a set's cost is thought able to fall.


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
        self._lower_bounds = perfect + excess.clip(min=0).astype(np.intp)
        self._hash_weights = np.random.default_rng(0).integers(1 << 20, size=self._win + 1)
        self._choices: dict[bytes, tuple[int, int]] = {}  # A set's cost, and its guess.
        self._failures: dict[bytes, int] = {}  # A limit that a set's cost did not get under.

    def plan(self) -> tuple[Tree, int]:
        """The best tree found, and the guesses that it takes over all the secrets."""
        everything = np.arange(len(self._codes))
        cost = self._cost(everything, len(everything) ** 2 + 1)
        return self._tree(everything), cost

    def _tree(self, possible: Indices) -> Tree:
        guess = self._choices[possible.tobytes()][1] if len(possible) > 2 else int(possible[0])
        replies = {
            feedback_of(self._rules.length, outcome): self._tree(part)
            for outcome, part in self._open_parts(possible, guess)
        }
        return Tree("".join(map(str, self._codes[guess])), replies)

    def _open_parts(self, possible: Indices, guess: int) -> Iterator[tuple[int, Indices]]:
        """The parts of over two codes, whose play is not obvious, largest first."""
        outcomes = self._outcomes[guess].take(possible)
        for size, outcome in sorted(
            ((size, outcome) for outcome, size in enumerate(np.bincount(outcomes).tolist())),
            reverse=True,
        ):
            if size > 2:
                yield outcome, possible[outcomes == outcome]

    def _cost(self, possible: Indices, limit: int) -> int:
        """The lowest cost found. A result of `limit` or more means only that none was under it."""
        if len(possible) <= 2:
            return 2 * len(possible) - 1
        key = possible.tobytes()
        if key not in self._choices and self._failures.get(key, 0) < limit:
            if choice := self._near_perfect(possible) or self._search(possible, limit):
                self._choices[key] = choice
            else:
                self._failures[key] = limit
        return self._choices[key][0] if key in self._choices else limit

    def _near_perfect(self, possible: Indices) -> tuple[int, int] | None:
        """A possible code that leaves one pair at most. No other guess can do better."""
        if len(possible) > len(self._misses) + 2:
            return None
        parts = [len(set(row)) for row in self._outcomes[possible[:, None], possible].tolist()]
        most = max(parts)
        if most < len(possible) - 1:
            return None
        return 3 * len(possible) - 1 - most, int(possible[parts.index(most)])

    def _search(self, possible: Indices, limit: int) -> tuple[int, int] | None:
        if limit <= 2 * len(possible):
            return None
        choice = None
        for guess, cost in islice(self._candidates(possible, limit), self._effort.width):
            if cost >= limit:
                continue
            for _, part in self._open_parts(possible, guess):
                cost -= int(self._lower_bounds[len(part)])
                cost += self._cost(part, limit - cost)
                if cost >= limit:
                    break
            else:
                choice, limit = (cost, guess), cost
        return choice

    def _candidates(self, possible: Indices, limit: int) -> Iterator[tuple[int, int]]:
        """Guesses, likeliest first, each with the least that it is thought able to cost."""
        outcomes = self._outcomes[possible]
        if len(possible) <= _SMALL_SET:
            guesses = _with_most_parts(possible, outcomes, limit)
            sizes = self._part_sizes(outcomes.take(guesses, axis=1))
        else:
            guesses = np.arange(len(self._codes))
            sizes = self._part_sizes(outcomes)
        estimates = self._estimates.take(sizes).sum(axis=0).round(6)
        cut = estimates.min(initial=np.inf) + self._effort.margin * len(possible) ** 0.5
        near = (estimates <= cut).nonzero()[0]
        near = near[estimates[near].argsort(kind="stable")]
        sizes = sizes.take(near, axis=1)
        bounds = len(possible) + self._lower_bounds.take(sizes).sum(axis=0)
        viable = (bounds < limit) & (sizes.max(axis=0) < len(possible))
        guesses, bounds = guesses[near[viable]], bounds[viable]
        for place in self._up_to_symmetry(possible, outcomes, guesses):
            yield int(guesses[place]), int(bounds[place])

    def _part_sizes(self, outcomes: Outcomes) -> NDArray[np.uint32]:
        sizes = np.zeros((len(self._misses), outcomes.shape[1]), np.uint32)
        for start in range(0, len(outcomes), _BATCH):
            batch = outcomes[start : start + _BATCH]
            for row, outcome in zip(sizes, self._misses, strict=True):
                row += (batch == outcome).view(np.uint8).sum(axis=0, dtype=np.uint8)
        return sizes

    def _up_to_symmetry(
        self, possible: Indices, outcomes: Outcomes, guesses: Indices
    ) -> Iterator[int]:
        """The places of the guesses that are probably not equivalent to an earlier one.

        Each code is hashed by how it scores against the others, and each guess by how it splits
        those hashes. No symmetry of the possible codes changes either hash.
        """
        weights = self._hash_weights.take(outcomes.take(possible, axis=1))
        hashes = weights.sum(axis=0) ** 2 % 1_000_003
        kinds = self._win + 1
        seen = set()
        for start in range(0, len(guesses), _BATCH):
            batch = guesses[start : start + _BATCH]
            cells = outcomes.take(batch, axis=1) + kinds * np.arange(len(batch))
            shares = np.bincount(cells.ravel(), hashes.repeat(len(batch)), kinds * len(batch))
            by_guess = shares.astype(np.int64).reshape(-1, kinds)
            signatures = (by_guess**3).sum(axis=1) + by_guess[:, self._win]
            for place, signature in enumerate(signatures.tolist(), start):
                if signature not in seen:
                    seen.add(signature)
                    yield place


def _with_most_parts(possible: Indices, outcomes: Outcomes, limit: int) -> Indices:
    """A quick filter. From three guesses a code, each part saves at most one, and a win two."""
    seen = np.zeros(outcomes.shape[1], np.uint32)
    for row in outcomes:
        seen |= np.left_shift(np.uint32(1), row, dtype=np.uint32)
    saved = np.bitwise_count(seen)
    saved[possible] += 1
    enough = max(int(saved.max()) - _PARTS_BEHIND, 3 * len(possible) - limit + 1)
    return np.flatnonzero(saved >= enough)

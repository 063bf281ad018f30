"""A finite set of word sequences, as the smallest deterministic automaton that holds them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Automaton:
    start: int
    arcs: tuple[Mapping[str, int], ...]  # For each state, the state that each word leads to.
    ends: Mapping[int, float]  # The states where a sequence may stop, each with its cost.

    @property
    def words(self) -> set[str]:
        return {word for arcs in self.arcs for word in arcs}

    def accepts(self, words: Iterable[str]) -> bool:
        return self.after(words) in self.ends

    def cost(self, words: Iterable[str]) -> float | None:
        """None, unless these words are a whole sequence."""
        state = self.after(words)
        return None if state is None else self.ends.get(state)

    def after(self, words: Iterable[str]) -> int | None:
        """The state that these words lead to, if any sequence starts with them."""
        state = self.start
        for word in words:
            if word not in self.arcs[state]:
                return None
            state = self.arcs[state][word]
        return state


class AutomatonBuilder:
    """Takes arcs in any order, and empty ones too, but no loops. `finished` minimises it."""

    def __init__(self) -> None:
        self._arcs: list[list[tuple[str, int]]] = []
        self._skips: list[list[int]] = []
        self._ends: dict[int, float] = {}
        self.start = self.state()

    def state(self) -> int:
        self._arcs.append([])
        self._skips.append([])
        return len(self._arcs) - 1

    def join(self, source: int, phrases: Iterable[str], target: int | None = None) -> int:
        """Let any of the phrases lead from `source` to `target`, or to a new state."""
        target = self.state() if target is None else target
        for phrase in phrases:
            here = source
            words = phrase.split()
            for count, word in enumerate(words, 1):
                there = target if count == len(words) else self.state()
                self._arcs[here].append((word, there))
                here = there
            if not words:
                self._skips[source].append(target)
        return target

    def end(self, state: int, cost: float) -> None:
        self._ends[state] = cost

    def finished(self) -> Automaton:
        numbers: dict[tuple[float | None, tuple[tuple[str, int], ...]], int] = {}
        seen: dict[frozenset[int], int] = {}

        def number(states: frozenset[int]) -> int:
            """Sets of states that have the same future get the same number."""
            if states not in seen:
                reached = self._with_skips(states)
                targets = defaultdict(set)
                for word, target in (arc for state in reached for arc in self._arcs[state]):
                    targets[word].add(target)
                arcs = tuple((word, number(frozenset(targets[word]))) for word in sorted(targets))
                cost = min((self._ends[s] for s in reached if s in self._ends), default=None)
                seen[states] = numbers.setdefault((cost, arcs), len(numbers))
            return seen[states]

        start = number(frozenset({self.start}))
        ends = {state: cost for (cost, _), state in numbers.items() if cost is not None}
        return Automaton(start, tuple(dict(arcs) for _, arcs in numbers), ends)

    def _with_skips(self, states: Iterable[int]) -> set[int]:
        reached = set(states)
        for state in states:
            reached |= self._with_skips(self._skips[state])
        return reached

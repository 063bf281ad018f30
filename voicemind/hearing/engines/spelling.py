"""Follows a grammar of words token by token, in every way that a model could spell them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicemind.hearing.engine import Grammar


class Place(NamedTuple):
    """A point in the grammar: a state, and the letters written of the next word, in UTF-8."""

    state: int
    letters: bytes = b""


class Steps(NamedTuple):
    """The tokens that may follow a place, each with the word that it ends and where it leads."""

    tokens: NDArray[np.intp]
    outcomes: list[tuple[tuple[str, ...], Place]]


class Speller:
    def __init__(self, grammar: Grammar, tokens: Mapping[bytes, int]) -> None:
        """`tokens` gives the number of each token by what it writes, with a plain space."""
        self._grammar, self._tokens = grammar, tokens
        self._steps: dict[Place, Steps] = {}
        self.start = Place(grammar.automaton.start)
        self.steps_from(self.start)

    def cost_to_end(self, place: Place) -> float | None:
        """None, unless a text may end here."""
        return None if place.letters else self._grammar.automaton.ends.get(place.state)

    def steps_from(self, place: Place) -> Steps:
        if place not in self._steps:
            steps = sorted(set(self._spell_on(place)))
            tokens = np.array([token for token, _, _ in steps], np.intp)
            self._steps[place] = Steps(tokens, [(ended, to) for _, ended, to in steps])
        return self._steps[place]

    def _spell_on(self, place: Place) -> Iterator[tuple[int, tuple[str, ...], Place]]:
        done = len(place.letters)
        for word, state in self._grammar.automaton.arcs[place.state].items():
            for spelling in self._spellings(word):
                if not spelling.startswith(place.letters):
                    continue
                for end in range(done + 1, len(spelling) + 1):
                    piece, is_last = spelling[done:end], end == len(spelling)
                    to = Place(state) if is_last else Place(place.state, spelling[:end])
                    for form in self._tokens.keys() & {piece, piece.title(), piece.upper()}:
                        yield self._tokens[form], (word,) * is_last, to

    def _spellings(self, word: str) -> Iterator[bytes]:
        spellings = (word, *self._grammar.spellings.get(word, ()))
        for each in spellings:
            yield f" {each}".encode()
            if spellings[-1].isdecimal():  # Numbers run together.
                yield each.encode()
            if not each[0].isascii():  # Only the capitals of ASCII are found from its bytes.
                yield f" {each.capitalize()}".encode()

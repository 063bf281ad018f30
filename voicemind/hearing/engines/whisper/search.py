"""A beam search through Whisper's tokens that never leaves the vocabulary.

Scores stay Whisper's own probabilities, over all that it could have written. So a line that it
would never write scores badly even when it is the best that the vocabulary has. The `spotter` has a
say in which lines are kept.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicemind.hearing.automaton import Automaton
from voicemind.hearing.engines.whisper.network import Floats, TokenTree
from voicemind.hearing.engines.whisper.spotter import Lattice

_SPACE = "\u0120"  # How a token shows the space that it starts with.
_STOPS = (".", "!", "?", "...")
_JOINS = (",", "-")
_END_IN_ENGLISH_MODELS = 50256  # They have other tokens, and are not told a language or a task.

_NEAR_MISS = 3.0  # A text that ended this far outside the beam is still reported.
_MOST_STEPS = 48
_SPOTTER_SHARE = 0.6

# Whisper's usual spelling, where it is not ours.
_SPELLINGS = {"colours": ("colors",), "oh": ("o",), "okay": ("ok",), "cues": ("queues",)}


class Beam(NamedTuple):
    lines: int
    depth: float  # How far behind the best a line may fall.
    lowest: float


NARROW, WIDE = Beam(6, 7.0, -20.0), Beam(14, 10.0, -24.0)


class Tokens:
    """Whisper's tokens, by the letters that they write."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self._tokens = tokens
        self._numbers = {token: number for number, token in enumerate(tokens)}
        self.stops = [self._numbers[mark] for mark in _STOPS]
        self.end = self._numbers["<|endoftext|>"]
        self.start = self._numbers["<|startoftranscript|>"]
        self.no_speech = self._numbers["<|notimestamps|>"] - 1  # Its name differs between models.
        self.english = None if self.end == _END_IN_ENGLISH_MODELS else self._numbers["<|en|>"]
        numerals = [n for n, token in enumerate(tokens) if token.lstrip(_SPACE)[:1].isdecimal()]
        # Numerals and joining marks only respell words, so their probability is shared out.
        self.unwanted = np.array([*numerals, *(self._numbers[mark] for mark in _JOINS)])

    def share_out(self, scores: Floats) -> None:
        """Give the probability of the unwanted tokens to the rest, in place."""
        scores -= np.log(max(1 - np.exp(scores[self.unwanted]).sum(), 1e-3))
        scores[self.unwanted] = -np.inf

    def text(self, token: int) -> str:
        return self._tokens[token].replace(_SPACE, " ")

    def writing(self, letters: str) -> list[int]:
        """The tokens for these letters, in any case."""
        forms = dict.fromkeys([letters, letters.title(), letters.upper()])
        spelled = (form.replace(" ", _SPACE) for form in forms)
        return [self._numbers[form] for form in spelled if form in self._numbers]

    def spelling(self, text: str) -> list[int]:
        """The longest token that fits, time after time."""
        text, tokens = text.replace(" ", _SPACE), []
        while text:
            size = next(size for size in range(len(text), 0, -1) if text[:size] in self._numbers)
            tokens.append(self._numbers[text[:size]])
            text = text[size:]
        return tokens

    def opening(self, prompt: str) -> list[int]:
        """What comes before a transcript: earlier text, then the task."""
        earlier = self.spelling(prompt)
        language = () if self.english is None else ("en", "transcribe")
        marks = ("startofprev", "startoftranscript", *language, "notimestamps")
        first, *task = (self._numbers[f"<|{mark}|>"] for mark in marks)
        return [first, *earlier, *task] if earlier else task


class _Place(NamedTuple):
    """A point in the vocabulary: a state, and the letters written of the next word."""

    state: int
    letters: str = ""


class _Steps(NamedTuple):
    """The tokens that may follow a place, each with the word that it ends and where it leads."""

    tokens: NDArray[np.intp]
    outcomes: list[tuple[tuple[str, ...], _Place]]


@dataclass
class _Line:
    words: tuple[str, ...]
    place: _Place
    stopped: bool  # Its last token is a full stop.
    score: float
    parent: int
    tokens: Sequence[int]  # Yet to be added to the tree.
    spotted: float = 0.0  # The spotter's share of its rank.

    @property
    def rank(self) -> float:
        return self.score + self.spotted


class VocabularySearch:
    def __init__(self, tokens: Tokens, automaton: Automaton) -> None:
        self.automaton = automaton
        self._tokens = tokens
        self._steps: dict[_Place, _Steps] = {}
        self._steps_from(_Place(automaton.start))

    def run(
        self, tree: TokenTree, opening: Sequence[int], lattice: Lattice | None, beam: Beam = NARROW
    ) -> list[tuple[str, float]]:
        """The likeliest texts, each with Whisper's log-probability for it."""
        lines = [_Line((), _Place(self.automaton.start), True, 0.0, TokenTree.ROOT, opening)]
        found: list[tuple[float, str, float]] = []
        floor = beam.lowest
        for _ in range(_MOST_STEPS):
            nodes, following = tree.grow([(line.parent, line.tokens) for line in lines])
            longer: list[_Line] = []
            for line, node, scores in zip(lines, nodes, following, strict=True):
                self._tokens.share_out(scores)
                if not line.place.letters and line.place.state in self.automaton.ends:
                    score = line.score + float(scores[self._tokens.end])
                    rank = score - self.automaton.ends[line.place.state]
                    rank += _SPOTTER_SHARE * lattice.says(line.words) if lattice else 0
                    found.append((rank, " ".join(line.words), score))
                    floor = max(floor, rank - beam.depth)
                longer += self._continuations(line, node, scores, 3 * beam.lines)
            longer = [line for line in longer if line.score > floor]
            for line in longer:
                line.spotted = _SPOTTER_SHARE * lattice.begins(line.words) if lattice else 0
            if not (lines := _best(longer, floor, beam)):
                break
        return [(text, score) for rank, text, score in found if rank > floor - _NEAR_MISS]

    def _continuations(self, line: _Line, node: int, scores: Floats, most: int) -> Iterator[_Line]:
        steps = self._steps_from(line.place)
        chances = scores[steps.tokens]
        for index in np.argsort(-chances)[:most]:
            ended, place = steps.outcomes[index]
            score = line.score + float(chances[index])
            yield _Line(line.words + ended, place, False, score, node, [steps.tokens[index]])
        if not line.stopped and not line.place.letters:
            for token in self._tokens.stops:
                score = line.score + float(scores[token])
                yield _Line(line.words, line.place, True, score, node, [token])

    def _steps_from(self, place: _Place) -> _Steps:
        if place not in self._steps:
            steps = set(self._spell_on(place))
            tokens = np.array([token for token, _, _ in steps], np.intp)
            self._steps[place] = _Steps(tokens, [(ended, to) for _, ended, to in steps])
        return self._steps[place]

    def _spell_on(self, place: _Place) -> Iterator[tuple[int, tuple[str, ...], _Place]]:
        done = len(place.letters)
        for word, state in self.automaton.arcs[place.state].items():
            for spelling in (f" {each}" for each in (word, *_SPELLINGS.get(word, ()))):
                if not spelling.startswith(place.letters):
                    continue
                for end in range(max(done + 1, 2), len(spelling) + 1):
                    for token in self._tokens.writing(spelling[done:end]):
                        if end == len(spelling):
                            yield token, (word,), _Place(state)
                        else:
                            yield token, (), _Place(place.state, spelling[:end])


def _best(lines: Sequence[_Line], floor: float, beam: Beam) -> list[_Line]:
    """The best few, after pooling those that differ only in capitals or punctuation."""
    alike = defaultdict(list)
    for line in sorted(lines, key=lambda line: -line.score):
        alike[line.words, line.place, line.stopped].append(line)
    for first, *rest in alike.values():
        first.score = float(np.logaddexp.reduce([first.score, *(line.score for line in rest)]))
    pooled = sorted((group[0] for group in alike.values()), key=lambda line: -line.rank)
    kept = pooled[: beam.lines]
    return [line for line in kept if line.rank > max(floor, kept[0].rank - beam.depth)]

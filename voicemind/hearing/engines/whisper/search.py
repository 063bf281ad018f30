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

from voicemind.hearing.engine import Grammar
from voicemind.hearing.engines.onnx_session import Floats
from voicemind.hearing.engines.spelling import Place, Speller
from voicemind.hearing.engines.whisper.network import TokenTree
from voicemind.hearing.engines.whisper.spotter import Lattice
from voicemind.settings import SOURCE_LANGUAGE

_STOPS = (b".", b"!", b"?", b"...")
_JOINS = (b",", b"-")
_END_IN_ENGLISH_MODELS = 50256  # They have other tokens, and are not told a language or a task.

_NEAR_MISS = 3.0  # A text that ended this far outside the beam is still reported.
_MOST_STEPS = 48
_SPOTTER_SHARE = 0.6


class Beam(NamedTuple):
    lines: int
    depth: float  # How far behind the best a line may fall.
    lowest: float


NARROW, WIDE = Beam(6, 7.0, -20.0), Beam(14, 10.0, -24.0)


class Tokens:
    """Whisper's tokens, by the bytes that they write."""

    def __init__(self, tokens: Sequence[str]) -> None:
        # A token shows a byte that cannot be printed as a character from 256 on.
        hidden = (*range(33), *range(127, 161), 173)
        to_bytes = {256 + place: byte for place, byte in enumerate(hidden)}
        self.written = [token.translate(to_bytes).encode("latin-1") for token in tokens]
        self.numbers = {token: number for number, token in enumerate(self.written)}
        self.stops = [self.numbers[mark] for mark in _STOPS]
        self.end, self.start = self._mark("endoftext"), self._mark("startoftranscript")
        self.no_speech = self._mark("notimestamps") - 1  # Its name differs between models.
        self.english = None if self.end == _END_IN_ENGLISH_MODELS else self._mark(SOURCE_LANGUAGE)
        numerals = [n for n, token in enumerate(self.written) if token.lstrip(b" ")[:1].isdigit()]
        # Numerals and joining marks only respell words, so their probability is shared out.
        self.unwanted = np.array([*numerals, *(self.numbers[mark] for mark in _JOINS)])

    def share_out(self, scores: Floats) -> None:
        """Give the probability of the unwanted tokens to the rest, in place."""
        scores -= np.log(max(1 - np.exp(scores[self.unwanted]).sum(), 1e-3))
        scores[self.unwanted] = -np.inf

    def spelling(self, text: str) -> list[int]:
        """The longest token that fits, time after time."""
        rest, tokens = text.encode(), []
        while rest:
            size = next(size for size in range(len(rest), 0, -1) if rest[:size] in self.numbers)
            tokens.append(self.numbers[rest[:size]])
            rest = rest[size:]
        return tokens

    def opening(self, prompt: str, language: str = SOURCE_LANGUAGE) -> list[int]:
        """What comes before a transcript: earlier text, then the task."""
        told = () if self.english is None else (language, "transcribe")
        first, *task = map(self._mark, ("startofprev", "startoftranscript", *told, "notimestamps"))
        return [first, *self.spelling(f" {prompt}"), *task] if prompt else task

    def _mark(self, name: str) -> int:
        return self.numbers[f"<|{name}|>".encode()]


@dataclass
class _Line:
    words: tuple[str, ...]
    place: Place
    stopped: bool  # Its last token is a full stop.
    score: float
    parent: int
    tokens: Sequence[int]  # Yet to be added to the tree.
    spotted: float = 0.0  # The spotter's share of its rank.

    @property
    def rank(self) -> float:
        return self.score + self.spotted


class VocabularySearch:
    def __init__(self, tokens: Tokens, grammar: Grammar) -> None:
        self._tokens, self._speller = tokens, Speller(grammar, tokens.numbers)

    def run(
        self, tree: TokenTree, opening: Sequence[int], lattice: Lattice | None, beam: Beam = NARROW
    ) -> list[tuple[str, float]]:
        """The likeliest texts, each with Whisper's log-probability for it."""
        lines = [_Line((), self._speller.start, True, 0.0, TokenTree.ROOT, opening)]
        found: list[tuple[float, str, float]] = []
        floor = beam.lowest
        for _ in range(_MOST_STEPS):
            nodes, following = tree.grow([(line.parent, line.tokens) for line in lines])
            longer: list[_Line] = []
            for line, node, scores in zip(lines, nodes, following, strict=True):
                self._tokens.share_out(scores)
                if (cost := self._speller.cost_to_end(line.place)) is not None:
                    score = line.score + float(scores[self._tokens.end])
                    rank = score - cost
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
        steps = self._speller.steps_from(line.place)
        chances = scores[steps.tokens]
        for index in np.argsort(-chances)[:most]:
            ended, place = steps.outcomes[index]
            score = line.score + float(chances[index])
            yield _Line(line.words + ended, place, False, score, node, [steps.tokens[index]])
        if not line.stopped and not line.place.letters:
            for token in self._tokens.stops:
                score = line.score + float(scores[token])
                yield _Line(line.words, line.place, True, score, node, [token])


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

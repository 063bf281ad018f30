"""A beam search through Whisper's tokens, inside the grammar or free of it.

Scores stay Whisper's own probabilities, over all that it could have written. So a line that it
would never write scores badly even when it is the best that the grammar has. The `spotter` has a
say in which lines are kept.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicemind.hearing.engine import Texts, best_first
from voicemind.hearing.engines.onnx_session import Floats
from voicemind.hearing.engines.spelling import Place, Speller
from voicemind.hearing.engines.whisper.network import TokenTree, described
from voicemind.hearing.engines.whisper.spotter import Lattice
from voicemind.settings import SOURCE_LANGUAGE

_STOPS = (b".", b",", b"!", b"?", b"...")
_JOINS = (b"-", " ¿".encode(), " ¡".encode())
_WORD = re.compile(r"(?:[^\W\d_]|')+")
_END_IN_ENGLISH_MODELS = 50256  # They have other tokens, and are not told a language or a task.

_MOST_STEPS = 48
_SPOTTER_SHARE = 0.6


class _Beam(NamedTuple):
    lines: int
    depth: float  # How far behind the best a line may fall.
    lowest: float
    spare: float  # A text that ended this far outside the beam is still reported.


_HELD, _FREE = _Beam(6, 7.0, -20.0, 3.0), _Beam(4, 3.0, -16.0, 0.0)


class Tokens:
    """Whisper's tokens, by the bytes that they write."""

    def __init__(self, folder: Path) -> None:
        tokens = described(folder)["tokens"]
        # A token shows a byte that cannot be printed as a character from 256 on.
        hidden = (*range(33), *range(127, 161), 173)
        to_bytes = {256 + place: byte for place, byte in enumerate(hidden)}
        self.written = [token.translate(to_bytes).encode("latin-1") for token in tokens]
        self.numbers = {token: number for number, token in enumerate(self.written)}
        self.stops = [self.numbers[mark] for mark in _STOPS]
        self.comma = self.numbers[b","]
        self.end, self.start = self.mark("endoftext"), self.mark("startoftranscript")
        self.no_speech = self.mark("notimestamps") - 1  # Its name differs between models.
        numerals = [n for n, token in enumerate(self.written) if token.lstrip(b" ")[:1].isdigit()]
        # Numerals and these marks only respell words, so their probability is shared out.
        self.unwanted = np.array([*numerals, *(self.numbers[mark] for mark in _JOINS)])

    def share_out(self, scores: Floats, commas: bool) -> None:
        """Give the probability of the unwanted tokens to the rest, in place."""
        unwanted = self.unwanted if commas else np.append(self.unwanted, self.comma)
        scores -= np.log(max(1 - np.exp(scores[unwanted]).sum(), 1e-3))
        scores[unwanted] = -np.inf

    def spelling(self, text: str) -> list[int]:
        """As Whisper learnt to spell: join the pair with the lowest number, time after time."""
        pieces = [bytes([byte]) for byte in text.encode()]
        while joined := self.numbers.keys() & (pairs := [a + b for a, b in pairwise(pieces)]):
            at = pairs.index(min(joined, key=self.numbers.__getitem__))
            pieces[at : at + 2] = [pairs[at]]
        return [self.numbers[piece] for piece in pieces]

    def opening(self, prompt: str, language: str = SOURCE_LANGUAGE) -> list[int]:
        """What comes before a transcript: earlier text, then the task."""
        told = () if self.end == _END_IN_ENGLISH_MODELS else (language, "transcribe")
        first, *task = map(self.mark, ("startofprev", "startoftranscript", *told, "notimestamps"))
        return [first, *self.spelling(f" {prompt}"), *task] if prompt else task

    def mark(self, name: str) -> int:
        return self.numbers[f"<|{name}|>".encode()]


@dataclass
class _Line:
    words: tuple[str, ...]
    place: Place  # Outside the grammar, its letters are all that has been written.
    stopped: bool  # Its last token is punctuation.
    score: float
    parent: int
    tokens: Sequence[int]  # Yet to be added to the tree.
    spotted: float = 0.0  # The spotter's share of its rank.

    @property
    def rank(self) -> float:
        return self.score + self.spotted


def search(
    tree: TokenTree,
    tokens: Tokens,
    opening: Sequence[int],
    commas: bool = False,
    speller: Speller | None = None,
    lattice: Lattice | None = None,
) -> Texts:
    """The likeliest texts, best first. With a speller they are held to its grammar.

    A free text is empty where Whisper heard no words, or named a sound, as in "[music]".
    """
    beam = _HELD if speller else _FREE
    lines = [_Line((), speller.start if speller else Place(0), True, 0, TokenTree.ROOT, opening)]
    found: dict[tuple[str, ...], float] = {}
    ranks: dict[tuple[str, ...], float] = {}
    for _ in range(_MOST_STEPS):
        nodes, following = tree.grow([(line.parent, line.tokens) for line in lines])
        longer: list[_Line] = []
        for line, node, scores in zip(lines, nodes, following, strict=True):
            tokens.share_out(scores, commas)
            words, score = line.words, line.score + float(scores[tokens.end])
            if (cost := speller.cost_to_end(line.place) if speller else 0) is not None:
                found[words] = float(np.logaddexp(found.get(words, -np.inf), score))
                spotted = _SPOTTER_SHARE * lattice.says(words) if lattice else 0
                ranks[words] = found[words] - cost + spotted
            if speller:
                longer += _held_steps(line, node, scores, tokens, speller)
            else:
                longer += _free_steps(line, node, scores, tokens)
        floor = max(max(ranks.values(), default=-np.inf) - beam.depth, beam.lowest)
        longer = [line for line in longer if line.score > floor]
        for line in longer:
            line.spotted = _SPOTTER_SHARE * lattice.begins(line.words) if lattice else 0
        if not (lines := _best(longer, floor, beam)):
            break
    kept = [(" ".join(each), found[each]) for each in found if ranks[each] > floor - beam.spare]
    return best_first(kept)[: None if speller else beam.lines]


def _held_steps(
    line: _Line, node: int, scores: Floats, tokens: Tokens, speller: Speller
) -> Iterator[_Line]:
    steps = speller.steps_from(line.place)
    chances = scores[steps.tokens]
    for index in np.argsort(-chances)[: 3 * _HELD.lines]:
        ended, place = steps.outcomes[index]
        score = line.score + float(chances[index])
        yield _Line(line.words + ended, place, False, score, node, [steps.tokens[index]])
    if not line.stopped and not line.place.letters:
        for token in tokens.stops:
            yield _Line(line.words, line.place, True, line.score + scores[token], node, [token])


def _free_steps(line: _Line, node: int, scores: Floats, tokens: Tokens) -> Iterator[_Line]:
    written = scores[: tokens.end]  # The tokens from there on are marks, not text.
    near = np.flatnonzero(written > written.max() - _FREE.depth)
    for token in near[np.argsort(-written[near])[: 2 * _FREE.lines]]:
        letters = line.place.letters + tokens.written[token]
        text = letters.decode(errors="ignore").lower()  # A token may end in the middle of a letter.
        words = () if text.lstrip()[:1] in "[(*" else tuple(_WORD.findall(text))
        score = line.score + float(written[token])
        yield _Line(words, Place(0, letters), not letters[-1:].isalpha(), score, node, [token])


def _best(lines: Sequence[_Line], floor: float, beam: _Beam) -> list[_Line]:
    """The best few, after pooling those that differ only in capitals or punctuation."""
    pooled: dict[object, _Line] = {}
    for line in sorted(lines, key=lambda line: -line.score):
        first = pooled.setdefault((line.words, line.stopped, beam is _FREE or line.place), line)
        if first is not line:
            first.score = float(np.logaddexp(first.score, line.score))
    kept = sorted(pooled.values(), key=lambda line: -line.rank)[: beam.lines]
    return [line for line in kept if line.rank > max(floor, kept[0].rank - beam.depth)]

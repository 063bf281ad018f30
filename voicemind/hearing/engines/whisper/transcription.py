"""A beam search through all of Whisper's tokens, for speech that the vocabulary cannot place.

It scores a line as `search` does, numerals written out, so that the two can be compared.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from voicemind.hearing.engines.onnx_session import Floats
from voicemind.hearing.engines.whisper.network import TokenTree
from voicemind.hearing.engines.whisper.search import Tokens

_WIDTH = 4
_BEAM = 3.0
_LOWEST_SCORE = -16.0
_MOST_STEPS = 40
_WORD = re.compile(r"(?:[^\W\d_]|')+")


@dataclass
class _Line:
    text: bytes
    score: float
    parent: int
    tokens: Sequence[int]  # Yet to be added to the tree.


def transcribe(tree: TokenTree, tokens: Tokens, opening: Sequence[int]) -> list[tuple[str, float]]:
    """The likeliest texts as bare words, best first, each with its log-probability.

    A text is empty where Whisper heard no words, or named a sound, as in "[music]".
    """
    lines = [_Line(b"", 0.0, TokenTree.ROOT, opening)]
    found: dict[str, float] = {}
    for _ in range(_MOST_STEPS):
        nodes, following = tree.grow([(line.parent, line.tokens) for line in lines])
        longer: list[_Line] = []
        for line, node, scores in zip(lines, nodes, following, strict=True):
            tokens.share_out(scores)
            words, score = _words(line.text), line.score + float(scores[tokens.end])
            found[words] = float(np.logaddexp(found.get(words, -np.inf), score))
            longer += _continuations(line, node, scores, tokens)
        floor = max(max(found.values()) - _BEAM, _LOWEST_SCORE)
        if not (lines := _best(longer, floor)):
            break
    ranked = sorted(found.items(), key=lambda each: -each[1])
    return [(words, score) for words, score in ranked[:_WIDTH] if score > floor]


def _continuations(line: _Line, node: int, scores: Floats, tokens: Tokens) -> Iterator[_Line]:
    written = scores[: tokens.end]  # The tokens from there on are marks, not text.
    near = np.flatnonzero(written > written.max() - _BEAM)
    for token in near[np.argsort(-written[near])[: 2 * _WIDTH]]:
        text = line.text + tokens.written[token]
        yield _Line(text, line.score + float(written[token]), node, [token])


def _best(lines: Sequence[_Line], floor: float) -> list[_Line]:
    """The best few, after pooling those that differ only in capitals or punctuation."""
    pooled: dict[tuple[str, bool], _Line] = {}
    for line in sorted(lines, key=lambda line: -line.score):
        first = pooled.setdefault((_words(line.text), line.text[-1:].isalpha()), line)
        if first is not line:
            first.score = float(np.logaddexp(first.score, line.score))
    best = sorted(pooled.values(), key=lambda line: -line.score)[:_WIDTH]
    return [line for line in best if line.score > max(floor, best[0].score - _BEAM)]


def _words(written: bytes) -> str:
    text = written.decode(errors="ignore").lower()  # A token may end in the middle of a letter.
    return "" if text.lstrip()[:1] in "[(*" else " ".join(_WORD.findall(text))

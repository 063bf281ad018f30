"""A beam search, row by row, with one beam inside the grammar and one outside it.

Scores stay Parakeet's own probabilities, and all the ways to write one text are added up.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import exp, log1p
from typing import NamedTuple

import numpy as np

from voicemind.hearing.engine import Hypotheses, best_first
from voicemind.hearing.engines.onnx_session import Floats
from voicemind.hearing.engines.parakeet.network import Network
from voicemind.hearing.engines.spelling import Place, Speller

_MARKS = ".,?!-"
_WORD = re.compile(r"[\w']+")
_TOKENS_A_ROW, _HELD_TOKENS = 3, 6
_UNLIKELY_DURATION = -4.0


class _Beam(NamedTuple):
    lines: int
    depth: float  # How far behind the best a line may fall.


_HELD, _FREE = _Beam(10, 12.0), _Beam(3, 4.0)


class _Text(NamedTuple):
    """Lines that share this are one line, whatever their capitals, commas and timing."""

    words: tuple[str, ...]  # Outside the grammar, the letters of each token.
    place: Place | None  # None outside the grammar.


@dataclass(slots=True)
class _Line:
    score: float
    tokens: tuple[int, ...]  # Of the likeliest way to write it.


class Search:
    """For one utterance."""

    def __init__(self, network: Network, speller: Speller, sound: Floats) -> None:
        self._network, self._speller, self._sound = network, speller, sound
        self._marks = [network.numbers[mark.encode()] for mark in _MARKS]
        self._decoded: dict[tuple[int, ...], tuple[Floats, Floats]] = {}  # Output, and state.
        self._waiting: defaultdict[int, dict[_Text, _Line]] = defaultdict(dict)  # At each row.

    def run(self) -> Hypotheses:
        for place in (self._speller.start, None):
            self._add(0, _Text((), place), 0.0, (self._network.blank,))
        for row in range(len(self._sound)):
            for _ in range(_TOKENS_A_ROW):  # A token may last no time, and stay on its row.
                if lines := self._best(row):
                    self._extend(row, lines)
        held: dict[str, float] = {}
        free: dict[str, float] = {}
        for (words, place), line in self._waiting[len(self._sound)].items():
            if place is None:
                text = " ".join(_WORD.findall("".join(words)))
                free[text] = float(np.logaddexp(free.get(text, -np.inf), line.score))
            elif self._speller.cost_to_end(place) is not None:
                held[" ".join(words)] = line.score
        return Hypotheses(best_first(held.items()), best_first(free.items()))

    def _best(self, row: int) -> list[tuple[_Text, _Line]]:
        """Take the lines that are worth going on with. Those further on count as rivals too."""
        lines = sorted(self._waiting.pop(row, {}).items(), key=lambda each: -each[1].score)
        later = [(text, line) for each in self._waiting.values() for text, line in each.items()]
        kept = []
        for beam, is_free in ((_HELD, False), (_FREE, True)):
            own = [each for each in lines if (each[0].place is None) == is_free][: beam.lines]
            rivals = (
                line.score for text, line in own[:1] + later if (text.place is None) == is_free
            )
            floor = max(rivals, default=0) - beam.depth
            kept += [each for each in own if each[1].score > floor]
        return kept

    def _extend(self, row: int, lines: list[tuple[_Text, _Line]]) -> None:
        network = self._network
        scores = network.join(
            both=self._sound[row] + self._written([line.tokens for _, line in lines])
        )
        for (text, line), tokens, durations in zip(
            lines, scores["tokens"], scores["durations"], strict=True
        ):
            spans = zip(network.durations, durations.tolist(), strict=True)
            likely = [(rows, score) for rows, score in spans if score > _UNLIKELY_DURATION]
            for token, longer in self._following(text, tokens):
                is_blank, score = token == network.blank, line.score + float(tokens[token])
                written = line.tokens if is_blank else (*line.tokens, token)
                for rows, timing in likely:
                    self._add(row + max(rows, is_blank), longer, score + timing, written)

    def _following(self, text: _Text, scores: Floats) -> Iterator[tuple[int, _Text]]:
        words, place = text
        yield self._network.blank, text
        if place is None:
            for token in np.flatnonzero(scores[:-1] > scores.max() - _FREE.depth).tolist():
                letters = self._network.tokens[token].lower()
                yield token, text if token in self._marks else _Text((*words, *letters), None)
            return
        if words and not place.letters:
            yield from ((mark, text) for mark in self._marks if scores[mark] > -_HELD.depth)
        steps = self._speller.steps_from(place)
        chances = scores[steps.tokens]
        likeliest = np.argsort(-chances)[:_HELD_TOKENS]
        floor = chances.max(initial=scores[-1]) - _HELD.depth
        for index in likeliest[chances[likeliest] > floor].tolist():
            ended, to = steps.outcomes[index]
            yield int(steps.tokens[index]), _Text(words + ended, to)

    def _add(self, row: int, text: _Text, score: float, tokens: tuple[int, ...]) -> None:
        lines = self._waiting[min(row, len(self._sound))]
        if (known := lines.get(text)) is None:
            lines[text] = _Line(score, tokens)
        else:
            known.tokens = tokens if score > known.score else known.tokens
            # As `np.logaddexp`, which is many times slower on single numbers.
            known.score = max(known.score, score) + log1p(exp(-abs(known.score - score)))

    def _written(self, lines: list[tuple[int, ...]]) -> Floats:
        """The decoder's output after each of these. All that are new go through it at once."""
        decoded, first = self._decoded, self._network.first_state
        if new := list({each for each in lines if each not in decoded}):
            outputs = self._network.decode(
                tokens=np.array([each[-1] for each in new], np.int64),
                state=np.array([decoded[each[:-1]][1] if each[1:] else first for each in new]),
            )
            decoded.update(zip(new, zip(*outputs.values(), strict=True), strict=True))
        return np.array([decoded[each][0] for each in lines])

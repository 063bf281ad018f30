"""Cuts an utterance into sentences and sounds, and words a sentence for a synthesiser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

from voicemind.audio.spelling import SYMBOLS
from voicemind.language.utterance import (
    SMALL_NUMBERS,
    Digits,
    FreeText,
    Number,
    Sound,
    Utterance,
    Words,
    number_words,
)

Spoken = Words | Digits | Number | FreeText

USUAL_RATE = 200  # Words a minute. Pauses are given in seconds at this rate.
SENTENCE_PAUSE = 0.22
CLAUSE_PAUSE = 0.12
SENTENCE_MARKS = (".", "?", "!")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_MARKUP = "<>[]\\`"  # Tags for SAPI, and commands for macOS, eSpeak, Vocalizer and Eloquence.


@dataclass(frozen=True)
class Sentence:
    parts: tuple[Spoken, ...]
    rate: int | None = None
    private: bool = False
    brisk: bool = False

    @property
    def text(self) -> str:
        """Plain text with no markup, and with numbers as words so that no engine regroups them."""
        return " ".join("".join(map(_worded, self.parts)).split())

    @property
    def pause(self) -> float:
        return SENTENCE_PAUSE if self.text.endswith(SENTENCE_MARKS) else CLAUSE_PAUSE


Step = Sentence | Sound


def split_sentences(text: str) -> list[str]:
    return [piece for piece in _SENTENCE_END.split(text) if piece]


def steps(utterance: Utterance) -> list[Step]:
    """What is to be heard, in order."""
    found: list[Step] = []
    parts: list[Spoken] = []

    def end_sentence() -> None:
        sentence = Sentence(tuple(parts), utterance.rate, utterance.private, utterance.brisk)
        if any(map(str.isalnum, sentence.text)) or any(isinstance(p, FreeText) for p in parts):
            found.append(sentence)
        parts.clear()

    for part in _pieces(utterance):
        if isinstance(part, Sound):
            end_sentence()
            found.append(part)
        elif parts or part.text.strip() or isinstance(part, FreeText):
            if _would_run_together(parts, part):
                parts[:] = [*_without_final_space(parts), Words(", ")]
            parts.append(part)
            if isinstance(part, Words) and part.text.endswith(SENTENCE_MARKS):
                end_sentence()
    end_sentence()
    return found


def _pieces(utterance: Utterance) -> Iterator[Spoken | Sound]:
    for part in utterance.parts:
        if isinstance(part, Words):
            yield from map(Words, split_sentences(part.text))
        elif part.text or isinstance(part, Sound):
            yield part


def _without_final_space(parts: list[Spoken]) -> list[Spoken]:
    return parts[:-1] if parts[-1:] == [Words(" ")] else parts


def _would_run_together(parts: list[Spoken], following: Spoken) -> bool:
    """Whether a code would be heard as having one more digit than it has."""
    pair = [*_without_final_space(parts)[-1:], following]
    return sum(isinstance(part, Digits | Number) for part in pair) == 2 and any(
        isinstance(part, Digits) and len(part.code) > 1 for part in pair
    )


def _worded(part: Spoken) -> str:
    match part:
        case Words(text):
            return _without_markup(text)
        case Digits(code):
            return " ".join(SMALL_NUMBERS[int(digit)] for digit in code)
        case Number(value):
            return " ".join(number_words(value))
        case FreeText(text):
            return SYMBOLS.get(text) or _without_markup(text)
        case _:
            assert_never(part)


def _without_markup(text: str) -> str:
    return "".join(
        f" {SYMBOLS[c]} " if c in _MARKUP else c if c.isprintable() else " " for c in text
    )

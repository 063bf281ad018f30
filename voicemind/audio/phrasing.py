"""Cuts an utterance into sentences and sounds, and words a sentence for a synthesiser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

from voicemind.audio.spelling import symbol_name
from voicemind.language.pack import Pack
from voicemind.language.utterance import (
    Digits,
    FreeText,
    Number,
    Sound,
    Utterance,
    Words,
)
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE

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
    language: str = SOURCE_LANGUAGE

    @property
    def text(self) -> str:
        """Plain text with no markup, and with numbers as words so that no engine regroups them."""
        pack = load(self.language)
        return " ".join("".join(_worded(part, pack) for part in self.parts).split())

    @property
    def pause(self) -> float:
        return SENTENCE_PAUSE if self.text.endswith(SENTENCE_MARKS) else CLAUSE_PAUSE


Segment = Sentence | Sound


def split_sentences(text: str) -> list[str]:
    return [piece for piece in _SENTENCE_END.split(text) if piece]


def segments(utterance: Utterance) -> list[Segment]:
    """What is to be heard, in order."""
    found: list[Segment] = []
    parts: list[Spoken] = []

    def end_sentence() -> None:
        sentence = Sentence(
            tuple(parts), utterance.rate, utterance.private, utterance.brisk, utterance.language
        )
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


def _worded(part: Spoken, pack: Pack) -> str:
    match part:
        case Words(text):
            return _without_markup(text, pack)
        case Digits(code):
            return " ".join(pack.small_numbers[int(digit)] for digit in code)
        case Number():
            return " ".join(pack.number_words(part))
        case FreeText(text):
            return symbol_name(text, pack) or _without_markup(text, pack)
        case _:
            assert_never(part)


def _without_markup(text: str, pack: Pack) -> str:
    return "".join(
        f" {symbol_name(c, pack)} " if c in _MARKUP else c if c.isprintable() else " " for c in text
    )

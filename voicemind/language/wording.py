"""Builds utterances from templates.

The first argument of every `say` is a string literal. As with gettext, that lets
`scripts/make_sounds.py` find all the wording there is and record it for the recorded voice.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import LiteralString

from voicemind.language.utterance import SMALL_NUMBERS, Number, Part, Utterance, Words

SLOT = "{}"
Value = Utterance | Part | int


def say(template: LiteralString, *values: Value) -> Utterance:
    """Fill each `{}` of the template with a value."""
    first, *rest = template.split(SLOT)
    parts: list[Part] = [Words(first)]
    for value, text in zip(values, rest, strict=True):
        parts += [*_parts(value), Words(text)]
    return Utterance(tuple(part for part in parts if part != Words("")))


def joined(values: Iterable[Value], separator: LiteralString = " ") -> Utterance:
    """Values one after another. The separator is spaces and punctuation, never a word."""
    parts: list[Part] = []
    for value in values:
        more = _parts(value)
        if any(part.text for part in parts) and any(part.text for part in more):
            parts.append(Words(separator))
        parts += more
    return Utterance(tuple(parts))


def sentences(*values: Value) -> Utterance:
    return joined(values)


def listed(values: Sequence[Value]) -> Utterance:
    """One, two and three."""
    if len(values) < 2:
        return joined(values)
    return say("{} and {}", joined(values[:-1], ", "), values[-1])


def counted(count: int, one: Utterance, many: Utterance) -> Utterance:
    """A count and its noun, with the plural right."""
    return say("{} {}", count, one if count == 1 else many)


def capitalised(utterance: Utterance) -> Utterance:
    """Start each sentence with a capital, since a template cannot know what will open it."""
    parts: list[Part] = []
    opening = True
    for part in utterance.parts:
        text = part.text.strip()
        if opening and isinstance(part, Words | Number) and part.text[:1].islower():
            part = replace(part, text=part.text[0].upper() + part.text[1:])
        if text:
            opening = isinstance(part, Words) and text[-1] in ".?!"
        parts.append(part)
    return replace(utterance, parts=tuple(parts))


def _parts(value: Value) -> tuple[Part, ...]:
    if isinstance(value, int):
        return (
            Number(value, SMALL_NUMBERS[value] if value < len(SMALL_NUMBERS) else f"{value:,}"),
        )
    return value.parts if isinstance(value, Utterance) else (value,)

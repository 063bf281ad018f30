"""Sentence templates, matched by hassil.

A pack has thousands, and a line can fit only one that has all its words. So an index of their words
picks the few that are worth parsing.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from voicemind.language.reader.line import Words

if TYPE_CHECKING:
    from hassil import Expression, Sentence, SlotList

WORD = re.compile(r"(?<![\w{:'])[\w']+")  # In a template, outside its slots.
_SLOT = re.compile(r"\{(\w+)")
_INNERMOST_GROUP = re.compile(r"[(\[][^()\[\]]*[)\]]")
_LONGEST_PHRASE = 12  # Words.
_Slots = tuple[tuple[str, object], ...]


class Slot(NamedTuple):
    kind: str  # A list of the pack's, or a kind of value such as "code".
    name: str


@dataclass(frozen=True, eq=False)
class Template:
    text: str
    name: str = ""  # The command that it means.
    fixed: Mapping[str, str] = field(default_factory=dict)  # Slots that it fills by itself.

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(_SLOT.findall(self.text))

    @cached_property
    def required(self) -> frozenset[str]:
        """The words that no way through it leaves out."""
        text, found = self.text, 1
        while found:
            text, found = _INNERMOST_GROUP.subn("", text)
        return frozenset(() if "|" in text else WORD.findall(text))

    def match(self, words: Words, lists: "dict[str, SlotList]") -> list[tuple[str, object]] | None:
        """The name and value of each slot, if these words are one way through it."""
        from hassil import is_match

        found = is_match(" ".join(words), parsed(self.text), lists)
        return None if found is None else [(each.name, each.value) for each in found.entities]

    def match_in_any_order(
        self, words: Words, spare: Collection[str], values: Callable[[str], Mapping[Words, object]]
    ) -> Iterator[list[tuple[str, object]]]:
        """The slots of each way through it that has just these words, and any that are `spare`."""
        from hassil import Alternative, Group, ListReference, TextChunk

        def taking(part: "Expression", rest: Words, slots: _Slots) -> set[tuple[Words, _Slots]]:
            if isinstance(part, TextChunk):
                needed = [word for word in part.original_text.split() if word not in spare]
                return {(left, slots) for left in _without(rest, needed)}
            if isinstance(part, ListReference):
                return {
                    (left, (*slots, (part.slot_name, value)))
                    for way, value in values(part.list_name).items()
                    for left in _without(rest, way)
                }
            if isinstance(part, Alternative):
                return {each for item in part.items for each in taking(item, rest, slots)}
            assert isinstance(part, Group)
            reached = {(rest, slots)}
            for item in part.items:
                reached = {each for so_far in reached for each in taking(item, *so_far)}
            return reached

        found = taking(parsed(self.text).expression, words, ())
        return (list(slots) for rest, slots in found if not rest)


def _without(words: Words, taken: Iterable[str]) -> list[Words]:
    """What is left of the words, or nothing if one that is to be taken is not there."""
    rest = list(words)
    for word in taken:
        if word not in rest:
            return []
        rest.remove(word)
    return [tuple(rest)]


class Templates:
    def __init__(self, templates: Iterable[Template], lists: Mapping[str, Collection[str]]) -> None:
        """`lists` gives the words of each named list, which may stand in a slot."""
        self.all = list(templates)
        self.having: dict[str, set[int]] = {}
        for number, template in enumerate(self.all):
            listed = (word for kind in template.kinds for word in lists.get(kind, ()))
            for word in {*WORD.findall(template.text), *listed}:
                self.having.setdefault(word, set()).add(number)

    def worth_trying(self, words: Words, values: Collection[str] = ()) -> Iterator[Template]:
        """In order. `values` are the words that could be a number or a code."""
        sets = [self.having.get(word, set()) for word in words if word not in values]
        numbers = sorted(set.intersection(*sets)) if sets else range(len(self.all))
        said = set(words)
        return (self.all[number] for number in numbers if self.all[number].required <= said)


class Phrases(Templates):
    """Templates with no slots, any of which will do."""

    def __init__(self, texts: Iterable[str]) -> None:
        super().__init__(map(Template, texts), {})
        self.fit = cache(self._fit)

    def _fit(self, words: Words) -> bool:
        return any(each.match(words, {}) is not None for each in self.worth_trying(words))

    def ends(self, words: Words, start: int) -> Iterator[int]:
        """Where a phrase that begins at this word can end."""
        for end in range(start + 1, min(len(words), start + _LONGEST_PHRASE) + 1):
            if words[end - 1] not in self.having:
                break
            if self.fit(words[start:end]):
                yield end


def reach(words: Words, start: int, *kinds: Phrases) -> list[int]:
    """Each word that a run of such phrases can lead to, in order, beginning with `start`."""
    reached = {start}
    for at in range(start, len(words)):
        if at in reached:
            reached.update(end for phrases in kinds for end in phrases.ends(words, at))
    return sorted(reached)


def stops(words: Words, *kinds: Phrases) -> list[int]:
    """Each word from which the rest is such phrases, the latest first."""
    starts = range(len(words), max(len(words) - _LONGEST_PHRASE, 0) - 1, -1)
    return [start for start in starts if reach(words, start, *kinds)[-1] == len(words)]


@cache
def parsed(text: str) -> "Sentence":
    from hassil import parse_sentence

    return parse_sentence(text)


def ways(expression: "Expression") -> list[tuple[str | Slot, ...]]:
    """Every way through a template, as words and slots. The first takes each first choice."""
    from hassil import Alternative, ListReference, Sequence, TextChunk

    if isinstance(expression, TextChunk):
        return [tuple(expression.original_text.split())]
    if isinstance(expression, ListReference):
        return [(Slot(expression.list_name, expression.slot_name),)]
    assert isinstance(expression, Alternative | Sequence)
    parts = [ways(item) for item in expression.items]
    if isinstance(expression, Sequence):
        return [sum(way, ()) for way in product(*parts)]
    # hassil puts the empty choice of an optional part last, but it is the plainest.
    return sorted((way for part in parts for way in part), key=bool)

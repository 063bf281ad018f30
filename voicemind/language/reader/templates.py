"""Sentence templates, in hassil's syntax.

A pack has thousands, and hassil is too slow to try them all. So an index picks those that have all
a line's words, one pass over each checks their order, and hassil fills the slots of what is left.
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
_PART = re.compile(r"[()\[\]|]|\{[\w:]+\}|[\w']+")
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
    def _parts(self) -> list[str]:
        return _PART.findall(f"({self.text})")

    def ends(self, step: Callable[[str, int], int]) -> int:
        """The places in a line that some way through it leads to, as one bit for each place.

        `step` gives the places that a word or a slot leads to from others. The start is bit 0.
        """
        places, groups = 1, []  # For each open group, its start and where its choices have led.
        for part in self._parts:
            if part in "([":
                groups.append([places, places if part == "[" else 0])
            elif part == "|":
                groups[-1][1] |= places
                places = groups[-1][0]
            elif part in ")]":
                places |= groups.pop()[1]
            elif places:
                places = step(part, places)
        return places

    def is_among(self, words: Words, extra: Collection[str]) -> bool:
        """Whether these words are a way through it, once some that are `extra` are passed over.

        Its slots take no words, so their values must be among the extra ones.
        """
        before, passable = (
            _places_before(words),
            sum(1 << at for at, w in enumerate(words) if w in extra),
        )

        def passing(places: int) -> int:
            while (more := places | (places & passable) << 1) != places:
                places = more
            return places

        def step(part: str, places: int) -> int:
            return places if part[0] == "{" else (passing(places) & before.get(part, 0)) << 1

        return bool(passing(self.ends(step)) >> len(words))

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


def _places_before(words: Words) -> dict[str, int]:
    return {word: sum(1 << at for at, w in enumerate(words) if w == word) for word in words}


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

    def in_order(self, words: Words, values: Collection[str] = ()) -> Iterator[Template]:
        """Those that fit, if a slot may hold any words. `values` could be a number or a code."""
        before = _places_before(words)

        def step(part: str, places: int) -> int:
            if part[0] == "{":
                return -(places & -places) << 1  # Every place after the earliest.
            return (places & before.get(part, 0)) << 1

        return (each for each in self._with(words, values) if each.ends(step) >> len(words) & 1)

    def in_any_order(self, words: Words, values: Collection[str]) -> Iterator[Template]:
        """Those that have a way through with no other words."""
        found = self._with(words, values)
        return (
            each for each in found if each.ends(lambda part, _: part[0] == "{" or part in words)
        )

    def _with(self, words: Words, values: Collection[str]) -> Iterable[Template]:
        sets = [self.having.get(word, set()) for word in words if word not in values]
        return (self.all[n] for n in sorted(set.intersection(*sets))) if sets else self.all


class Phrases(Templates):
    """Templates with no slots, any of which will do. `small` words may stand inside one."""

    def __init__(self, texts: Iterable[str], small: Collection[str]) -> None:
        super().__init__(map(Template, texts), {})
        self.fit, self._small = cache(self._fit), small

    def _fit(self, words: Words) -> bool:
        inner = [word for word in words[1:-1] if word not in self._small]
        bare = (words[0], *inner, words[-1]) if len(words) > 2 else words
        return any(any(self.in_order(each)) for each in {words, bare})

    def ends(self, words: Words, start: int) -> Iterator[int]:
        """Where a phrase that begins at this word can end."""
        for end in range(start + 1, min(len(words), start + _LONGEST_PHRASE) + 1):
            if words[end - 1] not in self.having and words[end - 1] not in self._small:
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

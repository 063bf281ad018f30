"""Matches words to a command's templates, and fills its slots."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import intent_from
from voicemind.dialogue.intents import Do
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import Line, Words
from voicemind.language.reader.numbers import read_digits, read_number, read_plural
from voicemind.language.reader.templates import Template, Templates

if TYPE_CHECKING:
    from hassil import SlotList

KINDS = ("number", "digit", "digits", "code", "plural", "figure", "figures")

_LONGEST_VALUE = 20  # Words.
_MOST_KEYWORDS = 8  # Before a name or a path.
_MOST_IN_ANY_ORDER = 8  # Words.
_TEXT = "freetext"  # Stands for one, which could hold anything.
_KEYWORDS = re.compile(r"[\w\s\ufeff,=-]*[\s,:=]")


class Matcher:
    """For one stretch of words. hassil is given, as lists, just the values that are in them."""

    def __init__(self, words: Words, rules: Rules, lexicon: Lexicon, strict: bool = False) -> None:
        """If `strict`, "to" and "for" are no digits, and a whole code is no list of digits."""
        self._words, self._rules, self._lexicon, self._strict = words, rules, lexicon, strict

    def commands(self, templates: Templates, text: str = "") -> Iterator[Do]:
        words = (*self._words, _TEXT) if text else self._words
        if not words:
            return
        for template in templates.in_order(words, {*self._value_words, _TEXT}):
            lists = {kind: self._list(kind, text) for kind in template.kinds}
            slots = template.match(words, lists) if lists else []
            if slots is not None and (command := self._filled(template, slots)):
                yield command

    def commands_in_any_order(self, templates: Templates, spare: list[str]) -> Iterator[Do]:
        for template in templates.in_any_order(
            (*self._words, *spare), {*self._value_words, *spare}
        ):
            found = template.match_in_any_order(self._words, spare, self._values_of)
            yield from filter(None, (self._filled(template, slots) for slots in found))

    def _values_of(self, kind: str) -> Mapping[Words, object]:
        return self._lexicon.lists[kind] if kind in self._lexicon.lists else self._values[kind]

    @cached_property
    def _values(self) -> dict[str, dict[Words, Any]]:
        found: dict[str, dict[Words, Any]] = {kind: {} for kind in KINDS}
        words, is_value = self._words, [self._may_be_in_a_value(word) for word in self._words]
        for start in range(len(words)):
            for end in range(start + 1, min(len(words), start + _LONGEST_VALUE) + 1):
                if not is_value[end - 1]:
                    break
                for kind, value in self._read(words[start:end]):
                    found[kind][words[start:end]] = value
        return found

    @cached_property
    def _value_words(self) -> set[str]:
        return {word for values in self._values.values() for words in values for word in words}

    def _may_be_in_a_value(self, word: str) -> bool:
        lexicon, words = self._lexicon, self._lexicon.words
        if self._strict and word in words["sound_alikes"]:
            return False
        links = (*words["and"], *words["articles"], *words["plural_endings"], *lexicon.scales)
        return word in links or word in lexicon.tables["multiples"] or any(self._read((word,)))

    def _read(self, words: Words) -> list[tuple[str, object]]:
        return _values_in(words, self._rules, self._lexicon, self._strict)

    def _list(self, kind: str, text: str) -> "SlotList":
        from hassil import TextSlotList

        said = set(self._words)
        values = {(_TEXT,): text} if kind == "text" else self._values_of(kind)
        fitting = (
            (" ".join(way), value) for way, value in values.items() if text or said >= {*way}
        )
        return TextSlotList.from_tuples(fitting, allow_template=False)

    def _filled(self, template: Template, found: list[tuple[str, object]]) -> Do | None:
        slots: dict[str, object] = {}
        for name, value in (*template.fixed.items(), *found):
            if value in ("-1", "-2"):  # Counted from the end of the code.
                value = self._rules.length + 1 + int(str(value))
            slots[name] = f"{slots[name]}{value}" if name in slots else value
        slots.pop("_", None)
        try:
            return intent_from(template.name, slots)
        except ValueError:
            return None


@lru_cache(maxsize=2048)  # Each stretch of a line is tried in several ways.
def _values_in(
    words: Words, rules: Rules, lexicon: Lexicon, strict: bool
) -> list[tuple[str, object]]:
    """Each kind of value that just these words can be, and that value."""
    found: list[tuple[str, object]] = []
    if (number := read_number(words, lexicon)) is not None:
        found.append(("number", number))
    code = read_digits(words, rules, rules.length, lexicon)
    if isinstance(code, str) and (len(code) == rules.length or not strict):
        found.append(("code", code))
    if isinstance(digits := read_digits(words, rules, 1, lexicon), str):
        if len(digits) < max(rules.length, 3) or not strict:
            found.append(("digits", digits))
        if len(digits) == 1:
            found.append(("digit", digits))
    if isinstance(figures := read_digits(words, Rules(), 0, lexicon), str):
        found.append(("figures", figures))  # A challenge number is in digits, whatever the game.
        if len(figures) == 1:
            found.append(("figure", figures))
    # A numeral's plural comes as two words.
    is_one_word = len(words) == 1 or (len(words) == 2 and words[0].isdecimal())
    if is_one_word and (digit := read_plural("".join(words), rules, lexicon)):
        found.append(("plural", digit))
    return found


@lru_cache(maxsize=512)
def commands_in(words: Words, templates: Templates, rules: Rules, lexicon: Lexicon) -> list[Do]:
    """What these words and no others fit. Only the manual's phrases need every small word."""
    if templates is lexicon.manual:
        return list(Matcher(words, rules, lexicon).commands(templates))
    if not (bare := _without_small_words(words, lexicon)):
        return []  # "Just" would fit "just a bit".
    matchers = (Matcher(each, rules, lexicon, strict=True) for each in dict.fromkeys((words, bare)))
    return [command for each in matchers for command in each.commands(templates)]


def only_command_in_any_order(words: Words, rules: Rules, lexicon: Lexicon) -> Do | None:
    """None if these words fit more than one, since their order may be what tells them apart."""
    spare = lexicon.words["spare"]
    kept = tuple(word for word in _without_small_words(words, lexicon) if word not in spare)
    if not 0 < len(kept) <= _MOST_IN_ANY_ORDER:
        return None
    matcher = Matcher(kept, rules, lexicon, strict=True)
    found = {*matcher.commands_in_any_order(lexicon.everyday, spare)}
    is_a_question = any(matcher.commands_in_any_order(lexicon.questions, spare))
    return found.pop() if len(found) == 1 and not is_a_question else None


def _without_small_words(words: Words, lexicon: Lexicon) -> Words:
    """ "Definitely not" is "not", but "not definitely" is a doubt, which no template may fit."""
    kept: list[str] = []
    for word in words:
        if word in lexicon.words["emphases"]:
            matters = not set(lexicon.words["negations"]).isdisjoint(kept)
        else:
            matters = word not in lexicon.words["small"]
        kept += [word] * matters
    return tuple(kept)


def commands_with_text(line: Line, rules: Rules, lexicon: Lexicon) -> Iterator[Do]:
    """Those that end in a name or a path. An optional word is the command's before it is theirs."""
    for count in range(min(len(line.words), _MOST_KEYWORDS), 0, -1):
        end = line.ends[count - 1]
        # The "game" of "game-2", or the "to" of "to-do", is part of the name.
        keywords = _KEYWORDS.fullmatch(line.text, 0, end + 1)
        if keywords and (text := line.text[end + 1 :].strip().removeprefix("=").strip()):
            yield from Matcher(line.words[:count], rules, lexicon).commands(
                lexicon.with_free_text, text
            )

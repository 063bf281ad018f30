"""A pack's words and sentences, as the reader needs them. Each part is made when first needed."""

import re
import tomllib
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from voicemind.language.reader.line import Line, Words, plain
from voicemind.language.reader.templates import WORD, Phrases, Template, Templates, parsed, ways

HEARD, TYPED, EVERYDAY, ABOUT, LOOSE = "heard", "typed", "everyday", "about", "loose"
FREE_TEXT = "{text"

_RULE = re.compile(r"<(\w+)>")


class Lexicon:
    """`words.toml` and `sentences.toml` each open with how they are written."""

    def __init__(self, read: Callable[[str], str], spell: Callable[[int, str], list[str]]) -> None:
        """`spell` gives a number in words, in a form of CLDR's."""
        self.read, self._spell = read, spell
        self._phrases: dict[tuple[str, ...], Phrases] = {}
        self._spelled: dict[tuple[int, str], Words] = {}

    @cached_property
    def tables(self) -> dict[str, Any]:
        return tomllib.loads(self.read("words.toml"))

    @cached_property
    def sentences(self) -> dict[str, Any]:
        return tomllib.loads(self.read("sentences.toml"))

    @cached_property
    def words(self) -> dict[str, list[str]]:
        return {name: words.split() for name, words in self.tables["words"].items()}

    def line(self, text: str) -> Line:
        return Line.of(text, self.words["fillers"], self.tables["short_forms"])

    def phrases(self, *path: str) -> Phrases:
        """Those under this name in the table of phrases or, with more names, in another table."""
        if path not in self._phrases:
            found: Any = self.tables["phrases"] if len(path) == 1 else self.tables
            for name in path:
                found = found.get(name, {})
            self._phrases[path] = Phrases(map(self._as_a_line, lines(found or "")))
        return self._phrases[path]

    def spell(self, number: int, form: str = "") -> Words:
        if (number, form) not in self._spelled:
            self._spelled[number, form] = tuple(self._spell(number, form))
        return self._spelled[number, form]

    def plural(self, word: str) -> str:
        return str(self.tables["plurals"].get(word, word + self.words["plural_endings"][0]))

    @cached_property
    def numbers(self) -> dict[Words, int]:
        """Those below a hundred."""
        spelled = {self.spell(number): number for number in range(100)}
        return spelled | {(word,): number for word, number in self.tables["numbers"].items()}

    @cached_property
    def scales(self) -> dict[str, int]:
        return {self.spell(scale)[-1]: scale for scale in (1000, 100)}

    @cached_property
    def letters(self) -> dict[str, str]:
        """What each word stands for in a name that is spelled."""
        digits = {self.spell(digit)[0]: str(digit) for digit in range(10)}
        alphabet = {word: word[0] for word in self.words["alphabet"]}
        letters = {letter: letter for letter in alphabet.values()}
        return {**letters, **alphabet, **digits, **self.tables["letters"]}

    @cached_property
    def lists(self) -> dict[str, dict[Words, str]]:
        """For each list, the value of each way to say one. The plainest way to say it is first."""
        found = {
            name: {
                tuple(map(str, way)): value
                for value, template in values.items()
                for way in ways(parsed(f"({self._as_a_line(template)})").expression)
            }
            for name, values in self.sentences["lists"].items()
        }
        found["nth"] = {self.spell(n, "ordinal"): str(n) for n in range(1, 13)} | found["nth"]
        return found | {"place": found["nth"] | found["place"]}

    def written(self, name: str, *tiers: str) -> Iterator[Template]:
        """A command's templates, with their own spelling."""
        for tier in tiers:
            for text in lines(self.sentences["commands"].get(name, {}).get(tier, "")):
                text, _, fixed = self._expanded(text).partition(" => ")
                yield Template(text, name, dict(pair.split("=") for pair in fixed.split()))

    @cached_property
    def manual(self) -> Templates:
        """The phrases that the manual gives, but for those that end in a name or a path."""
        return self._index(self._as_a_line, (HEARD, TYPED), free_text=False)

    @cached_property
    def with_free_text(self) -> Templates:
        return self._index(self._as_a_line, (TYPED,), free_text=True)

    @cached_property
    def everyday(self) -> Templates:
        """All the others, and the manual's again, with synonyms and without the small words."""
        return self._index(self.loosened, (HEARD, TYPED, EVERYDAY), free_text=False)

    @cached_property
    def questions(self) -> Templates:
        """Those that ask about a command."""
        return self._index(self.loosened, (ABOUT,), free_text=False)

    @cached_property
    def known(self) -> frozenset[str]:
        """Every word that needs no mending."""
        tables = (self.tables["phrases"], *self.tables["replies"].values(), self.tables["words"])
        text = " ".join(text for table in tables for text in table.values())
        numbers = (word for words in self.numbers for word in words)
        symbols = (*self.scales, *self.tables["colours"], *self.tables["multiples"])
        return frozenset(
            (*self.everyday.having, *self.questions.having, *WORD.findall(text), *numbers, *symbols)
        )

    def _index(self, prepare: Callable[[str], str], tiers: Words, free_text: bool) -> Templates:
        found = (each for name in self.sentences["commands"] for each in self.written(name, *tiers))
        wanted = (each for each in found if (FREE_TEXT in each.text) == free_text)
        listed = {name: {*sum(values, ())} for name, values in self.lists.items()}
        return Templates((Template(prepare(t.text), t.name, t.fixed) for t in wanted), listed)

    def _expanded(self, text: str) -> str:
        return _RULE.sub(lambda rule: f"({self._expanded(self.sentences['rules'][rule[1]])})", text)

    def _as_a_line(self, text: str) -> str:
        """With its words in the form that they have in a `Line`."""
        short_forms = self.tables["short_forms"]
        return WORD.sub(lambda word: short_forms.get(plain(word[0]), plain(word[0])), text)

    def loosened(self, text: str) -> str:
        return WORD.sub(lambda word: self._stand_ins.get(word[0], word[0]), self._as_a_line(text))

    @cached_property
    def _stand_ins(self) -> dict[str, str]:
        groups = (group.split() for group in lines(self.tables["synonyms"]))
        synonyms = {word: f"({'|'.join(group)})" for group in groups for word in group}
        return synonyms | {word: f"[{word}]" for word in self.words["small"]}


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]

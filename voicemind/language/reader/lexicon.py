"""A pack's words and sentences, as the reader needs them. Each part is made when first needed."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any

from voicemind.language.reader.line import Line, Words, plain
from voicemind.language.reader.templates import WORD, Phrases, Template, Templates, parsed, ways

HEARD, TYPED, EVERYDAY, ABOUT, LOOSE = "heard", "typed", "everyday", "about", "loose"
FREE_TEXT = "{text"

# Those whose keys are words of a line.
WORD_TABLES = (
    "numbers",
    "colours",
    "multiples",
    "counts",
    "times",
    "plurals",
    "letters",
    "short_forms",
)

SENTENCE_FILES = ("sentences.toml", "journey.toml", "friends.toml")  # Read as one, in this order.
_SHORTEST_LANGUAGE = 5  # Letters. A shorter name, such as "Ewe", is more likely another word.
_RULE = re.compile(r"<(\w+)>")


class Lexicon:
    """`words.toml` and `sentences.toml` each open with how they are written."""

    def __init__(
        self,
        read: Callable[[str], str],
        spell: Callable[[int, str], list[str]],
        languages: Callable[[], tuple[Mapping[str, str], Mapping[str, str]]],
    ) -> None:
        """`spell` gives a number in words, in a form of CLDR's.

        `languages` gives the code for each name of a language: of those that we have, and of all.
        """
        self.read, self._spell, self._languages = read, spell, languages
        self._phrases: dict[tuple[str, ...], Phrases] = {}
        self._spelled: dict[tuple[int, str], Words] = {}
        # The templates use each word many times.
        self._written_out, self._loosened_word = cache(self._write_out), cache(self._loosen)

    @cached_property
    def written_tables(self) -> dict[str, Any]:
        return tomllib.loads(self.read("words.toml"))

    @cached_property
    def tables(self) -> dict[str, Any]:
        """With each single word in the form that it has in a `Line`."""
        tables = dict(self.written_tables)
        for name in WORD_TABLES:
            tables[name] = {self.plain(word): value for word, value in tables[name].items()}
        for name in ("words", "short_forms"):
            tables[name] = {key: self.plain(words) for key, words in tables[name].items()}
        return tables

    def plain(self, text: str) -> str:
        """Without accents, whether they were left out or written in another way, as "ue"."""
        text = plain(text)
        for written, meant in self.written_tables["respellings"].items():
            text = text.replace(written, meant)
        return text

    def as_written(self, words: Words) -> str:
        """Words of a list or a table with their accents again, to be said or shown."""
        return " ".join(self._spellings.get(word, word) for word in words)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        tables, lists = self.written_tables, self.sentences["lists"].values()
        texts = (
            *(*tables["colours"], *tables["letters"], tables["words"]["alphabet"]),
            *(word for digit in range(10) for word in self.spell(digit)),
            *(word for words in self._ordinals for word in words),
            *(text for values in lists for text in values.values()),
            *self._languages()[0],
        )
        words = (word for word in WORD.findall(" ".join(texts).lower()) if "'" not in word)
        return {self.plain(word): word for word in reversed([*words])}

    @cached_property
    def sentences(self) -> dict[str, Any]:
        return tomllib.loads("\n".join(map(self.read, SENTENCE_FILES)))

    @cached_property
    def words(self) -> dict[str, list[str]]:
        return {name: words.split() for name, words in self.tables["words"].items()}

    @cached_property
    def conditions(self) -> frozenset[str]:
        """Words that may undo or alter a request."""
        names = ("conditions", "inner_refusals", "inner_doubts")
        return frozenset(word for name in names for word in self.words[name])

    @cached_property
    def breaks(self) -> frozenset[str]:
        """The last word of each phrase that breaks off a spoken code."""
        phrases = filter(None, self.tables["listening"]["breaks"].split(", "))
        return frozenset(self.line(phrase).words[-1] for phrase in phrases)

    def line(self, text: str) -> Line:
        return Line.of(text, self.words["fillers"], self.tables["short_forms"], self.plain)

    def says_please(self, text: str) -> bool:
        """It reads the text anew, since "please" is a filler."""
        words = Line.of(text, (), self.tables["short_forms"], self.plain).words
        return any(any(self.phrases("pleas").ends(words, at)) for at in range(len(words)))

    def is_about_the_game(self, line: Line) -> bool:
        endings = ("", *self.words["plural_endings"])
        singulars = {word.removesuffix(ending) for word in line.words for ending in endings}
        return not singulars.isdisjoint(self.words["about_the_game"])

    def phrases(self, *path: str) -> Phrases:
        """Those under this name in the table of phrases or, with more names, in another table."""
        if path not in self._phrases:
            found: Any = self.tables["phrases"] if len(path) == 1 else self.tables
            for name in path:
                found = found.get(name, {})
            small = {*self.words["small"]} - {*self.words["emphases"]}
            self._phrases[path] = Phrases(map(self._as_a_line, lines(found or "")), small)
        return self._phrases[path]

    def spell(self, number: int, form: str = "") -> Words:
        if (number, form) not in self._spelled:
            self._spelled[number, form] = tuple(self._spell(number, form))
        return self._spelled[number, form]

    def plural(self, word: str) -> str:
        ending = "".join(self.written_tables["words"]["plural_endings"].split()[:1])
        return str(self.tables["plurals"].get(self.plain(word), word + ending))

    @cached_property
    def singulars(self) -> dict[str, str]:
        return {self.plain(plural): word for word, plural in self.tables["plurals"].items()}

    def _in_every_form(self, numbers: range) -> dict[Words, int]:
        forms = ("", *self.written_tables["words"]["number_forms"].split())
        return {self._plainly(number, form): number for form in forms for number in numbers}

    def _plainly(self, number: int, form: str = "") -> Words:
        return tuple(map(self.plain, self.spell(number, form)))

    @cached_property
    def numbers(self) -> dict[Words, int]:
        """Those below a hundred."""
        others = {tuple(words.split()): number for words, number in self.tables["numbers"].items()}
        return self._in_every_form(range(100)) | others

    @cached_property
    def hundreds(self) -> dict[str, int]:
        """Those that are one word, such as "quinientos", and the "ciento" that starts 101."""
        spelled = self._in_every_form(range(100, 1000, 100))
        if len(self.spell(100)) == 1 < len(self.spell(101)):
            spelled[self._plainly(101)[:1]] = 100
        return {words[0]: number for words, number in spelled.items() if len(words) == 1}

    @cached_property
    def scales(self) -> dict[str, int]:
        """The words for thousand and hundred: what is left of 3,000 and 300 without the three."""
        three, thrice = self._plainly(3)[0], {n: "".join(self._plainly(3 * n)) for n in (1000, 100)}
        return {word.removeprefix(three): n for n, word in thrice.items() if word.startswith(three)}

    @cached_property
    def _ordinals(self) -> dict[Words, str]:
        forms = self.written_tables["words"]["ordinal_forms"].split()
        return {self.spell(n, form): str(n) for form in forms for n in range(1, 13)}

    @cached_property
    def letters(self) -> dict[str, str]:
        """What each word stands for in a name that is spelled."""
        digits = {self._plainly(digit)[0]: str(digit) for digit in range(10)}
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
        ordinals = {tuple(map(self.plain, words)): n for words, n in self._ordinals.items()}
        found["nth"] = ordinals | found["nth"]
        ours, every = self._languages()
        found["language"] = {self.line(name).words: code for name, code in ours.items()}
        found["any_language"] = {
            (self.plain(name),): code
            for name, code in every.items()
            if name.isalpha() and len(name) >= _SHORTEST_LANGUAGE
        } | found["language"]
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
        symbols = (
            *self.scales,
            *self.hundreds,
            *self.singulars,
            *self.tables["colours"],
            *self.tables["multiples"],
        )
        return frozenset(
            (
                *self.everyday.having,
                *self.questions.having,
                *WORD.findall(self.plain(text)),
                *numbers,
                *symbols,
            )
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
        return WORD.sub(lambda word: self._written_out(word[0]), text)

    def _write_out(self, word: str) -> str:
        return str(self.tables["short_forms"].get(bare := self.plain(word), bare))

    def loosened(self, text: str) -> str:
        return WORD.sub(lambda word: self._loosened_word(word[0]), text)

    def _loosen(self, word: str) -> str:
        if word.startswith("'"):  # A word in quotes has no synonyms, and is never left out.
            return self._written_out(word)
        return WORD.sub(lambda each: self._stand_ins.get(each[0], each[0]), self._written_out(word))

    @cached_property
    def synonyms(self) -> list[list[str]]:
        return [group.split() for group in lines(self.plain(self.tables["synonyms"]))]

    @cached_property
    def _stand_ins(self) -> dict[str, str]:
        synonyms = {word: f"({'|'.join(group)})" for group in self.synonyms for word in group}
        return synonyms | {word: f"[{word}]" for word in self.words["small"]}


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]

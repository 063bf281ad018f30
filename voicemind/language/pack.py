"""A language's words. `packs/en/common.ftl` opens with how its messages are written."""

import re
import tomllib
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Pattern
from fluent.syntax.ast import Junk, Resource

from voicemind.language.messages import SLOT, Message, entries
from voicemind.language.utterance import Cue, FreeText, Number, Part, Sound, Utterance, Words

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

    from voicemind.language.reader.lexicon import Lexicon

SPOKEN_FILES = (
    *("common.ftl", "play.ftl", "board.ftl", "coach.ftl", "games.ftl", "saves.ftl", "help.ftl"),
    *("settings.ftl", "voice.ftl", "faults.ftl", "spelling.ftl", "commands.ftl", "menus.ftl"),
    *("journey.ftl", "guide.ftl", "progress.ftl", "friends.ftl"),
)
FILES = (*SPOKEN_FILES, "page.ftl")
ABOUT_FILE = "pack.toml"

Value = Utterance | Part | int | str | Enum | list["Value"] | None
ListStyle = Literal["standard", "or"]


class PackError(Exception):
    """A message is missing or broken."""


class Pack:
    """`read` gives the text of one of the pack's files. Each part is parsed when first needed."""

    def __init__(
        self, code: str, read: Callable[[str], str], others: Callable[[], Mapping[str, str]] = dict
    ) -> None:
        """`others` gives the own name of each language that we have, by its code."""
        self.code, self.others = code, others
        self.broken_at: tuple[str, int] | None = None  # The file and line of its first fault.
        self.locale = code  # Whose numbers and months it takes from CLDR.
        self.read = read
        self._parsed: dict[str, Message] = {}

    @cached_property
    def sources(self) -> dict[str, str]:
        return dict(entry for file in FILES for entry in entries(self.read(file)))

    @cached_property
    def about(self) -> dict[str, str]:
        return tomllib.loads(self.read(ABOUT_FILE))

    def __contains__(self, name: str) -> bool:
        return name in self.sources

    def message(self, name: str) -> Message:
        """Its arguments and references include those of the messages that it refers to."""
        if name not in self._parsed:
            if name not in self:
                raise PackError(f"the {self.code} pack has no message {name}")
            message = Message(self.sources[name])
            if isinstance(message.entry, Junk):
                raise PackError(f"the {self.code} pack's message {name} is broken")
            self._parsed[name] = message
            self._bundle.add_resource(Resource([message.entry]))
            for other in map(self.message, list(message.references)):
                message.printed |= other.printed
                message.selectors |= other.selectors
                message.references |= other.references
        return self._parsed[name]

    def words(self, name: str, /, **arguments: Value) -> Utterance:
        """A message with its cue and its printed form, or one attribute: "command-hint.help"."""
        name, _, attribute = name.partition(".")
        keys = {key: selector(arguments[key]) for key in self.message(name).selectors}
        message = self._bundle.get_message(name)

        def filled(pattern: Pattern | None) -> tuple[Part, ...]:
            text, errors = self._bundle.format_pattern(pattern, keys) if pattern else ("", [])
            if errors:
                raise PackError(f"{name} in the {self.code} pack: {errors[0]}")
            return self._filled(" ".join(str(text).split()), arguments)

        if attribute:
            return Utterance(filled(message.attributes[attribute]), language=self.code)
        cue = (Sound(Cue(part.text)) for part in filled(message.attributes.get("cue")))
        printed = Utterance(filled(message.attributes.get("printed"))).text
        return Utterance((*cue, *filled(message.value)), printed or None, self.code)

    def text(self, name: str, /, **arguments: Value) -> str:
        return self.words(name, **arguments).text

    def number_words(self, number: Number) -> list[str]:
        """A number as it is said: 1,296 is one, thousand, two, hundred, ninety, six."""
        if number.value < len(self.small_numbers) and not number.form:
            return [self.small_numbers[number.value]]
        rules = [f"spellout-{number.form if number.form in self.number_forms else 'numbering'}"]
        spelled = self._speller.format_number(number.value, ruleset_names=rules).text
        return re.split("[ -]", spelled.replace("\N{SOFT HYPHEN}", ""))

    @cached_property
    def number_forms(self) -> list[str]:
        names = (name for name in self._speller.rulesets if name.startswith("spellout-"))
        return [name.removeprefix("spellout-") for name in names]

    def listed(
        self, values: list[Value], style: ListStyle = "standard", last: str = ""
    ) -> tuple[Part, ...]:
        """`last` stands before the last item, in place of CLDR's word. CLDR has no "nor"."""
        items = {str(index): item for index, item in enumerate(values)}
        slots = [SLOT + key + SLOT for key in items]
        if last and len(slots) > 1:
            return self._filled(f"{', '.join(slots[:-1])} {last} {slots[-1]}", items)
        return self._filled(format_list(slots, style, self.text("list-locale")), items)

    def month(self, number: int) -> Words:
        from babel.dates import get_month_names  # It looks the time zone up, which slows the start.

        return Words(get_month_names(locale=self.locale)[number])

    @cached_property
    def small_numbers(self) -> list[str]:
        """Those that are printed as words. Having them here spares the start from loading CLDR."""
        return self.text("small-numbers").split()

    @cached_property
    def lexicon(self) -> "Lexicon":
        """What a player can say."""
        from voicemind.language.reader.lexicon import Lexicon

        return Lexicon(
            self.read, lambda n, form: self.number_words(Number(n, "", form)), self._languages
        )

    def _languages(self) -> tuple[dict[str, str], dict[str, str]]:
        """The code for each name, in this language or in itself: of those we have, and of all."""
        called, ours = Locale.parse(self.locale).languages, self.others()
        names = {name: code for code, name in ours.items()}
        names |= {called[code]: code for code in ours if code in called}
        return names, {name: code for code, name in called.items() if len(code) == 2}

    @cached_property
    def _speller(self) -> "RbnfEngine":
        from unicode_rbnf import RbnfEngine

        return RbnfEngine.for_language(self.locale)

    @cached_property
    def _bundle(self) -> FluentBundle:
        return FluentBundle([self.code], use_isolating=False)

    def _filled(self, text: str, arguments: Mapping[str, Value]) -> tuple[Part, ...]:
        parts: list[Part] = []
        for index, piece in enumerate(text.split(SLOT)):
            if index % 2:
                name, *function = piece.split(maxsplit=2)
                parts += self.parts(arguments[name], *function)
            elif piece:
                parts.append(Words(piece))
        return tuple(parts)

    def parts(self, value: Value, function: str = "", form: str = "") -> tuple[Part, ...]:
        """A value as it is printed, plainly or by one of the functions that a message may call."""
        match value:
            case None:
                return ()
            case Utterance():
                return value.parts
            case Enum():
                return self.words(name_of(value)).parts
            case str():
                return (FreeText(value),)
            case int() if function == "FIGURES" or value >= len(self.small_numbers):
                return (Number(value, format_decimal(value, locale=self.locale), form),)
            case int():
                return (Number(value, " ".join(self.number_words(Number(value, "", form))), form),)
            case list():
                return self.listed(value, "or" if function == "OR" else "standard", form)
        return (value,)


def name_of(thing: Enum | type) -> str:
    """Its message: `topic-rows` for `Topic.ROWS`, and `review-row-read` for `review.RowRead`.

    Every feature calls its plain events `Notice`, so those go by their module too.
    """
    kind = type(thing) if isinstance(thing, Enum) else thing
    module = kind.__module__.rpartition(".")[2]
    if isinstance(thing, Enum):
        return dashed(f"{module if kind.__name__ == 'Notice' else kind.__name__}_{thing.name}")
    return dashed(f"{module}_{kind.__name__}")


def dashed(name: str) -> str:
    return re.sub("_|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-", name).lower()


def selector(value: Value) -> str | int:
    """What a message's variants are matched against."""
    match value:
        case bool():
            return "yes" if value else "no"
        case Enum():
            return dashed(value.name)
        case int() | str():
            return value
        case list():
            return len(value)
    return "some" if value and value.text else "none"

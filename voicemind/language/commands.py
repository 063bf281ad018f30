"""Joins each declared command to its phrases."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from voicemind.core.rules import PRESETS
from voicemind.dialogue import command_table
from voicemind.dialogue.intents import Do
from voicemind.dialogue.situation import Situation
from voicemind.language.patterns import Slot, expand, parse
from voicemind.language.phrases import PHRASES
from voicemind.language.slots import CODE, example_value, spoken_forms
from voicemind.settings import setting_named

# A phrase's slot, and the names that a command may have for it.
_NAMES = {
    "nth": ("position",),
    "other_nth": ("other_position",),
    "third_nth": ("third_position",),
    "well": ("well_placed",),
    "plural": ("digit",),
    "digit": ("digits",),
    "digits": ("other_digit",),
    "small": ("length", "symbols", "number", "which"),
    "number": ("attempts", "which"),
    **dict.fromkeys(("rate", "figure", "figures"), ("number",)),
    "text": ("which",),
}


@dataclass(frozen=True)
class Command:
    name: str
    phrases: tuple[str, ...]
    typed: tuple[str, ...]

    def intent(self, **slots: object) -> Do:
        declared = command_table.COMMANDS[self.name].slots
        if self.name == "set" and slots:
            return _set(str(slots["text"]))
        if self.name in ("length", "symbols"):
            return Do(self.name, **{self.name: slots["small"]})
        names = {s: next(n for n in (s, *_NAMES.get(s, ())) if n in declared) for s in slots}
        return Do(self.name, **{names[slot]: value for slot, value in slots.items()})

    @cached_property
    def example(self) -> Do:
        slots = (part.name for part in expand(parse(self.phrases[0]))[0] if isinstance(part, Slot))
        return self.intent(**{name: example_value(name) for name in slots})


def _set(text: str) -> Do:
    line = text.replace("=", " ", 1)
    for words in (2, 1):  # The longer name first: "clock stretch 3" is not "clock".
        parts = line.split(maxsplit=words)
        if setting := setting_named(" ".join(parts[:words])):
            return Do("set", setting=setting, value="".join(parts[words:]).removeprefix("to "))
    return Do("set", unknown=line.strip() or "?")


COMMANDS = tuple(Command(name, *phrases) for name, phrases in PHRASES.items())
BY_NAME = {command.name: command for command in COMMANDS}
# The words that may come before a code.
CARRIERS = ("guess", "try", "enter", "(my guess|the code|it) is", "it's", "how about", "i'll try")


@lru_cache(maxsize=16)
def applicable(situation: Situation) -> tuple[Command, ...]:
    names = [command.name for command in command_table.applicable(situation)]
    menu = [name for name in names if name.startswith("menu_")]
    return (
        *map(BY_NAME.__getitem__, menu),
        *(c for c in COMMANDS if c.name in set(names) - set(menu)),
    )


def spoken_words() -> set[str]:
    """Every word of every spoken command, so that the game can ask "did you say" with it."""
    phrases = (phrase for command in COMMANDS for phrase in command.phrases)
    parts = {part for phrase in phrases for way in expand(parse(phrase)) for part in way}
    slots = (part.name for part in parts if isinstance(part, Slot) and part.name != CODE)
    forms = (form for name in slots for form in spoken_forms(name, PRESETS["colours"]))
    return {part for part in parts if isinstance(part, str)} | set(" ".join(forms).split())

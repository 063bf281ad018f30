"""A command in the game's own words, from the first of its templates that has the right slots."""

from collections.abc import Hashable

from voicemind.core.rules import Notation, Rules
from voicemind.dialogue.intents import About, Do, Guess, Intent, Several
from voicemind.language.reader.lexicon import HEARD, TYPED, Lexicon
from voicemind.language.reader.templates import Slot, parsed, ways


def phrase_of(intent: Intent, rules: Rules, lexicon: Lexicon) -> str:
    """Empty, if there is none."""
    match intent:
        case Guess(code):
            return _symbols(code, rules, lexicon)
        case About(command):
            return phrase_of(command, rules, lexicon)
        case Several(commands):
            return f" {lexicon.written_tables['words']['and'].split()[0]} ".join(
                phrase_of(c, rules, lexicon) for c in commands
            )
        case Do(name, slots):
            templates = lexicon.written(name, HEARD, TYPED)
            every = (way for each in templates for way in ways(parsed(each.text).expression))
            for way in every:
                if sorted(part.name for part in way if isinstance(part, Slot)) == [*dict(slots)]:
                    return " ".join(_filled(way, intent, rules, lexicon))
    return ""


def _filled(way: tuple[str | Slot, ...], command: Do, rules: Rules, lexicon: Lexicon) -> list[str]:
    """A number takes the gender of the word that it counts, which is singular after a one."""
    words: list[str] = []
    count: tuple[int, int] | None = None  # The latest number's place among the words, and value.
    for part in way:
        if isinstance(part, Slot):
            value = command.get(part.name)
            count = (len(words), value) if part.kind == "number" and type(value) is int else None
            words.append(_said(part, value, rules, lexicon))
        elif count and (agreement := lexicon.written_tables["counted"].get(part)):
            (at, number), (form, _, singular) = count, agreement.partition(" ")
            words[at] = " ".join(lexicon.spell(number, form))
            words.append(singular if singular and number == 1 else part)
        else:
            words.append(part)
    return words


def _said(slot: Slot, value: Hashable, rules: Rules, lexicon: Lexicon) -> str:
    if slot.kind in lexicon.lists:
        named = (
            way
            for way, meant in lexicon.lists[slot.kind].items()
            if meant == str(getattr(value, "value", value))
        )
        return lexicon.as_written(next(named, (str(value),)))
    if slot.kind == "number" and isinstance(value, int):
        return " ".join(lexicon.spell(value))
    if slot.kind in ("text", "number"):
        return str(value)
    symbols = _symbols(str(value), Rules() if slot.kind == "figures" else rules, lexicon)
    return lexicon.plural(symbols) if slot.kind == "plural" else symbols


def _symbols(digits: str, rules: Rules, lexicon: Lexicon) -> str:
    names = {digit: " ".join(lexicon.spell(digit)) for digit in range(10)}
    if rules.notation is Notation.COLOURS:
        names |= {
            digit: name for name, digit in reversed(lexicon.written_tables["colours"].items())
        }
    return " ".join(names[int(digit)] for digit in digits)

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
                    return " ".join(
                        _said(part, intent.get(part.name), rules, lexicon)
                        if isinstance(part, Slot)
                        else part
                        for part in way
                    )
    return ""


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

"""Makes sentences at random from a pack's templates, to train the classifier and to test them."""

from random import Random
from typing import NamedTuple

from hassil import Alternative, Expression, Group, ListReference, TextChunk

from voicemind.core.rules import Rules
from voicemind.dialogue.commands import Command
from voicemind.dialogue.intents import Intent
from voicemind.dialogue.situation import Situation
from voicemind.hearing.meanings import listened_for
from voicemind.language.pack import dashed
from voicemind.language.reader.lexicon import HEARD, Lexicon
from voicemind.language.reader.templates import Slot, parsed, ways
from voicemind.language.reader.values import commands_in
from voicemind.language.understand import understand
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE


def example(command: Command, language: str = SOURCE_LANGUAGE) -> Intent:
    """What the phrase that stands for it in help means."""
    pack = load(language)
    lexicon = pack.lexicon
    line = lexicon.line(pack.text(dashed(f"command-{command.name}")))
    found = commands_in(line.words, lexicon.manual, Rules(), lexicon)
    own = (each for each in found if each.name == command.name)
    return next(own, None) or understand(line.text, Situation(Rules()), pack)[0]


def manual_ways(
    command: Command, *tiers: str, language: str = SOURCE_LANGUAGE
) -> list[list[tuple[str | Slot, ...]]]:
    """Every way through each of its templates in the manual. The plainest is first."""
    lexicon = load(language).lexicon
    found = [ways(parsed(each.text).expression) for each in lexicon.written(command.name, *tiers)]
    if command.name == "learn_word" and HEARD in tiers:
        found.append([(words, Slot("word", "word")) for words in listened_for("learn", lexicon)])
    return found


class Sample(NamedTuple):
    text: str
    values: dict[str, Slot]  # Each number in it, in figures, and the slot that it stands in.
    named: dict[str, str]  # The value of each slot that comes from one of the pack's lists.


def sample(template: str, lexicon: Lexicon, random: Random) -> Sample:
    """No two of its numbers are the same, so each can be traced to its slot."""
    values: dict[str, Slot] = {}
    named: dict[str, str] = {}
    unused = [str(digit) for digit in (*random.sample(range(2, 5), 3), 1, 5, 6, 7)]

    def say(part: Expression) -> str:
        match part:
            case Alternative(items):
                return say(random.choice(items))
            case Group(items):
                return "".join(map(say, items))
            case ListReference(kind):
                return value(Slot(kind, part.slot_name))
        assert isinstance(part, TextChunk)
        return part.original_text

    def value(slot: Slot) -> str:
        if slot.kind in lexicon.lists and (slot.kind not in ("nth", "place") or not unused):
            way, named[slot.name] = random.choice(list(lexicon.lists[slot.kind].items()))
            return " ".join(way)
        is_code = slot.kind in ("code", "figures")
        number = "".join(random.choices("1234567", k=4)) if is_code else unused.pop(0)
        values[number] = slot
        if slot.kind in ("nth", "place"):
            return " ".join(next(way for way, n in lexicon.lists["nth"].items() if n == number))
        return lexicon.plural(lexicon.spell(int(number))[0]) if slot.kind == "plural" else number

    return Sample(" ".join(say(parsed(f"({template})").expression).split()), values, named)

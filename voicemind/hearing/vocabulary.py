"""All that can be said in a situation, as an automaton of words for a recogniser to follow.

It is built from the rules, the commands and the pack. Illegal codes are in it too, since a
recogniser that could not hear a nine would report a five.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from hassil import Alternative, Expression, Group, ListReference, TextChunk

from voicemind.core.rules import LENGTHS, PRESETS, Notation, Rules
from voicemind.dialogue.command_table import COMMANDS, applicable
from voicemind.dialogue.commands import Command, Topic
from voicemind.dialogue.features.voice.teaching import teachable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.slots import slot_in
from voicemind.hearing.automaton import Automaton, AutomatonBuilder
from voicemind.hearing.priors import COMMAND_COST, length_cost
from voicemind.language.pack import dashed
from voicemind.language.reader.lexicon import HEARD
from voicemind.language.reader.templates import Slot, parsed
from voicemind.packs import load

_LETTERS_AT_ONCE = 12
_EXTRA_DIGITS = 2


def listened_for(name: str) -> tuple[str, ...]:
    return tuple(load().lexicon.tables["listening"][name].split(", "))


def spelled(numbers: Iterable[int]) -> tuple[str, ...]:
    return tuple(" ".join(load().lexicon.spell(number)) for number in numbers)


def colours() -> tuple[str, ...]:
    return tuple(load().lexicon.tables["colours"])[: PRESETS["colours"].symbols]


def digit_words() -> tuple[str, ...]:
    return (*spelled(range(10)), *listened_for("zeros"))


@lru_cache(maxsize=16)
def vocabulary(situation: Situation) -> Automaton:
    builder, rules, lexicon = AutomatonBuilder(), situation.rules, load().lexicon
    openers = () if situation.stage is Stage.ASLEEP else listened_for("openers")
    opening = builder.join(builder.start, ("", *openers))
    for command in applicable(situation):
        templates = (parsed(each.text).expression for each in lexicon.written(command.name, HEARD))
        ends = [_add(builder, opening, each, rules, command) for each in templates]
        if command.name == "learn_word":
            ends.append(builder.join(builder.join(opening, listened_for("learn")), _teachable()))
        for end in ends:
            builder.end(builder.join(end, ("", listened_for("closings")[0])), COMMAND_COST)
    if situation.takes_code:
        start = builder.join(opening, ("", *listened_for("breaks") * situation.asking))
        carriers = parsed(f"({lexicon.tables['phrases']['carriers']})").expression
        builder.join(_add(builder, opening, carriers, rules, COMMANDS["guess"]), ("",), start)
        _add_guesses(builder, start, situation)
    if situation.stage is Stage.SPELLING:
        end = builder.start
        for _ in range(_LETTERS_AT_ONCE):
            end = builder.join(end, lexicon.letters)
            builder.end(end, COMMAND_COST)
    return builder.finished()


def is_opening(text: str, situation: Situation) -> bool:
    """Whether these words, such as "could it be", start a phrase and wait for the rest."""
    automaton, words = vocabulary(situation), text.split()
    state = automaton.after(words)
    return bool(words) and state is not None and state not in automaton.ends


def spoken_words() -> set[str]:
    """Every word of every spoken command, so that the game can ask "did you say" with it."""
    builder, lexicon = AutomatonBuilder(), load().lexicon
    for command in COMMANDS.values():
        for each in lexicon.written(command.name, HEARD):
            expression = parsed(each.text).expression
            builder.end(_add(builder, builder.start, expression, PRESETS["colours"], command), 0)
    return builder.finished().words | {*" ".join(listened_for("learn")).split()}


def spoken_forms(slot: Slot, command: Command, rules: Rules) -> list[str]:
    """Each way to say a slot's values. Not for a code, which has too many."""
    lexicon = load().lexicon
    singles = [*colours() * (rules.notation is Notation.COLOURS), *spelled(range(10))]
    match slot.kind:
        case "number":
            is_row = slot.name.endswith("row")
            heard = slot_in(command.slots[slot.name]).heard
            return [*spelled(range(1, max(rules.attempts, 10) + 1) if is_row else heard)]
        case "plural":
            return [lexicon.plural(single) for single in singles]
        case "word":
            return _teachable()
        case "figure":
            return [*digit_words()]
        case "digits":
            both = f" {lexicon.words['and'][0]} ".join
            return [*singles, *(both((a, b)) for a in singles for b in singles if a != b)]
        case "digit":
            return [*singles, *listened_for("zeros")]
    values = lexicon.lists[slot.kind].items()
    beyond = {str(n) for n in range(LENGTHS[-1] + 1, 100)} if slot.kind == "place" else ()
    return [" ".join(way) for way, value in values if way[0].isalpha() and value not in beyond]


@cache
def _teachable() -> list[str]:
    """A command is in the words that help gives for it."""
    commands = (dashed(f"command-{name}") for topic in Topic for name in teachable(topic))
    return [*colours(), *spelled(range(10)), *(load().text(name).lower() for name in commands)]


def _add(
    builder: AutomatonBuilder, state: int, part: Expression, rules: Rules, command: Command
) -> int:
    """Add a part of a template after this state. Returns the state at which it ends."""
    match part:
        case Alternative(items):
            end = builder.state()
            for item in items:
                builder.join(_add(builder, state, item, rules, command), ("",), end)
            return end
        case Group(items):
            for item in items:
                state = _add(builder, state, item, rules, command)
            return state
        case ListReference("code"):
            return _add_codes(builder, state, rules, rules.length)[rules.length]
        case ListReference(kind):
            return builder.join(state, spoken_forms(Slot(kind, part.slot_name), command, rules))
    assert isinstance(part, TextChunk)
    return builder.join(state, (part.original_text,))


def _add_guesses(builder: AutomatonBuilder, start: int, situation: Situation) -> None:
    """Codes, and the words that follow them. Any that was left out would be heard as a digit."""
    rules, broken = situation.rules, builder.state()
    for length, end in _add_codes(builder, start, rules, rules.length + _EXTRA_DIGITS).items():
        closed = builder.join(end, ("", *listened_for("closings")))
        builder.end(closed, length_cost(length, situation))
        if length <= rules.length:
            builder.join(end, listened_for("breaks"), broken)
    builder.end(broken, COMMAND_COST)
    again = _add_codes(builder, broken, rules, rules.length)
    for length in (1, rules.length):  # The last digit anew, or the whole code.
        builder.end(again[length], COMMAND_COST)


def _add_codes(builder: AutomatonBuilder, start: int, rules: Rules, longest: int) -> dict[int, int]:
    """Add codes of every length up to `longest`. Returns the state at which each length ends."""
    after, lexicon = [start, *(builder.state() for _ in range(longest))], load().lexicon
    symbols = (*colours() * (rules.notation is Notation.COLOURS), *digit_words())
    groups: list[tuple[int, tuple[str, ...]]] = [(1, (*symbols, *listened_for("digits")))]
    groups += [
        (lexicon.tables["multiples"][word], tuple(f"{word} {symbol}" for symbol in symbols))
        for word in listened_for("multiples")
    ]
    if rules.notation is not Notation.COLOURS:
        groups.append((2, spelled(range(10, 100))))
        for length in {3, 4} & set(range(longest + 1)):
            end = _add_round_number(builder, start, length)
            joined = builder.join(end, ("", lexicon.words["and"][0]))
            builder.join(joined, spelled(range(1, 100)), after[length])
            builder.join(end, ("",), after[length])
    for length, phrases in groups:
        for source, target in zip(after, after[length:], strict=False):
            builder.join(source, phrases, target)
    return dict(enumerate(after[1:], 1))


def _add_round_number(builder: AutomatonBuilder, start: int, length: int) -> int:
    hundreds = spelled(range(100, 1000, 100))
    if length == 3:
        return builder.join(start, hundreds)
    end = builder.join(builder.join(start, spelled(range(1000, 10_000, 1000))), ("", *hundreds))
    pairs = builder.join(start, spelled(range(10, 100)))
    return builder.join(pairs, hundreds[0].split()[-1:], end)

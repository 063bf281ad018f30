"""All that can be said in a situation, as an automaton of words for a recogniser to follow.

It is built from the rules, the commands and the pack. Illegal codes are in it too, since a
recogniser that could not hear a nine would report a five.
"""

from collections.abc import Iterable
from functools import lru_cache

from hassil import Alternative, Expression, Group, ListReference, TextChunk

from voicemind.core.rules import LENGTHS, PRESETS, Notation, Rules
from voicemind.dialogue.command_table import COMMANDS, applicable
from voicemind.dialogue.commands import Command, Topic
from voicemind.dialogue.features.voice.teaching import teachable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.slots import slot_in
from voicemind.hearing.automaton import Automaton, AutomatonBuilder
from voicemind.hearing.engine import Grammar
from voicemind.hearing.meanings import listened_for
from voicemind.hearing.priors import COMMAND_COST, length_cost
from voicemind.language.pack import Pack, dashed
from voicemind.language.reader.lexicon import HEARD
from voicemind.language.reader.templates import Slot, parsed
from voicemind.packs import load

_LETTERS_AT_ONCE = 12
_EXTRA_DIGITS = 2
_NUMERALS = range(20)  # From there on, "20" and "3" could be taken for 203.


@lru_cache(maxsize=16)
def grammar(situation: Situation) -> Grammar:
    words = Vocabulary(load(situation.language), situation.rules)
    listening = words.pack.lexicon.tables["listening"]
    spellings = {word: tuple(others.split()) for word, others in listening["spellings"].items()}
    numbers = (
        *zip(words.spelled(_NUMERALS), _NUMERALS, strict=True),
        *((word, 0) for word in words.listed("zeros")),
    )
    for word, number in numbers:
        spellings[word] = (*spellings.get(word, ()), str(number))
    prompts, in_colours = listening["prompts"], situation.rules.notation is Notation.COLOURS
    kind = "colours" if in_colours else "digits"
    symbols = words.colours if in_colours else words.spelled(range(10))
    fillers = words.listed("openers")[0], words.listed("closings")[0]
    return Grammar(
        words.automaton(situation),
        situation.language,
        spellings,
        frozenset((*words.digits, *words.colours, *fillers)),
        example=prompts[kind],
        listed=prompts.get(f"{kind}_trimmed", ", ".join(symbols) + "."),
        tuning=listening.get("whisper_tuning", ""),
    )


def vocabulary(situation: Situation) -> Automaton:
    return grammar(situation).automaton


def is_opening(text: str, situation: Situation) -> bool:
    """Whether these words, such as "could it be", start a phrase and wait for the rest."""
    automaton, words = vocabulary(situation), text.split()
    state = automaton.after(words)
    return bool(words) and state is not None and state not in automaton.ends


class Vocabulary:
    """A pack's spoken words, under some rules. It builds one automaton."""

    def __init__(self, pack: Pack, rules: Rules = PRESETS["colours"]) -> None:
        self.pack, self._lexicon, self._rules = pack, pack.lexicon, rules
        self._builder = AutomatonBuilder()
        self.colours = tuple(self._lexicon.written_tables["colours"])[: PRESETS["colours"].symbols]
        self.digits = (*self.spelled(range(10)), *self.listed("zeros"))
        self._colours_in_play = self.colours * (rules.notation is Notation.COLOURS)

    def listed(self, name: str) -> tuple[str, ...]:
        return listened_for(name, self._lexicon)

    def spelled(self, numbers: Iterable[int]) -> tuple[str, ...]:
        return tuple(" ".join(self._lexicon.spell(number)) for number in numbers)

    def automaton(self, situation: Situation) -> Automaton:
        builder = self._builder
        openers = () if situation.stage is Stage.ASLEEP else self.listed("openers")
        opening = builder.join(builder.start, ("", *openers))
        for command in applicable(situation):
            self._add_command(opening, command)
        if situation.takes_code:
            start = builder.join(opening, ("", *self.listed("breaks") * situation.asking))
            carriers = parsed(f"({self._lexicon.tables['phrases']['carriers']})").expression
            builder.join(self._add(opening, carriers, COMMANDS["guess"]), ("",), start)
            self._add_guesses(start, situation)
        if situation.stage is Stage.SPELLING:
            end = builder.start
            letters = [self._lexicon.as_written((each,)) for each in self._lexicon.letters]
            for _ in range(_LETTERS_AT_ONCE):
                end = builder.join(end, letters)
                builder.end(end, COMMAND_COST)
        return builder.finished()

    def command_words(self) -> set[str]:
        """Every word of every spoken command, so that the game can ask "did you say" with it."""
        for command in COMMANDS.values():
            self._add_command(self._builder.start, command)
        return self._builder.finished().words

    def forms(self, slot: Slot, command: Command) -> list[str]:
        """Each way to say a slot's values. Not for a code, which has too many."""
        lexicon, singles = self._lexicon, [*self._colours_in_play, *self.spelled(range(10))]
        match slot.kind:
            case "number" if slot.name.endswith("row"):
                return [*self.spelled(range(1, max(self._rules.attempts, 10) + 1))]
            case "number":
                return [*self.spelled(slot_in(command.slots[slot.name]).heard)]
            case "plural":
                return [lexicon.plural(single) for single in singles]
            case "word":  # A command is in the words that help gives for it.
                names = (dashed(f"command-{name}") for topic in Topic for name in teachable(topic))
                commands = (self.pack.text(name).lower() for name in names)
                return [*self.colours, *self.spelled(range(10)), *commands]
            case "figure":
                return [*self.digits]
            case "digits":
                both = f" {lexicon.words['and'][0]} ".join
                return [*singles, *(both((a, b)) for a in singles for b in singles if a != b)]
            case "digit":
                return [*singles, *self.listed("zeros")]
        values = lexicon.lists[slot.kind].items()
        beyond = {str(n) for n in range(LENGTHS[-1] + 1, 100)} if slot.kind == "place" else ()
        return [
            lexicon.as_written(way)
            for way, value in values
            if way[0].isalpha() and value not in beyond
        ]

    def _add_command(self, start: int, command: Command) -> None:
        builder, templates = self._builder, self._lexicon.written(command.name, HEARD)
        ends = [self._add(start, parsed(each.text).expression, command) for each in templates]
        if command.name == "learn_word":
            words = self.forms(Slot("word", "word"), command)
            ends.append(builder.join(builder.join(start, self.listed("learn")), words))
        for end in ends:
            builder.end(builder.join(end, ("", self.listed("closings")[0])), COMMAND_COST)

    def _add(self, state: int, part: Expression, command: Command) -> int:
        """Add a part of a template after this state. Returns the state at which it ends."""
        builder = self._builder
        match part:
            case Alternative(items):
                end = builder.state()
                for item in items:
                    builder.join(self._add(state, item, command), ("",), end)
                return end
            case Group(items):
                for item in items:
                    state = self._add(state, item, command)
                return state
            case ListReference("code"):
                return self._add_codes(state, self._rules.length)[self._rules.length]
            case ListReference(kind):
                return builder.join(state, self.forms(Slot(kind, part.slot_name), command))
        assert isinstance(part, TextChunk)
        return builder.join(state, (part.original_text,))

    def _add_guesses(self, start: int, situation: Situation) -> None:
        """Codes, and the words that follow them. One left out would be heard as a digit."""
        builder, whole = self._builder, self._rules.length
        broken = builder.state()
        for length, end in self._add_codes(start, whole + _EXTRA_DIGITS).items():
            closed = builder.join(end, ("", *self.listed("closings")))
            builder.end(closed, length_cost(length, situation))
            if length <= whole:
                builder.join(end, self.listed("breaks"), broken)
        builder.end(broken, COMMAND_COST)
        again = self._add_codes(broken, whole)
        for length in (1, whole):  # The last digit anew, or the whole code.
            builder.end(again[length], COMMAND_COST)

    def _add_codes(self, start: int, longest: int) -> dict[int, int]:
        """Add codes of every length up to `longest`. Returns the state where each ends."""
        builder, symbols = self._builder, (*self._colours_in_play, *self.digits)
        after = [start, *(builder.state() for _ in range(longest))]
        groups: list[tuple[int, tuple[str, ...]]] = [(1, (*symbols, *self.listed("digits")))]
        groups += [
            (
                self._lexicon.written_tables["multiples"][word],
                tuple(f"{word} {each}" for each in symbols),
            )
            for word in self.listed("multiples")
        ]
        if not self._colours_in_play:
            groups.append((2, self.spelled(range(10, 100))))
            for length in {3, 4} & set(range(longest + 1)):
                end = self._add_round_number(start, length)
                joined = builder.join(end, ("", self._lexicon.words["and"][0]))
                builder.join(joined, self.spelled(range(1, 100)), after[length])
                builder.join(end, ("",), after[length])
        for length, phrases in groups:
            for source, target in zip(after, after[length:], strict=False):
                builder.join(source, phrases, target)
        return dict(enumerate(after[1:], 1))

    def _add_round_number(self, start: int, length: int) -> int:
        builder, hundreds = self._builder, self.spelled(range(100, 1000, 100))
        if len(self._lexicon.spell(100)) == 1 < len(self._lexicon.spell(101)):
            hundreds = (*dict.fromkeys((*hundreds, self._lexicon.spell(101)[0])),)  # "Ciento".
        if length == 3:
            return builder.join(start, hundreds)
        thousands = builder.join(start, self.spelled(range(1000, 10_000, 1000)))
        # What CLDR puts between them, such as the "e" of "mil e duzentos".
        joins = [word for word in self._lexicon.spell(1200) if word in self._lexicon.words["and"]]
        joined = (f"{word} {each}" for word in joins for each in hundreds)
        end = builder.join(thousands, ("", *hundreds, *joined))
        if len(self._lexicon.spell(100)) == 1:
            return end
        pairs = builder.join(start, self.spelled(range(10, 100)))  # "Twelve hundred".
        return builder.join(pairs, hundreds[0].split()[-1:], end)

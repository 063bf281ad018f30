"""All that can be said in a situation, and how much of a surprise each thing would be.

It is built from the rules and the command table. Wrong codes are in it too, since a recogniser
that cannot hear a nine would bend it to a five. A surprise is a negative natural log of odds.
"""

from dataclasses import replace
from functools import lru_cache

from voicemind.core.rules import Flaw, Notation, Rules
from voicemind.dialogue.intents import Guess, Intent
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.automaton import Automaton, Sketch
from voicemind.language.codes import COLOURS, MULTIPLES
from voicemind.language.commands import CARRIERS, applicable
from voicemind.language.patterns import Choice, Pattern, Slot, parse
from voicemind.language.slots import CODE, LETTERS, spoken_forms
from voicemind.language.understand import understand
from voicemind.language.utterance import SMALL_NUMBERS, TENS

DIGIT_WORDS = (*SMALL_NUMBERS[:10], "oh")
_UNITS = SMALL_NUMBERS[1:10]
_TEENS = SMALL_NUMBERS[10:20]
_MULTIPLES = ("double", "triple")
_LETTERS_AT_ONCE = 12
_EXTRA_DIGITS = 2

_COMMAND = 1.0
_TOO_SHORT = 3.0
_TOO_LONG = 2.0
_ILLEGAL = 1.5


@lru_cache(maxsize=16)
def vocabulary(situation: Situation) -> Automaton:
    sketch, rules = Sketch(), situation.rules
    if situation.stage is Stage.ASLEEP:
        opening = sketch.start
    else:
        opening = sketch.join(sketch.start, ("", "um", "okay", "please"))
    for command in applicable(situation):
        for phrase in command.phrases:
            end = _add_pattern(sketch, opening, parse(phrase), rules)
            sketch.end(sketch.join(end, ("", "please")), _COMMAND)
    if situation.takes_code:
        start = sketch.join(opening, ("", "no") if situation.asking else ("",))
        for carrier in CARRIERS:
            sketch.join(_add_pattern(sketch, opening, parse(carrier), rules), ("",), start)
        for length, end in _add_codes(sketch, start, rules, rules.length + _EXTRA_DIGITS).items():
            sketch.end(end, _length_surprise(length, situation))
    if situation.stage is Stage.SPELLING:
        end = sketch.start
        for _ in range(_LETTERS_AT_ONCE):
            end = sketch.join(end, LETTERS)
            sketch.end(end, _COMMAND)
    return sketch.finished()


def surprise(intent: Intent, situation: Situation) -> float:
    if not isinstance(intent, Guess):
        return _COMMAND
    illegal = situation.rules.flaw(intent.code) not in (None, Flaw.LENGTH)
    return _length_surprise(len(intent.code), situation) + _ILLEGAL * illegal


def is_unfinished(intent: Intent, situation: Situation) -> bool:
    """Whether this is the start of a code, so that more may follow."""
    return (
        isinstance(intent, Guess)
        and len(intent.code) < situation.rules.length
        and len(intent.code) != _digits_wanted(situation)
    )


def is_stretched(text: str, situation: Situation) -> bool:
    """Whether this fills the code only by taking "forty five" for 4 0 5. It may just be short."""
    shortest = replace(situation, drafted=situation.rules.length)
    return understand(text, shortest) != understand(text, situation)


def _digits_wanted(situation: Situation) -> int:
    return 1 if situation.one_at_a_time else situation.rules.length - situation.drafted


def _length_surprise(length: int, situation: Situation) -> float:
    if length in (situation.rules.length, _digits_wanted(situation)):
        return 0.0
    return _TOO_SHORT if length < situation.rules.length else _TOO_LONG


def _add_pattern(sketch: Sketch, state: int, pattern: Pattern, rules: Rules) -> int:
    for part in pattern:
        match part:
            case Choice(options):
                end = sketch.state()
                for option in options:
                    sketch.join(_add_pattern(sketch, state, option, rules), ("",), end)
                state = end
            case Slot(name) if name == CODE:
                state = _add_codes(sketch, state, rules, rules.length)[rules.length]
            case Slot(name):
                state = sketch.join(state, spoken_forms(name, rules))
            case str():
                state = sketch.join(state, (part,))
    return state


def _add_codes(sketch: Sketch, start: int, rules: Rules, longest: int) -> dict[int, int]:
    """Add codes of every length up to `longest`. Returns the state at which each length ends."""
    after = [start, *(sketch.state() for _ in range(longest))]
    symbols = (*COLOURS, *DIGIT_WORDS) if rules.notation is Notation.COLOURS else DIGIT_WORDS
    groups: list[tuple[int, tuple[str, ...]]] = [(1, symbols)]
    groups += [(MULTIPLES[word], tuple(f"{word} {s}" for s in symbols)) for word in _MULTIPLES]
    if rules.notation is not Notation.COLOURS:
        pairs = (*_TEENS, *TENS, *(f"{ten} {unit}" for ten in TENS for unit in _UNITS))
        groups.append((2, pairs))
        for length in {3, 4} & set(range(longest + 1)):
            end = _add_round_number(sketch, start, length, pairs)
            sketch.join(sketch.join(end, ("", "and")), (*_UNITS, *pairs), after[length])
            sketch.join(end, ("",), after[length])
    for length, phrases in groups:
        for source, target in zip(after, after[length:], strict=False):
            sketch.join(source, phrases, target)
    return dict(enumerate(after[1:], 1))


def _add_round_number(sketch: Sketch, start: int, length: int, pairs: tuple[str, ...]) -> int:
    hundreds = [f"{unit} hundred" for unit in _UNITS]
    if length == 3:
        return sketch.join(start, hundreds)
    thousands = sketch.join(start, (f"{unit} thousand" for unit in _UNITS))
    end = sketch.join(thousands, ("", *hundreds))
    return sketch.join(sketch.join(start, pairs), ("hundred",), end)

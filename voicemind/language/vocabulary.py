"""All that can be said in a situation, and how likely each thing is before any sound is heard.

It is built from the rules and the command table. Illegal codes are in it too, since a recogniser
that could not hear a nine would report a five. A prior cost is a negative natural log of odds.
"""

import re
from dataclasses import replace
from functools import lru_cache

from voicemind.core.rules import Flaw, Notation, Rules
from voicemind.dialogue.intents import Do, Guess, Intent, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.automaton import Automaton, AutomatonBuilder
from voicemind.language.codes import COLOURS, MULTIPLES, read_code
from voicemind.language.commands import CARRIERS, applicable
from voicemind.language.patterns import Choice, Pattern, Slot, parse
from voicemind.language.slots import CODE, LETTERS, spoken_forms
from voicemind.language.tokens import tokenise
from voicemind.language.understand import understand_exactly
from voicemind.language.utterance import SMALL_NUMBERS, TENS

DIGIT_WORDS = (*SMALL_NUMBERS[:10], "oh")
_UNITS = SMALL_NUMBERS[1:10]
_TEENS = SMALL_NUMBERS[10:20]
_MULTIPLES = ("double", "triple", "treble")
RADIO_NINE = "niner"
_CLOSINGS = ("", "please", "thanks", "thank you")
_BREAKS = ("no", "wait", "sorry", "no wait", "no sorry", "i mean")
_BREAK_WORDS = frozenset(phrase.split()[-1] for phrase in _BREAKS)
_LATE_CORRECTION = re.compile(rf"(?:(?:{'|'.join(_BREAKS)}) )+(\w+)")
_OPEN_ENDED = (*TENS, "hundred", "thousand")
_LETTERS_AT_ONCE = 12
_EXTRA_DIGITS = 2

_COMMAND = 1.0
_TOO_SHORT = 3.0
_TOO_LONG = 2.0
_ILLEGAL = 1.5


@lru_cache(maxsize=16)
def vocabulary(situation: Situation) -> Automaton:
    builder, rules = AutomatonBuilder(), situation.rules
    if situation.stage is Stage.ASLEEP:
        opening = builder.start
    else:
        opening = builder.join(builder.start, ("", "um", "uh", "okay", "please"))
    for command in applicable(situation):
        for phrase in command.phrases:
            end = _add_pattern(builder, opening, parse(phrase), rules)
            builder.end(builder.join(end, ("", "please")), _COMMAND)
    if situation.takes_code:
        start = builder.join(opening, ("", *_BREAKS) if situation.asking else ("",))
        for carrier in CARRIERS:
            builder.join(_add_pattern(builder, opening, parse(carrier), rules), ("",), start)
        _add_guesses(builder, start, situation)
    if situation.stage is Stage.SPELLING:
        end = builder.start
        for _ in range(_LETTERS_AT_ONCE):
            end = builder.join(end, LETTERS)
            builder.end(end, _COMMAND)
    return builder.finished()


def spoken_meaning(text: str, situation: Situation) -> Intent:
    """What a text of the vocabulary means. A code that is broken off is a "no"."""
    if edit := late_correction(text, situation):
        return edit
    intent = understand_exactly(text, situation)
    return Do("no") if intent is Unusable.BROKEN_OFF else intent


def late_correction(text: str, situation: Situation) -> Do | None:
    """While a whole code is read back, "no wait, five" changes its last digit."""
    found = _LATE_CORRECTION.fullmatch(" ".join(token.word for token in tokenise(text)))
    if not (found and situation.asking and situation.stage is Stage.PLAYING) or situation.drafted:
        return None
    digit = read_code([found[1]], situation.rules, 1)
    is_digit = isinstance(digit, str) and len(digit) == 1
    return Do("change", position=situation.rules.length, digit=digit) if is_digit else None


def is_broken_off(text: str, situation: Situation) -> bool:
    """Whether this is a code, or the start of one, that its speaker then took back."""
    return has_break(text) and understand_exactly(text, situation) is Unusable.BROKEN_OFF


def has_break(text: str) -> bool:
    """Whether a word such as "no" or "sorry" comes after the first."""
    return any(token.word in _BREAK_WORDS for token in tokenise(text)[1:])


def is_bare_code(text: str, situation: Situation) -> bool:
    """Whether these words are digits and nothing else."""
    return isinstance(read_code(text.split(), situation.rules, 0), str)


def is_opening(text: str, situation: Situation) -> bool:
    """Whether these words, such as "could it be", start a phrase and wait for the rest."""
    automaton, words = vocabulary(situation), text.split()
    state = automaton.after(words)
    return bool(words) and state is not None and state not in automaton.ends


def may_grow(text: str) -> bool:
    """Whether one more word could change this code and keep its length: "thirty", "three"."""
    return text.endswith(_OPEN_ENDED)


def prior_cost(intent: Intent, situation: Situation, text: str = "") -> float:
    if late_correction(text, situation):  # Its lone digit is as unlikely as any other.
        return _TOO_SHORT
    if not isinstance(intent, Guess):
        return _COMMAND
    illegal = situation.rules.flaw(intent.code) not in (None, Flaw.LENGTH)
    return _length_cost(len(intent.code), situation) + _ILLEGAL * illegal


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
    return spoken_meaning(text, shortest) != spoken_meaning(text, situation)


def _digits_wanted(situation: Situation) -> int:
    return 1 if situation.one_at_a_time else situation.rules.length - situation.drafted


def _length_cost(length: int, situation: Situation) -> float:
    if length in (situation.rules.length, _digits_wanted(situation)):
        return 0.0
    return _TOO_SHORT if length < situation.rules.length else _TOO_LONG


def _add_guesses(builder: AutomatonBuilder, start: int, situation: Situation) -> None:
    """Codes, and the words that follow them. Any that was left out would be heard as a digit."""
    rules, broken = situation.rules, builder.state()
    for length, end in _add_codes(builder, start, rules, rules.length + _EXTRA_DIGITS).items():
        builder.end(builder.join(end, _CLOSINGS), _length_cost(length, situation))
        if length <= rules.length:
            builder.join(end, _BREAKS, broken)
    builder.end(broken, _COMMAND)
    again = _add_codes(builder, broken, rules, rules.length)
    for length in (1, rules.length):  # The last digit anew, or the whole code.
        builder.end(again[length], _COMMAND)


def _add_pattern(builder: AutomatonBuilder, state: int, pattern: Pattern, rules: Rules) -> int:
    for part in pattern:
        match part:
            case Choice(options):
                end = builder.state()
                for option in options:
                    builder.join(_add_pattern(builder, state, option, rules), ("",), end)
                state = end
            case Slot(name) if name == CODE:
                state = _add_codes(builder, state, rules, rules.length)[rules.length]
            case Slot(name):
                state = builder.join(state, spoken_forms(name, rules))
            case str():
                state = builder.join(state, (part,))
    return state


def _add_codes(builder: AutomatonBuilder, start: int, rules: Rules, longest: int) -> dict[int, int]:
    """Add codes of every length up to `longest`. Returns the state at which each length ends."""
    after = [start, *(builder.state() for _ in range(longest))]
    symbols = (*COLOURS, *DIGIT_WORDS) if rules.notation is Notation.COLOURS else DIGIT_WORDS
    groups: list[tuple[int, tuple[str, ...]]] = [(1, (*symbols, RADIO_NINE))]
    groups += [(MULTIPLES[word], tuple(f"{word} {s}" for s in symbols)) for word in _MULTIPLES]
    if rules.notation is not Notation.COLOURS:
        pairs = (*_TEENS, *TENS, *(f"{ten} {unit}" for ten in TENS for unit in _UNITS))
        groups.append((2, pairs))
        for length in {3, 4} & set(range(longest + 1)):
            end = _add_round_number(builder, start, length, pairs)
            builder.join(builder.join(end, ("", "and")), (*_UNITS, *pairs), after[length])
            builder.join(end, ("",), after[length])
    for length, phrases in groups:
        for source, target in zip(after, after[length:], strict=False):
            builder.join(source, phrases, target)
    return dict(enumerate(after[1:], 1))


def _add_round_number(
    builder: AutomatonBuilder, start: int, length: int, pairs: tuple[str, ...]
) -> int:
    hundreds = [f"{unit} hundred" for unit in _UNITS]
    if length == 3:
        return builder.join(start, hundreds)
    thousands = builder.join(start, (f"{unit} thousand" for unit in _UNITS))
    end = builder.join(thousands, ("", *hundreds))
    return builder.join(builder.join(start, pairs), ("hundred",), end)

"""Proposes a command for words that no template fits, by multinomial logistic regression.

`voicemind pack train` trains it from the templates, and writes the pack's `classifier.json`.
"""

import math
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

import msgspec

from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import COMMANDS, intent_from, is_taken
from voicemind.dialogue.commands import Cost
from voicemind.dialogue.intents import NO, YES, Certainty, Guess, Intent
from voicemind.dialogue.situation import Situation
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import Line, Words
from voicemind.language.reader.numbers import read_digits, read_plural
from voicemind.language.reader.requests import Mood, Reading, openings

FILE, VERSION = "classifier.json", 1
# Labels that are no command. Chatter is talk that is not for the game.
CHATTER, GUESS = "-", "guess"
WEIGHT_UNIT = 0.1
NUMBER, ORDINAL, CODE = "#", "#th", "#code"

_STEM_LETTERS = 5
_PAIR_REACH = 6
_SHORTEST_CODE = 3
_CANDIDATES = 8
_NOT_NOW = 0.1  # What is left of a label's odds when it cannot be what was meant.
_TYPED_CHATTER = 0.3  # Likewise for chatter that was typed, unless it outweighs all the rest.


class Thresholds(NamedTuple):
    """The least probability, and the most terms that a label has never had for each that it has."""

    probable: tuple[float, float]
    doubtful: tuple[float, float]


_TYPED = Thresholds(probable=(0.55, 0.5), doubtful=(0.12, 4))
_SPOKEN = Thresholds(probable=(0.7, 0.2), doubtful=(0.4, 0.34))


class Label(msgspec.Struct, frozen=True, array_like=True):
    name: str
    fixed: tuple[tuple[str, str], ...]
    values: tuple[tuple[str, str], ...]  # The kind of each value in the line, and its slot if any.


class Model(msgspec.Struct):
    version: int
    labels: list[Label]
    terms: dict[str, str]  # The key terms of each command's templates.
    weights: dict[str, str]  # For each feature, a label's number and its weight in turn.


class Term(NamedTuple):
    text: str
    value: str = ""


def terms_of(words: Words, rules: Rules, lexicon: Lexicon) -> list[Term]:
    """Stems in place of words, with the numbers set aside."""

    def digits(words: Words) -> str:
        found = read_digits(words, rules, rules.length, lexicon)
        return found if isinstance(found, str) else read_plural(words[0], rules, lexicon)

    def is_digits(word: str) -> bool:
        return word not in lexicon.words["sound_alikes"] and bool(digits((word,)))

    terms = []
    for numeric, group in groupby(words, is_digits):
        run = tuple(group)
        if numeric and len(digits(run)) >= _SHORTEST_CODE:
            terms.append(Term(CODE, digits(run)))
        elif numeric:
            terms += (Term(NUMBER, digits((word,))) for word in run)
        else:
            nths = ((word, lexicon.lists["nth"].get((word,))) for word in run)
            terms += (
                Term(ORDINAL, nth) if nth else Term(word[:_STEM_LETTERS]) for word, nth in nths
            )
    return [term for term in terms if term.text not in lexicon.words["small"]]


def key_terms(terms: list[Term], lexicon: Lexicon) -> list[str]:
    """Those that say what a line is about, and do not only shape it."""
    shaping = {word[:_STEM_LETTERS] for word in lexicon.words["grammar"]}
    return [term.text for term in terms if term.text not in shaping]


def features(terms: list[Term], lexicon: Lexicon) -> set[str]:
    """Terms, terms side by side, and key terms that are near each other."""
    texts, keys = [term.text for term in terms], key_terms(terms, lexicon)
    found = {"*", *texts, *(f"{a}_{b}" for a, b in pairwise(["^", *texts, "$"]))}
    for at, key in enumerate(keys):
        found.update("+".join(sorted((key, near))) for near in keys[at + 1 : at + _PAIR_REACH])
    return found


def propose(line: Line, situation: Situation, lexicon: Lexicon, spoken: bool) -> list[Reading]:
    """The likeliest first. It cannot tell "not" or a question, so it then proposes no change."""
    model, terms = _model(lexicon), terms_of(line.words, situation.rules, lexicon)
    turns = (*lexicon.words["negations"], *lexicon.conditions)
    may_change = (
        set(turns).isdisjoint(line.words) and max(openings(line, lexicon).values()) < Mood.QUESTIONS
    )
    unsure: set[Intent] = {YES, NO} if spoken else set()  # Most talk has a word of one of them.
    odds: dict[Intent, float] = {}
    names: dict[Intent, str] = {}
    total = 1.0
    for label, share in _ranked(model, features(terms, lexicon))[:_CANDIDATES]:
        intent = _filled(label, terms, situation.rules)
        if label.name == CHATTER and share > 1 / 2:
            return []
        if label.name == CHATTER:
            total -= 0 if spoken else share * (1 - _TYPED_CHATTER)
        elif not (intent and is_taken(intent, situation)):
            total -= share * (1 - _NOT_NOW)
        elif may_change or COMMANDS[label.name].cost is Cost.FREE:
            odds[intent], names[intent] = odds.get(intent, 0) + share, label.name
            if (ORDINAL, "") in label.values:  # It takes "third row" for "first row".
                unsure.add(intent)
    readings, keys = [], key_terms(terms, lexicon)
    for intent in sorted(odds, key=odds.__getitem__, reverse=True):
        familiar = sum(key in model.terms[names[intent]].split() for key in keys)
        strangeness = (len(keys) - familiar) / familiar if familiar else math.inf if keys else 0
        levels = zip(
            (Certainty.PROBABLE, Certainty.DOUBTFUL), _SPOKEN if spoken else _TYPED, strict=True
        )
        reached = (
            level
            for level, (least, most) in levels
            if odds[intent] >= least * total and strangeness <= most
        )
        if certainty := next(reached, None):
            readings.append(Reading(intent, Certainty.DOUBTFUL if intent in unsure else certainty))
    return readings


@cache
def _model(lexicon: Lexicon) -> Model:
    """A pack that has not been trained takes every line for chatter, and so proposes nothing."""
    try:
        return msgspec.json.decode(lexicon.read(FILE), type=Model)
    except msgspec.DecodeError:
        return Model(VERSION, [Label(CHATTER, (), ())], {}, {})


def _ranked(model: Model, found: set[str]) -> list[tuple[Label, float]]:
    scores = [0] * len(model.labels)
    for feature in found:
        numbers = map(int, model.weights.get(feature, "").split())
        for label, weight in zip(numbers, numbers, strict=True):
            scores[label] += weight
    top = max(scores)
    odds = [math.exp((score - top) * WEIGHT_UNIT) for score in scores]
    total = sum(odds)
    shares = (each / total for each in odds)
    return sorted(zip(model.labels, shares, strict=True), key=lambda each: -each[1])


def _filled(label: Label, terms: list[Term], rules: Rules) -> Intent | None:
    """None, unless the label has a place for each number in the line."""
    values = [term for term in terms if term.value]
    if [term.text for term in values] != [kind for kind, _ in label.values]:
        return None
    slots = {name: str(rules.length + 1 + int(v)) if v[:1] == "-" else v for name, v in label.fixed}
    for term, (_, name) in zip(values, label.values, strict=True):
        slots |= {name: slots.get(name, "") + term.value} if name else {}
    if label.name == GUESS:
        return Guess(slots["code"]) if len(slots["code"]) == rules.length else None
    try:
        return intent_from(label.name, slots)
    except ValueError:
        return None

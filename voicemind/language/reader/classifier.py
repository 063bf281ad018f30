"""Proposes a command for words that no template fits, by multinomial logistic regression.

`voicemind pack train` trains it from the templates, and writes the pack's `classifier.json`.
"""

import math
from collections.abc import Mapping
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

import msgspec

from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import COMMANDS, intent_from, is_taken
from voicemind.dialogue.commands import Cost
from voicemind.dialogue.intents import NO, YES, Certainty, Do, Guess, Intent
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
LITERAL = "="  # Before a value that is part of the wording, as in "first row".

_STEM_LETTERS = 5
_PAIR_REACH = 6
_SHORTEST_CODE = 3
_CANDIDATES = 30
_NOT_NOW = 0.1  # What is left of a label's odds when it cannot be what was meant.
_TYPED_CHATTER = 0.3  # Likewise for chatter that was typed, unless it outweighs all the rest.
_LACK_WEIGHT = 0.3
_POOR_FIT = 0.35  # Below this, the line has a word that belongs to just a few other commands.
_NOT_SURE = Do("not_sure")


class Thresholds(NamedTuple):
    """The least probability, and the most terms that a label has never had for each that it has."""

    overwhelming: tuple[float, float]  # Probable even with a word that belongs to other commands.
    probable: tuple[float, float]
    doubtful: tuple[float, float]


_TYPED = Thresholds(overwhelming=(0.93, 1), probable=(0.7, 0.5), doubtful=(0.12, 4))
_SPOKEN = Thresholds(overwhelming=(math.inf, 0), probable=(0.7, 0.2), doubtful=(0.5, 0.34))
# Talk that names a thing of the game's is more often worth a question.
_SPOKEN_OF_THE_GAME = _SPOKEN._replace(doubtful=(0.3, 0.67))


class Label(msgspec.Struct, frozen=True, array_like=True):
    name: str
    fixed: tuple[tuple[str, str], ...]
    # The kind of each value in the line, and its slot or its literal value.
    values: tuple[tuple[str, str], ...]


class Model(msgspec.Struct):
    version: int
    labels: list[Label]
    terms: dict[str, str]  # The key terms of each command's templates.
    weights: dict[str, str]  # For each feature, a label's number and its weight in turn.


class Term(NamedTuple):
    text: str
    value: str = ""
    turns: bool = False  # It may reverse the words around it, as "not" and "too" do.


def terms_of(words: Words, rules: Rules, lexicon: Lexicon) -> list[Term]:
    """Stems in place of words, with the numbers set aside."""

    def digits(words: Words) -> str:
        found = read_digits(words, rules, rules.length, lexicon)
        return found if isinstance(found, str) else read_plural(words[0], rules, lexicon)

    def is_digits(word: str) -> bool:
        return word not in lexicon.words["sound_alikes"] and bool(digits((word,)))

    def term(word: str) -> Term:
        if nth := lexicon.lists["nth"].get((word,)):
            return Term(ORDINAL, nth)
        return Term(word[:_STEM_LETTERS], turns=word in lexicon.words["negations"])

    terms = []
    for numeric, group in groupby(words, is_digits):
        run = tuple(group)
        if numeric and len(digits(run)) >= _SHORTEST_CODE:
            terms.append(Term(CODE, digits(run)))
        elif numeric:
            terms += (Term(NUMBER, digits((word,))) for word in run)
        else:
            terms += (term(word) for word in run if word not in lexicon.words["small"])
    return terms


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
    if any(term.turns for term in terms):  # "Too loud" asks for the opposite of "loud".
        found.update(f"!{key}" for key in keys)
    return found


def propose(line: Line, situation: Situation, lexicon: Lexicon, spoken: bool) -> list[Reading]:
    """The likeliest first. Where "one" is also "a", the surer of the two ways to read it counts."""
    articles = () if spoken else lexicon.words["one_or_a"]
    lines = dict.fromkeys((line, line.rewritten(lambda word: (word,) * (word not in articles))))
    found = (_proposed(each, situation, lexicon, spoken) for each in lines if each.words)
    return max(found, key=lambda each: each[0].certainty if each else 0, default=[])


def _proposed(line: Line, situation: Situation, lexicon: Lexicon, spoken: bool) -> list[Reading]:
    terms, known = terms_of(line.words, situation.rules, lexicon), _known_terms(lexicon)
    keys, turns = key_terms(terms, lexicon), {term.text for term in terms if term.turns}
    if spoken and not keys:  # Much talk has only words that shape a request: "give it here".
        return []
    fits = _fits(keys, known) | ({CHATTER: 1.0} if spoken else {})
    may_change = _may_ask_for_a_change(line, lexicon, spoken)
    conditions = {word[:_STEM_LETTERS] for word in lexicon.conditions.intersection(line.words)}
    unsure: set[Intent] = {YES, NO} if spoken else set()  # Most talk has a word of one of them.
    of_the_game = lexicon.is_about_the_game(line)
    # Talk of neither the game nor its speaker is most likely for someone else.
    is_overheard = spoken and not of_the_game and {*lexicon.words["myself"]}.isdisjoint(line.words)
    odds: dict[Intent, float] = {}
    names: dict[Intent, str] = {}
    total = 1.0
    for label, share in _ranked(_model(lexicon), features(terms, lexicon), fits)[:_CANDIDATES]:
        intent = _filled(label, terms, situation.rules)
        if label.name == CHATTER and share > 1 / 2:
            return []
        if label.name == CHATTER:
            total -= 0 if spoken else share * (1 - _TYPED_CHATTER)
        elif not (intent and _applies(intent, situation)):
            total -= share * (1 - _NOT_NOW)
        elif (is_free := COMMANDS[label.name].cost is Cost.FREE) or (
            may_change and turns | conditions <= known[label.name]
        ):
            odds[intent], names[intent] = odds.get(intent, 0) + share, label.name
            may_be_reversed = turns and not (is_free and turns <= known[label.name])
            is_costly = COMMANDS[label.name].cost is Cost.LASTING
            if may_be_reversed or (conditions and not is_free) or (is_costly and is_overheard):
                unsure.add(intent)
    for_speech = _SPOKEN_OF_THE_GAME if of_the_game else _SPOKEN
    readings = []
    for intent in sorted(odds, key=odds.__getitem__, reverse=True):
        familiar = sum(key in known[names[intent]] for key in keys)
        strangeness = (len(keys) - familiar) / familiar if familiar else math.inf if keys else 0
        overwhelming, probable, doubtful = (
            odds[intent] >= least * total and strangeness <= most
            for least, most in (for_speech if spoken else _TYPED)
        )
        fits_well = overwhelming or (probable and fits[names[intent]] >= _POOR_FIT)
        if fits_well and intent not in unsure:
            readings.append(Reading(intent, Certainty.PROBABLE))
        elif doubtful:
            readings.append(Reading(intent, Certainty.DOUBTFUL))
    # A loose no is taken without a question. Typing is for the game, so it can be asked again.
    return [each for each in readings if spoken or each != Reading(NO, Certainty.DOUBTFUL)]


def own_words(name: str, line: Line, rules: Rules, lexicon: Lexicon) -> set[str]:
    """Those of the line that are key terms of this command's templates, but for negations."""
    known = _known_terms(lexicon)[name]
    terms = ((word, term) for word in line.words for term in terms_of((word,), rules, lexicon))
    return {word for word, term in terms if term.value or (term.text in known and not term.turns)}


def _may_ask_for_a_change(line: Line, lexicon: Lexicon, spoken: bool) -> bool:
    """A typed complaint may, such as "far too loud". What a "not" applies to cannot be told."""
    turns = [word for word in line.words if word in lexicon.words["negations"]]
    if turns and (spoken or len(turns) > 1 or _denies(turns[0], lexicon)):
        return False
    mood = max(openings(line, lexicon).values())
    barred = lexicon.conditions if spoken else frozenset(lexicon.words["inner_refusals"])
    return barred.isdisjoint(line.words) and mood < Mood.QUESTIONS


def _denies(word: str, lexicon: Lexicon) -> bool:
    return any(lexicon.phrases(name).fit((word,)) for name in ("denials", "refusals"))


def _applies(intent: Intent, situation: Situation) -> bool:
    """With no question open, "I don't know" is only the start of some other request."""
    return is_taken(intent, situation) and (situation.asking or intent != _NOT_SURE)


def _fits(keys: list[str], known: Mapping[str, frozenset[str]]) -> dict[str, float]:
    """From 0 to 1 for each command. A term that it lacks counts for more, the fewer have it."""
    fits = dict.fromkeys(known, 1.0)
    for key in dict.fromkeys(keys):
        lacking = [name for name, terms in known.items() if key not in terms]
        for name in lacking if len(lacking) < len(known) else ():
            fits[name] *= (1 - len(lacking) / len(known)) ** _LACK_WEIGHT
    return fits


@cache
def _known_terms(lexicon: Lexicon) -> dict[str, frozenset[str]]:
    return {name: frozenset(terms.split()) for name, terms in _model(lexicon).terms.items()}


@cache
def _model(lexicon: Lexicon) -> Model:
    """A pack that has not been trained takes every line for chatter, and so proposes nothing."""
    try:
        return msgspec.json.decode(lexicon.read(FILE), type=Model)
    except msgspec.DecodeError:
        return Model(VERSION, [Label(CHATTER, (), ())], {}, {})


def _ranked(model: Model, found: set[str], fits: Mapping[str, float]) -> list[tuple[Label, float]]:
    scores = [0] * len(model.labels)
    for feature in found:
        numbers = map(int, model.weights.get(feature, "").split())
        for label, weight in zip(numbers, numbers, strict=True):
            scores[label] += weight
    top = max(scores)
    odds = [
        math.exp((score - top) * WEIGHT_UNIT) * fits.get(label.name, 1)
        for label, score in zip(model.labels, scores, strict=True)
    ]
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
        if not name.startswith(LITERAL):
            slots |= {name: slots.get(name, "") + term.value} if name else {}
        elif name != LITERAL + term.value:
            return None
    if label.name == GUESS:
        return Guess(slots["code"]) if len(slots["code"]) == rules.length else None
    try:
        return intent_from(label.name, slots)
    except ValueError:
        return None

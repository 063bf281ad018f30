"""The grammars of the three passes, as the arcs that PocketSphinx takes."""

import math
from collections.abc import Iterable, Iterator, Sequence

from voicemind.dialogue.intents import Guess, Intent, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.hearing.automaton import Automaton
from voicemind.hearing.meanings import has_break, spoken_meaning
from voicemind.hearing.priors import prior_cost
from voicemind.hearing.vocabulary import Vocabulary, vocabulary
from voicemind.language.reader.numbers import read_digits
from voicemind.packs import load

PHONES = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K "
    "L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
)
_WORDS = Vocabulary(load())
_SYMBOLS = frozenset({*_WORDS.digits, *_WORDS.colours})
_UNITS, _TENS = _WORDS.spelled(range(1, 10)), _WORDS.spelled(range(20, 100, 10))
_CODE_WORDS = _SYMBOLS.union(
    *map(str.split, _WORDS.spelled((*range(101), 1000))),
    *map(_WORDS.listed, ("multiples", "digits")),
)
# These get a digit's odds, or they would always lose to "oh" and "three".
_LIKE_DIGITS = ("um", "please")

_SYMBOL_CHANCE = 1e-9
_WORD_CHANCE = 1e-16
_UNIT_AFTER_TENS_CHANCE = 1e-3  # "Sixty eight" is no more digits than "sixty".
# These are easily heard in "oh", "six" and "eight". "Oh eight" even has the W of "oh wait".
_AFTER_DIGIT_CHANCES = {"no": 1e-19, "thanks": 1e-24, "wait": _WORD_CHANCE}
_ENDS_IN_W, _GLIDE_CHANCE = ("oh", "zero", "two"), 1e-36
_PHONE_CHANCE = 1e-8
NOISE, _NOISE_CHANCE = "[noise]", 1e-20
ACOUSTIC_WEIGHT = 0.15  # Frames are far from independent, so their evidence is scaled down.

START, END, _LOOP, _FIRST_FREE = range(4)
Arc = tuple[int, int, float, str] | tuple[int, int, float]
_Edit = tuple[int, int, str, Intent]


def with_noise(arcs: Iterable[Arc]) -> list[Arc]:
    """Add a loop of noise to every state, so that a word scores the same in each grammar.

    Of the phones that can come before a word, PocketSphinx takes the first in its own order as the
    word's context. Noise is first in that order, so every word gets the same context: silence.
    """
    arcs = list(arcs)
    states = sorted({arc[0] for arc in arcs})
    return [*arcs, *((state, state, _NOISE_CHANCE, NOISE) for state in states)]


def chance(word: str, earlier: Sequence[str] = ()) -> float:
    if earlier and earlier[-1] in _TENS and word in _UNITS:
        return _UNIT_AFTER_TENS_CHANCE
    if earlier and earlier[-1] in _CODE_WORDS and word in _AFTER_DIGIT_CHANCES:
        glides = word == "wait" and earlier[-1] in _ENDS_IN_W
        return _GLIDE_CHANCE if glides else _AFTER_DIGIT_CHANCES[word]
    if word.startswith("_"):
        return _PHONE_CHANCE
    return _SYMBOL_CHANCE if word in _SYMBOLS or word in _LIKE_DIGITS else _WORD_CHANCE


def _odds(prior_cost: float) -> float:
    return math.exp(-prior_cost / ACOUSTIC_WEIGHT)


def vocabulary_arcs(automaton: Automaton) -> Iterator[Arc]:
    gliding = {arcs[word] for arcs in automaton.arcs for word in _ENDS_IN_W if word in arcs}
    for state, arcs in enumerate(automaton.arcs):
        earlier = _ENDS_IN_W if state in gliding else ()
        source = START if state == automaton.start else state + _FIRST_FREE
        for word, to in arcs.items():
            yield source, to + _FIRST_FREE, chance(word, earlier), word
    yield from ((state + _FIRST_FREE, END, _odds(cost)) for state, cost in automaton.ends.items())


def loop_arcs() -> Iterator[Arc]:
    for source in (START, _LOOP):
        yield from ((source, _LOOP, _PHONE_CHANCE, f"_{phone}") for phone in PHONES.split())
    yield _LOOP, END, 1.0


def rival_arcs(words: Sequence[str], meant: Intent, situation: Situation) -> Iterator[Arc]:
    """The phrases that are one edit from `words` and mean something else.

    The grammar is two copies of the words, and each arc from the first to the second is an edit.
    """
    before = [START, *range(_FIRST_FREE, _FIRST_FREE + len(words))]
    after = [*range(before[-1] + 1, before[-1] + 1 + len(words)), END]
    for place, word in enumerate(words):
        weight = chance(word, words[:place])
        yield from ((copy[place], copy[place + 1], weight, word) for copy in (before, after))
    for place, resume, word, intent in _edits(words, meant, situation):
        source, target, odds = before[place], after[resume], _odds(prior_cost(intent, situation))
        weight = odds * chance(word, words[:place])
        yield (source, target, weight, word) if word else (source, target, odds)
    yield START, END, _NOISE_CHANCE, NOISE  # So that the grammar is never empty.


def _edits(words: Sequence[str], meant: Intent, situation: Situation) -> Iterator[_Edit]:
    """Each way to put one word, or none, for `words[place:resume]` and mean something else."""
    automaton = vocabulary(situation)
    is_code = isinstance(meant, Guess) and len(words) > 1

    def meaning(rival: Sequence[str]) -> Intent:
        if not is_code or has_break(" ".join(rival), situation):
            return spoken_meaning(" ".join(rival), situation)
        # Trying the whole command table on hundreds of codes would take longer than the search.
        wanted = situation.rules.length - situation.drafted
        code_words = tuple(word for word in rival if word in _CODE_WORDS)
        code = read_digits(code_words, situation.rules, wanted, load().lexicon)
        return Guess(code) if isinstance(code, str) else code

    state = automaton.start
    for place in range(len(words) + 1):
        for word in ("", *automaton.arcs[state]):
            for resume in range(place, min(place + 1, len(words)) + 1):
                rival = [*words[:place], *word.split(), *words[resume:]]
                if automaton.accepts(rival):
                    intent = meaning(rival)
                    if intent != meant and not isinstance(intent, Unusable):
                        yield place, resume, word, intent
        state = automaton.arcs[state][words[place]] if place < len(words) else state

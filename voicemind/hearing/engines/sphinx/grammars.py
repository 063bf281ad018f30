"""The grammars of the three kinds of pass, as the arcs that PocketSphinx takes."""

import math
from collections.abc import Collection, Iterable, Iterator

from voicemind.hearing.engine import Grammar

PHONES = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K "
    "L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
)
_PHONE_CHANCE, _FREQUENT_CHANCE, _WORD_CHANCE = 1e-8, 1e-9, 1e-16
NOISE, _NOISE_CHANCE = "[noise]", 1e-20
ACOUSTIC_WEIGHT = 0.15  # Frames are far from independent, so their evidence is scaled down.

START, END, _LOOP, _FIRST_FREE = range(4)
Arc = tuple[int, int, float, str] | tuple[int, int, float]
Words = tuple[str, ...]


def with_noise(arcs: Iterable[Arc]) -> list[Arc]:
    """Add a loop of noise to every state, so that a word scores the same in each grammar.

    Of the phones that can come before a word, PocketSphinx takes the first in its own order as the
    word's context. Noise is first in that order, so every word gets the same context: silence.
    """
    arcs = list(arcs)
    states = sorted({arc[0] for arc in arcs})
    return [*arcs, *((state, state, _NOISE_CHANCE, NOISE) for state in states)]


def chance(word: str, grammar: Grammar) -> float:
    if word.startswith("_"):
        return _PHONE_CHANCE
    return _FREQUENT_CHANCE if word in grammar.frequent else _WORD_CHANCE


def vocabulary_arcs(grammar: Grammar) -> Iterator[Arc]:
    automaton = grammar.automaton
    for state, arcs in enumerate(automaton.arcs):
        source = START if state == automaton.start else state + _FIRST_FREE
        for word, to in arcs.items():
            yield source, to + _FIRST_FREE, chance(word, grammar), word
    yield from ((state + _FIRST_FREE, END, _odds(cost)) for state, cost in automaton.ends.items())


def loop_arcs() -> Iterator[Arc]:
    for source in (START, _LOOP):
        yield from ((source, _LOOP, _PHONE_CHANCE, f"_{phone}") for phone in PHONES.split())
    yield _LOOP, END, 1.0


def rival_arcs(words: Words, grammar: Grammar, known: Collection[Words]) -> Iterator[Arc]:
    """The texts that change or drop one of `words`, other than those already known.

    The grammar is two copies of the words, and each arc from the first to the second is an edit.
    None adds a word, since an "oh" fits into any gap and would fill out a code that was short.
    """
    automaton = grammar.automaton
    before = [START, *range(_FIRST_FREE, _FIRST_FREE + len(words))]
    after = [*range(before[-1] + 1, before[-1] + 1 + len(words)), END]
    for place, word in enumerate(words):
        for copy in (before, after):
            yield copy[place], copy[place + 1], chance(word, grammar), word
    state = automaton.start
    for place, (source, target) in enumerate(zip(before, after[1:], strict=False)):
        for word in ("", *automaton.arcs[state]):
            rival = (*words[:place], *word.split(), *words[place + 1 :])
            if rival not in known and (cost := automaton.cost(rival)) is not None:
                weight = _odds(cost) * (chance(word, grammar) if word else 1)
                yield (source, target, weight, word) if word else (source, target, weight)
        state = automaton.arcs[state][words[place]]
    yield START, END, _NOISE_CHANCE, NOISE  # So that the grammar is never empty.


def _odds(cost: float) -> float:
    return math.exp(-cost / ACOUSTIC_WEIGHT)

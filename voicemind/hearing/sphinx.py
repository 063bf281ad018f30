"""PocketSphinx and its bundled model: small, and there from the start.

A first pass searches the whole vocabulary, beside a loop of bare phones that soaks up any other
speech. A second pass finds the best rival to the winner, and the gap between them is its confidence.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pocketsphinx

from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict, favourite
from voicemind.language.automaton import Automaton
from voicemind.language.understand import understand
from voicemind.language.utterance import SMALL_NUMBERS, TENS
from voicemind.language.vocabulary import symbol_words, vocabulary

_PHONES = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K "
    "L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
)
_MISSING_WORDS = {"backspace": "B AE K S P EY S"}
_PHONE_CHANCE = 1e-8
_WORD_CHANCE = 1e-7
_SCORE_UNIT = 1024  # The decoder drops this factor from its acoustic scores.
_ACOUSTIC_WEIGHT = 0.15  # Frames are far from independent, so their evidence is scaled down.

_Arc = tuple[int, int, float, str] | tuple[int, int, float]


@dataclass(frozen=True)
class _Path:
    words: tuple[str, ...]
    score: float
    fit: float  # A frame's mean score within the words, against the best of any sound.
    worst_fit: float


class Sphinx:
    name = "sphinx"

    def __init__(self) -> None:
        # Scoring every sound in every frame makes the two passes comparable.
        self._decoder = pocketsphinx.Decoder(
            lm=None, dict=None, bestpath=False, compallsen=True, loglevel="FATAL", silprob=0.3
        )
        self._known: set[str] = set()
        self._searching: Automaton | None = None
        for phone in _PHONES.split():
            self._decoder.add_word(f"_{phone}", phone, update=False)

    def prepare(self, situation: Situation) -> None:
        automaton = vocabulary(situation)
        if automaton is not self._searching:
            self._learn(automaton.words)
            self._add_search("vocabulary", list(_vocabulary_arcs(automaton)))
            self._searching = automaton

    def read(self, speech: Samples, situation: Situation) -> Reading:
        self.prepare(situation)
        sound = _as_integers(speech)
        winner = self._search("vocabulary", sound)
        self.debug = None
        if not winner or not vocabulary(situation).accepts(winner.words):
            return NOTHING
        self._add_search("rivals", list(_rival_arcs(winner.words, situation)))
        paths = [winner, *filter(None, [self._search("rivals", sound)])]
        self.debug = paths
        best = favourite([(" ".join(path.words), path.score) for path in paths], situation)
        if best is None:
            return NOTHING
        sure = best.margin > 1.5 and winner.fit > -5
        return Reading(Verdict.ACCEPT if sure else Verdict.CONFIRM, best.text)

    def _learn(self, words: set[str]) -> None:
        if wanted := words - self._known:
            for entry, phones in pronunciations(wanted):
                self._decoder.add_word(entry, phones, update=False)
            self._known |= wanted

    def _add_search(self, name: str, arcs: Sequence[_Arc]) -> None:
        self._decoder.add_fsg(name, self._decoder.create_fsg(name, _START, _END, arcs))

    def _search(self, name: str, sound: bytes) -> _Path | None:
        decoder = self._decoder
        decoder.activate_search(name)
        decoder.reinit_feat()  # Or the last utterance's noise and level would colour this one.
        decoder.start_utt()
        decoder.process_raw(sound, full_utt=True)
        decoder.end_utt()
        if decoder.hyp() is None:
            return None
        steps = [step for step in decoder.seg() if step.word != "(NULL)"]
        scores = [math.log(step.ascore) * _SCORE_UNIT for step in steps]
        spoken = [
            (step.word.partition("(")[0], score, step.end_frame - step.start_frame + 1)
            for step, score in zip(steps, scores, strict=True)
            if step.word[0] not in "<["
        ]
        if not spoken:
            return None
        words, fits, frames = zip(*spoken, strict=True)
        worst = min(fit / count for _, fit, count in spoken)
        self.steps = [
            (s.word, round(x), s.end_frame - s.start_frame + 1) for s, x in zip(steps, scores)
        ]
        return _Path(words, sum(scores) * _ACOUSTIC_WEIGHT, sum(fits) / sum(frames), worst)


def pronunciations(words: set[str]) -> Iterator[tuple[str, str]]:
    """The dictionary's entries for these words. Loading all of it would cost 30 MB."""
    path = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict"))
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            entry, _, phones = line.partition(" ")
            if entry.partition("(")[0] in words:
                yield entry, phones.strip()
    yield from ((word, _MISSING_WORDS[word]) for word in words & _MISSING_WORDS.keys())


def _as_integers(speech: Samples) -> bytes:
    """At one level, over a faint hiss: the model has never heard perfect silence."""
    hiss = np.random.default_rng(0).normal(0, 2, len(speech))
    return (speech / np.abs(speech).max() * 16_000 + hiss).astype("<i2").tobytes()


_START, _END, _LOOP, _FIRST_FREE = range(4)


def _vocabulary_arcs(automaton: Automaton) -> Iterator[_Arc]:
    for state, arcs in enumerate(automaton.arcs):
        source = _START if state == automaton.start else state + _FIRST_FREE
        yield from ((source, to + _FIRST_FREE, _WORD_CHANCE, word) for word, to in arcs.items())
    for state, cost in automaton.ends.items():
        yield state + _FIRST_FREE, _END, math.exp(-cost / _ACOUSTIC_WEIGHT)
    for source in (_START, _LOOP):
        yield from ((source, _LOOP, _PHONE_CHANCE, f"_{phone}") for phone in _PHONES.split())
    yield _LOOP, _END, 1.0


def _rival_arcs(words: Sequence[str], situation: Situation) -> Iterator[_Arc]:
    """The sequences that are one word away from these and mean something else."""
    automaton, meaning = vocabulary(situation), understand(" ".join(words), situation)
    numbers = {*symbol_words(situation.rules), *SMALL_NUMBERS, *TENS}
    before = [_START, *range(_FIRST_FREE, _FIRST_FREE + len(words))]
    after = [*range(before[-1] + 1, before[-1] + 1 + len(words)), _END]
    state = automaton.start
    for place in range(len(words) + 1):
        for word in ("", *automaton.arcs[state]):
            if word and isinstance(meaning, Guess) and word not in numbers:
                continue
            for resume in range(place, min(place + 2, len(words) + 1)):
                rival = [*words[:place], *word.split(), *words[resume:]]
                if automaton.accepts(rival) and understand(" ".join(rival), situation) != meaning:
                    arc = (
                        before[place],
                        after[resume],
                        _WORD_CHANCE ** (len(rival) - len(words) + 1),
                    )
                    yield (*arc, word) if word else arc
        if place < len(words):
            yield before[place], before[place + 1], 1.0, words[place]
            yield after[place], after[place + 1], 1.0, words[place]
            state = automaton.arcs[state][words[place]]

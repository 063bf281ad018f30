"""PocketSphinx and its bundled model: small, and there from the start.

One pass finds the best of the vocabulary. Two more try to beat it: a loop of bare phones, which
fits any speech, and then its nearest rivals. Its lead over each is the confidence.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pocketsphinx

from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess, Intent, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.hearing.activity import whole_frames
from voicemind.hearing.recogniser import NOTHING, Reading, Verdict, favourite, meanings
from voicemind.language.automaton import Automaton
from voicemind.language.codes import COLOURS, MULTIPLES, read_code
from voicemind.language.understand import understand
from voicemind.language.utterance import SMALL_NUMBERS, TENS
from voicemind.language.vocabulary import DIGIT_WORDS, surprise, vocabulary

_PHONES = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K "
    "L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
)
_MISSING_WORDS = {"backspace": "B AE K S P EY S"}
_SYMBOLS = frozenset({*DIGIT_WORDS, *COLOURS})
_CODE_WORDS = _SYMBOLS | {*SMALL_NUMBERS, *TENS, *MULTIPLES, "hundred", "thousand"}

_SYMBOL_CHANCE = 1e-9
_WORD_CHANCE = 1e-16
_UNIT_AFTER_TENS_CHANCE = 1e-3  # "Sixty eight" is no more digits than "sixty".
_PHONE_CHANCE = 1e-8
_NOISE, _NOISE_CHANCE = "[noise]", 1e-20
_SCORE_UNIT = 1024  # The decoder drops this factor from its acoustic scores.
_ACOUSTIC_WEIGHT = 0.15  # Frames are far from independent, so their evidence is scaled down.

# The winner's lead over bare phones, a frame: to accept, to ask, and to count as a near miss.
_CODE_LEADS = (0.09, -0.04, -0.065)
_WORD_LEADS = (0.0, -0.035, -0.035)
_CLEAN_DECIBELS = 18
_TAKEN_FOR_TWO = "ten"  # The model is often sure of it, and "two" is far more often meant.
_CLEAR_LEAD = 0.15
_MARGIN, _MARGIN_IF_UNCLEAR = 1.65, 3.5

_START, _END, _LOOP, _FIRST_FREE = range(4)
_Arc = tuple[int, int, float, str] | tuple[int, int, float]


@dataclass(frozen=True)
class _Path:
    words: tuple[str, ...]
    score: float
    frames: int  # Within the words.

    @property
    def text(self) -> str:
        return " ".join(self.words)


class Sphinx:
    name = "sphinx"

    def __init__(self) -> None:
        # Scoring every sound in every frame makes the passes comparable.
        self._decoder = pocketsphinx.Decoder(
            lm=None, dict=None, bestpath=False, compallsen=True, silprob=0.9, loglevel="FATAL"
        )
        self._known: set[str] = set()
        self._searching: Automaton | None = None
        self._decoder.add_word(_NOISE, "+NSN+", update=False)
        for phone in _PHONES.split():
            self._decoder.add_word(f"_{phone}", phone, update=False)
        self._add_search("phones", _loop_arcs())

    def prepare(self, situation: Situation) -> None:
        automaton = vocabulary(situation)
        if automaton is not self._searching:
            self._learn(automaton.words)
            self._add_search("vocabulary", _vocabulary_arcs(automaton))
            self._searching = automaton

    def read(self, speech: Samples, situation: Situation) -> Reading:
        self.prepare(situation)
        sound = _as_integers(speech)
        winner = self._search("vocabulary", sound)
        if not winner or not vocabulary(situation).accepts(winner.words):
            return NOTHING
        phones = self._search("phones", sound)
        lead = (winner.score - phones.score) / winner.frames if phones else 0.0
        intent = understand(winner.text, situation)
        is_code = isinstance(intent, Guess) and len(intent.code) > 2
        accept, ask, miss = _CODE_LEADS if is_code else _WORD_LEADS
        if lead <= ask:
            return Reading(Verdict.IGNORE, winner.text) if lead > miss else NOTHING
        if lead <= accept or (is_code and (_TAKEN_FOR_TWO in winner.words or _is_noisy(speech))):
            return Reading(Verdict.CONFIRM, winner.text)
        self._add_search("rivals", _rival_arcs(winner.words, situation))
        scored = [
            (path.text, path.score) for path in (winner, self._search("rivals", sound)) if path
        ]
        best = favourite(meanings(scored, situation), situation)
        if best is None:
            return NOTHING
        margin = _MARGIN if lead > _CLEAR_LEAD else _MARGIN_IF_UNCLEAR
        return Reading(Verdict.ACCEPT if best.margin > margin else Verdict.CONFIRM, best.text)

    def _learn(self, words: set[str]) -> None:
        if wanted := words - self._known:
            for entry, phones in pronunciations(wanted):
                self._decoder.add_word(entry, phones, update=False)
            self._known |= wanted

    def _add_search(self, name: str, arcs: Iterable[_Arc]) -> None:
        # PocketSphinx models each word as if it followed the first, in its own order, of the phones
        # that can come before it, so the same word scores differently in each grammar. Noise comes
        # first of all, and counts as silence: letting it lead to every state evens that out.
        arcs = list(arcs)
        states = sorted({arc[0] for arc in arcs})
        arcs += [(state, state, _NOISE_CHANCE, _NOISE) for state in states]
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
        words, score, frames = [], 0.0, 0
        for step in decoder.seg():
            score += math.log(step.ascore) * _SCORE_UNIT
            if step.word[0] not in "<[(":  # Silence, noise and skips.
                words.append(step.word.partition("(")[0])
                score += math.log(_chance(words[-1], words[:-1]))
                frames += step.end_frame - step.start_frame + 1
        if not words:
            return None
        return _Path(tuple(words), score * _ACOUSTIC_WEIGHT, frames)


def pronunciations(words: set[str]) -> Iterator[tuple[str, str]]:
    """The dictionary's entries for these words. Loading all of it would cost 30 MB."""
    path = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict"))
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            entry, _, phones = line.partition(" ")
            if entry.partition("(")[0] in words:
                yield entry, phones.strip()
    yield from ((word, _MISSING_WORDS[word]) for word in words & _MISSING_WORDS.keys())


def _is_noisy(speech: Samples) -> bool:
    """Noise drowns the hiss in "six", and the model is then sure of the wrong digit."""
    treble = np.diff(whole_frames(speech), axis=1).var(axis=1)
    quiet, loud = np.percentile(treble, (15, 90))
    return bool(loud < quiet * 10 ** (_CLEAN_DECIBELS / 10))


def _as_integers(speech: Samples) -> bytes:
    """At one level, over a faint hiss: the model has never heard perfect silence."""
    hiss = np.random.default_rng(0).normal(0, 2, len(speech))
    return bytes((speech / np.abs(speech).max() * 16_000 + hiss).astype("<i2"))


def _chance(word: str, earlier: Sequence[str] = ()) -> float:
    if earlier and earlier[-1] in TENS and word in SMALL_NUMBERS[1:10]:
        return _UNIT_AFTER_TENS_CHANCE
    if word.startswith("_"):
        return _PHONE_CHANCE
    return _SYMBOL_CHANCE if word in _SYMBOLS else _WORD_CHANCE


def _odds(surprise: float) -> float:
    return math.exp(-surprise / _ACOUSTIC_WEIGHT)


def _vocabulary_arcs(automaton: Automaton) -> Iterator[_Arc]:
    for state, arcs in enumerate(automaton.arcs):
        source = _START if state == automaton.start else state + _FIRST_FREE
        yield from ((source, to + _FIRST_FREE, _chance(word), word) for word, to in arcs.items())
    yield from ((state + _FIRST_FREE, _END, _odds(cost)) for state, cost in automaton.ends.items())


def _loop_arcs() -> Iterator[_Arc]:
    for source in (_START, _LOOP):
        yield from ((source, _LOOP, _PHONE_CHANCE, f"_{phone}") for phone in _PHONES.split())
    yield _LOOP, _END, 1.0


def _rival_arcs(words: Sequence[str], situation: Situation) -> Iterator[_Arc]:
    """Two copies of the words, and each arc from one to the other changes their meaning."""
    before = [_START, *range(_FIRST_FREE, _FIRST_FREE + len(words))]
    after = [*range(before[-1] + 1, before[-1] + 1 + len(words)), _END]
    for place, word in enumerate(words):
        chance = _chance(word, words[:place])
        yield from ((copy[place], copy[place + 1], chance, word) for copy in (before, after))
    for place, resume, word, intent in _edits(words, situation):
        source, target, odds = before[place], after[resume], _odds(surprise(intent, situation))
        chance = odds * _chance(word, words[:place])
        yield (source, target, chance, word) if word else (source, target, odds)
    yield _START, _END, _NOISE_CHANCE, _NOISE  # So that the grammar is never empty.


def _edits(words: Sequence[str], situation: Situation) -> Iterator[tuple[int, int, str, Intent]]:
    """Each way to put one word, or none, for `words[place:resume]` and mean something else."""
    automaton, meant = vocabulary(situation), understand(" ".join(words), situation)
    is_code = isinstance(meant, Guess) and len(words) > 1

    def meaning(rival: Sequence[str]) -> Intent:
        if not is_code:
            return understand(" ".join(rival), situation)
        # Trying the whole command table on hundreds of codes would take longer than the search.
        wanted = situation.rules.length - situation.drafted
        code = read_code([w for w in rival if w in _CODE_WORDS], situation.rules, wanted)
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

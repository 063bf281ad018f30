"""The small recogniser: three passes of PocketSphinx, turned into an opinion.

One pass finds the best of the vocabulary. Two more try to beat it: a loop of bare phones, which
fits any speech, and then its nearest rivals. Its lead over each is the confidence.
"""

import math
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, chdir
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
import pocketsphinx

from voicemind.audio.frames import whole_frames
from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Guess, Unusable
from voicemind.dialogue.situation import Situation
from voicemind.hearing.automaton import Automaton
from voicemind.hearing.engines.sphinx import grammars
from voicemind.hearing.meanings import is_broken_off, may_grow, spoken_meaning
from voicemind.hearing.priors import prior_cost
from voicemind.hearing.recogniser import SURE, UNSURE, Opinion
from voicemind.hearing.vocabulary import vocabulary
from voicemind.language.reader.line import plain
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE

_MISSING_WORDS = {"backspace": "B AE K S P EY S"}
# A rough sound for each letter, for a language's own name that the dictionary lacks.
_LETTER_SOUNDS = "AA B K D EH F G HH IY JH K L M N OW P K R S T UW V W S Y Z"
_SOUNDS = dict(zip(ascii_lowercase, _LETTER_SOUNDS.split(), strict=True))
_SCORE_UNIT = 1024  # The decoder drops this factor from its acoustic scores.

# The lead over the phone loop, for each frame, needed to accept, to ask, and for a near miss.
_CODE_LEADS = (0.12, -0.04, -0.065)
_WORD_LEADS = (0.0, -0.035, -0.035)
_CLEAN_DECIBELS = 18
_TAKEN_FOR_TWO = "ten"  # The model often hears "two" as this, so such a code is confirmed.
_INSTANT = 160  # Samples. No voice rises from nothing to much of its strength so fast.
_CLEAR_LEAD = 0.15
_MARGIN, _MARGIN_IF_UNCLEAR, _MARGIN_FOR_CODE = 2.7, 4.0, 5.0


class _Path(NamedTuple):
    words: tuple[str, ...]
    score: float
    frames: int  # Within the words.

    @property
    def text(self) -> str:
        return " ".join(self.words)


class Sphinx:
    def __init__(self) -> None:
        # Scoring every sound in every frame makes the passes comparable.
        config = pocketsphinx.Config(
            lm=None, dict=None, bestpath=False, compallsen=True, silprob=0.9, loglevel="FATAL"
        )
        with ExitStack() as loading:
            if not config["hmm"].isascii():  # Its `fopen` cannot take such a path on Windows.
                loading.enter_context(chdir(config["hmm"]))
                config["hmm"] = "."
            self._decoder = pocketsphinx.Decoder(config)
        self._known: set[str] = set()
        self._searching: Automaton | None = None
        self._decoder.add_word(grammars.NOISE, "+NSN+", update=False)
        for phone in grammars.PHONES.split():
            self._decoder.add_word(f"_{phone}", phone, update=False)
        self._add_search("phones", grammars.loop_arcs())

    def prepare(self, situation: Situation) -> None:
        if situation.language != SOURCE_LANGUAGE:
            return
        automaton = vocabulary(situation)
        if automaton is not self._searching:
            for entry, phones in pronunciations(automaton.words - self._known):
                self._decoder.add_word(entry, phones, update=False)
            self._known |= automaton.words
            self._add_search("vocabulary", grammars.vocabulary_arcs(automaton))
            self._searching = automaton

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        if situation.language != SOURCE_LANGUAGE:
            return Opinion()
        self.prepare(situation)
        sound = _as_integers(speech)
        winner = self._search("vocabulary", sound)
        if not winner or not vocabulary(situation).accepts(winner.words):
            return Opinion()
        phones = self._search("phones", sound)
        lead = (winner.score - phones.score) / winner.frames if phones else 0.0
        intent = spoken_meaning(winner.text, situation)
        is_code = isinstance(intent, Guess) and len(intent.code) > 2
        accept, ask, miss = _CODE_LEADS if is_code else _WORD_LEADS
        if lead <= ask:
            return Opinion(near_miss=winner.text * (lead > miss))
        if lead <= accept or (is_code and _is_risky(winner, speech, situation)):
            return Opinion(intent, winner.text, UNSURE)
        self._add_search("rivals", grammars.rival_arcs(winner.words, intent, situation))
        found = []
        for path in filter(None, (winner, self._search("rivals", sound))):
            if not isinstance(meaning := spoken_meaning(path.text, situation), Unusable):
                found.append((path.score - prior_cost(meaning, situation, path.text), path.text))
        (score, text), (second, _), *_ = sorted([*found, *[(-np.inf, "")] * 2], reverse=True)
        needed = _MARGIN if lead > _CLEAR_LEAD else _MARGIN_IF_UNCLEAR
        sure = score - second > (_MARGIN_FOR_CODE if is_code else needed)
        chance = SURE if sure and not is_broken_off(text, situation) else UNSURE
        return Opinion(spoken_meaning(text, situation), text, chance) if text else Opinion()

    def _add_search(self, name: str, arcs: Iterable[grammars.Arc]) -> None:
        arcs = grammars.with_noise(arcs)
        fsg = self._decoder.create_fsg(name, grammars.START, grammars.END, arcs)
        self._decoder.add_fsg(name, fsg)

    def _search(self, name: str, sound: bytes) -> _Path | None:
        decoder = self._decoder
        decoder.activate_search(name)
        decoder.reinit_feat()  # Forgets the last utterance's noise and level.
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
                score += math.log(grammars.chance(words[-1], words[:-1]))
                frames += step.end_frame - step.start_frame + 1
        if not words:
            return None
        return _Path(tuple(words), score * grammars.ACOUSTIC_WEIGHT, frames)


def pronunciations(words: set[str]) -> Iterator[tuple[str, str]]:
    """The dictionary's entries for these words. Loading all of it would cost 30 MB."""
    if not words:
        return
    path = Path(pocketsphinx.get_model_path(load().about["sphinx_dictionary"]))
    names = words & _language_names()
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            entry, _, phones = line.partition(" ")
            if entry.partition("(")[0] in words:
                names.discard(entry)
                yield entry, phones.strip()
    for name in names:
        yield name, " ".join(_SOUNDS[c] for c in plain(name) if c in _SOUNDS) or "AH"
    yield from ((word, _MISSING_WORDS[word]) for word in words & _MISSING_WORDS.keys())


def _language_names() -> set[str]:
    lexicon = load().lexicon
    return {word for way in lexicon.lists["language"] for word in lexicon.as_written(way).split()}


def _is_risky(code: _Path, speech: Samples, situation: Situation) -> bool:
    # It loses the end of "fifty eight".
    if _TAKEN_FOR_TWO in code.words or may_grow(code.text, situation):
        return True
    return _is_noisy(speech) or _starts_mid_word(speech)


def _starts_mid_word(speech: Samples) -> bool:
    """A microphone that shuts itself between words opens late, and makes "eight" of "three"."""
    loudest = whole_frames(speech).std(axis=1).max()
    start = int(np.argmax(np.abs(speech) > loudest / 20))
    before, after = (
        np.pad(speech, _INSTANT)[start : start + 2 * _INSTANT].reshape(2, -1).std(axis=1)
    )
    return bool(before < after / 40 and after > loudest / 6)


def _is_noisy(speech: Samples) -> bool:
    """Noise drowns the hiss in "six", and the model is then sure of the wrong digit."""
    treble = np.diff(whole_frames(speech), axis=1).var(axis=1)
    quiet, loud = np.percentile(treble, (15, 90))
    return bool(loud < quiet * 10 ** (_CLEAN_DECIBELS / 10))


def _as_integers(speech: Samples) -> bytes:
    """At a fixed level, with a faint hiss added, since the model mishears digital silence."""
    hiss = np.random.default_rng(0).normal(0, 2, len(speech))
    return bytes((speech / np.abs(speech).max() * 16_000 + hiss).astype("<i2"))

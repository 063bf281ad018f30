"""PocketSphinx as an engine. Its scores mean something only beside each other.

One pass finds the best text of the grammar. Others try to beat it: a loop of bare phones, which
fits any speech, and then its nearest rivals.
"""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, chdir
from itertools import chain
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
import pocketsphinx

from voicemind.audio.frames import whole_frames
from voicemind.audio.samples import Samples
from voicemind.hearing.engine import Grammar, Hypotheses, Round, best_first
from voicemind.hearing.engines.sphinx import grammars
from voicemind.language.reader.line import plain
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE

_MISSING_WORDS = {"backspace": "B AE K S P EY S"}
# A rough sound for each letter, for a language's own name that the dictionary lacks.
_LETTER_SOUNDS = "AA B K D EH F G HH IY JH K L M N OW P K R S T UW V W S Y Z"
_SOUNDS = dict(zip(ascii_lowercase, _LETTER_SOUNDS.split(), strict=True))
_SCORE_UNIT = 1024  # The decoder drops this factor from its acoustic scores.
_RIVALS, _FAR_BEHIND = 4, 7.0
_HOPELESS_LEAD, _CLEAR_LEAD = -0.1, 0.3  # Over the loop of phones, for each frame.
_LEAD_SCALE = 20  # Makes a lead about as large as a score.
_CLEAN_DECIBELS = 18
# The model often hears "two" as "ten" and "eight" as "wait", and loses the end of "fifty eight".
_OFTEN_WRONG = re.compile(r"\bten\b|.wait|(ty|hundred|thousand)$")
_FEW_WORDS = 2  # Damage that spoils a code seldom turns a word or two into others.
_INSTANT = 160  # Samples. No voice rises from nothing to much of its strength so fast.


class _Path(NamedTuple):
    words: grammars.Words
    score: float
    frames: int  # Within the words.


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
        self._prepared: Grammar | None = None
        self._decoder.add_word(grammars.NOISE, "+NSN+", update=False)
        for phone in grammars.PHONES.split():
            self._decoder.add_word(f"_{phone}", phone, update=False)
        self._add_search("phones", grammars.loop_arcs())

    def prepare(self, grammar: Grammar) -> None:
        if grammar.language == SOURCE_LANGUAGE and grammar is not self._prepared:
            if new := {word: _guessed(word) for word in grammar.automaton.words - self._known}:
                self._known.update(new)
                for entry, phones in (new | pronunciations(set(new))).items():
                    self._decoder.add_word(entry, phones, update=False)
            self._add_search("vocabulary", grammars.vocabulary_arcs(grammar))
            self._prepared = grammar

    def rounds(self, grammar: Grammar) -> Sequence[Round]:
        return [{"sphinx": self._hear}]

    def _hear(self, speech: Samples, grammar: Grammar) -> Hypotheses:
        self.prepare(grammar)
        sound = _as_integers(speech)
        winner = grammar is self._prepared and self._search("vocabulary", sound, grammar)
        if not winner or not grammar.automaton.accepts(winner.words):
            return Hypotheses()
        phones = self._search("phones", sound, grammar)
        lead = (winner.score - phones.score) / winner.frames if phones else 0.0
        if lead < _HOPELESS_LEAD:
            return Hypotheses()
        scores = {winner.words: winner.score}
        for _ in range(_RIVALS):
            self._add_search("rivals", grammars.rival_arcs(winner.words, grammar, scores))
            if not (rival := self._search("rivals", sound, grammar)):
                break
            scores[rival.words] = rival.score
            if rival.score < winner.score - _FAR_BEHIND:
                break
        total = float(np.logaddexp.reduce(list(scores.values())))
        held = best_first((" ".join(words), score - total) for words, score in scores.items())
        is_long = len(winner.words) > _FEW_WORDS
        is_damaged = is_long and (_is_noisy(speech) or _starts_mid_word(speech))
        shaky = is_damaged or bool(_OFTEN_WRONG.search(held[0][0]))
        doubt = _LEAD_SCALE * min(lead - _CLEAR_LEAD, 0)
        return Hypotheses(held, spot=lambda _: doubt, shaky=shaky)

    def _add_search(self, name: str, arcs: Iterable[grammars.Arc]) -> None:
        arcs = grammars.with_noise(arcs)
        fsg = self._decoder.create_fsg(name, grammars.START, grammars.END, arcs)
        self._decoder.add_fsg(name, fsg)

    def _search(self, name: str, sound: bytes, grammar: Grammar) -> _Path | None:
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
                score += math.log(grammars.chance(words[-1], grammar))
                frames += step.end_frame - step.start_frame + 1
        if not words:
            return None
        return _Path(tuple(words), score * grammars.ACOUSTIC_WEIGHT, frames)


def pronunciations(words: set[str]) -> dict[str, str]:
    """The dictionary's entries for these words. Loading all of it would cost 30 MB."""
    path = Path(pocketsphinx.get_model_path(load().about["sphinx_dictionary"]))
    with path.open(encoding="utf-8") as lines:
        entries = chain((line.strip().split(" ", 1) for line in lines), _MISSING_WORDS.items())
        return {entry: phones for entry, phones in entries if entry.partition("(")[0] in words}


def _guessed(word: str) -> str:
    return " ".join(_SOUNDS[letter] for letter in plain(word) if letter in _SOUNDS) or "AH"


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

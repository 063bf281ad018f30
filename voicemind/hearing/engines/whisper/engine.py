"""Whisper as an engine, for any of its languages."""

import re
import weakref
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.hearing.engine import Grammar, Hypotheses, Round
from voicemind.hearing.engines.onnx_session import Floats
from voicemind.hearing.engines.spelling import Speller
from voicemind.hearing.engines.whisper.network import Encoded, Network, TokenTree
from voicemind.hearing.engines.whisper.search import Tokens, search
from voicemind.hearing.engines.whisper.spotter import Spotter
from voicemind.hearing.engines.whisper.tuning import Tuning

_PLAIN, _GENERAL, _TUNED = None, 0, 1  # No adapter, or the number of one.
_BEYOND_DOUBT = -0.7  # No other text can be as likely as one that scores more.
_OWN_LANGUAGE, _SURELY_OWN = 0.35, 0.99
_SENTENCE_WORDS = 3


class Whisper:
    def __init__(self, folder: Path) -> None:
        tuning = Tuning.shipped(folder)
        self._network = Network(folder, (tuning.general, tuning.adapter) if tuning else ())
        self._spotter = Spotter(tuning.spotter) if tuning else None
        self._tokens = Tokens(folder)
        # Two, since each guess opens a question and closes it.
        self._speller = lru_cache(maxsize=2)(partial(Speller, tokens=self._tokens.numbers))
        self._speech: Callable[[], Samples | None] = lambda: None
        self._encoded: dict[int | None, Encoded] = {}

    def prepare(self, grammar: Grammar) -> None:
        self._speller(grammar)

    def rounds(self, grammar: Grammar) -> Sequence[Round]:
        codes = re.sub(r"(?<=\w) ", ", ", grammar.example)  # As plain Whisper would write them.
        plain = partial(self._look, _PLAIN, codes)
        if not self._spotter:  # Another size of model has only another prompt to try.
            return [{"general": plain}, {"plain": partial(self._look, _PLAIN, grammar.listed)}]
        general = partial(self._look, _GENERAL, "")
        if grammar.tuning != "own":
            return [{"general": general}, {"plain": plain}]
        listed = partial(self._held, _TUNED, grammar.listed)
        return [{"tuned": partial(self._look, _TUNED, "")}, {"general": general, "listed": listed}]

    def features(self, speech: Samples) -> Floats:
        return self._listen(speech, _PLAIN).middle_layer

    def _look(
        self, adapter: int | None, prompt: str, speech: Samples, grammar: Grammar
    ) -> Hypotheses:
        heard, tree = self._held(adapter, prompt, speech, grammar), self._encoded[adapter].tree
        text, score = next(iter(heard.held), ("", -np.inf))
        opening = self._tokens.opening(prompt, grammar.language)
        free = (
            () if score > _BEYOND_DOUBT else search(tree, self._tokens, opening, adapter is _PLAIN)
        )
        noise, own = self._kind(tree, grammar)
        # The English adapter makes any language sound English.
        # No foreign word passes for a whole code, whose read-back should not wait.
        is_clear = score > _BEYOND_DOUBT and len(text.split()) >= _SENTENCE_WORDS
        if adapter == _TUNED and own < _SURELY_OWN and not is_clear:
            _, own = self._kind(self._listen(speech, _PLAIN).tree, grammar)
            heard = replace(heard, foreign=own < _OWN_LANGUAGE)
        return replace(heard, free=free, noise=noise)

    def _held(
        self, adapter: int | None, prompt: str, speech: Samples, grammar: Grammar
    ) -> Hypotheses:
        tree, last_layer, _ = self._listen(speech, adapter)
        lattice = self._spotter.spot(last_layer) if self._spotter and adapter == _TUNED else None
        opening, speller = self._tokens.opening(prompt, grammar.language), self._speller(grammar)
        held = search(tree, self._tokens, opening, adapter is _PLAIN, speller, lattice)
        return Hypotheses(held, spot=lattice.says_amid_talk if lattice else None)

    def _kind(self, tree: TokenTree, grammar: Grammar) -> list[float]:
        """Before any words, Whisper gives the chance of no speech, and that of each language."""
        _, (scores,) = tree.grow([(TokenTree.ROOT, [self._tokens.start])])
        marks = [self._tokens.no_speech, self._tokens.mark(grammar.language)]
        return [float(each) for each in np.exp(scores[marks])]

    def _listen(self, speech: Samples, adapter: int | None) -> Encoded:
        """The last speech's encodings are kept for another look, until the speech itself goes."""
        if speech is not self._speech():
            self._encoded.clear()
            self._speech = weakref.ref(speech, lambda _: self._encoded.clear())
        if adapter not in self._encoded:
            self._encoded[adapter] = self._network.listen(speech, adapter)
        return self._encoded[adapter]

"""Whisper as an engine, for any of its languages."""

import re
from collections.abc import Sequence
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

# The adapter's strength. In full it makes any language sound English. Half still drowns a radio.
_FULL, _HALF, _NONE = 1.0, 0.5, 0.0
_BEYOND_DOUBT = -0.7  # No other text can be as likely as one that scores more.
_OWN_LANGUAGE, _SURELY_OWN = 0.35, 0.99
_SENTENCE_WORDS = 3


class Whisper:
    def __init__(self, folder: Path) -> None:
        tuning = Tuning.shipped(folder)
        self._network = Network(folder, tuning.adapter if tuning else None)
        self._spotter = Spotter(tuning.spotter) if tuning else None
        self._tokens = Tokens(self._network.tokens)
        # Two, since each guess opens a question and closes it.
        self._speller = lru_cache(maxsize=2)(partial(Speller, tokens=self._tokens.numbers))
        self._speech: Samples | None = None
        self._encoded: dict[float, Encoded] = {}

    def prepare(self, grammar: Grammar) -> None:
        self._speller(grammar)

    def rounds(self, grammar: Grammar) -> Sequence[Round]:
        if grammar.tuned and self._spotter:
            look, listed = partial(self._look, _FULL), partial(self._held, _FULL, grammar.second)
            talk = partial(look, grammar.talk)
            return [{"tuned": partial(look, "")}, {"talk": talk, "listed": listed}]
        # Untrained, Whisper wants a comma wherever the speaker pauses.
        codes = re.sub(r"(?<=\w) ", ", ", grammar.example)
        plain, listed = (
            partial(self._held, _NONE, codes),
            partial(self._held, _HALF, grammar.second),
        )
        return [{"whisper": partial(self._look, _HALF, codes)}, {"listed": listed, "plain": plain}]

    def features(self, speech: Samples) -> Floats:
        return self._listen(speech, _NONE).middle_layer

    def _look(self, strength: float, prompt: str, speech: Samples, grammar: Grammar) -> Hypotheses:
        heard, tree = self._held(strength, prompt, speech, grammar), self._encoded[strength].tree
        text, score = next(iter(heard.held), ("", -np.inf))
        opening = self._tokens.opening(prompt, grammar.language)
        free = (
            () if score > _BEYOND_DOUBT else search(tree, self._tokens, opening, strength < _FULL)
        )
        noise, own = self._kind(tree, grammar)
        # No foreign word passes for a whole code, whose read-back should not wait.
        is_clear = score > _BEYOND_DOUBT and len(text.split()) >= _SENTENCE_WORDS
        if strength == _FULL and own < _SURELY_OWN and not is_clear:
            _, own = self._kind(self._listen(speech, _NONE).tree, grammar)
            heard = replace(heard, foreign=own < _OWN_LANGUAGE)
        return replace(heard, free=free, noise=noise)

    def _held(self, strength: float, prompt: str, speech: Samples, grammar: Grammar) -> Hypotheses:
        tree, last_layer, _ = self._listen(speech, strength)
        lattice = self._spotter.spot(last_layer) if self._spotter and strength == _FULL else None
        opening, speller = self._tokens.opening(prompt, grammar.language), self._speller(grammar)
        held = search(tree, self._tokens, opening, strength < _FULL, speller, lattice)
        return Hypotheses(held, spot=lattice.says_amid_talk if lattice else None)

    def _kind(self, tree: TokenTree, grammar: Grammar) -> list[float]:
        """Before any words, Whisper gives the chance of no speech, and that of each language."""
        _, (scores,) = tree.grow([(TokenTree.ROOT, [self._tokens.start])])
        marks = [self._tokens.no_speech, self._tokens.mark(grammar.language)]
        return [float(each) for each in np.exp(scores[marks])]

    def _listen(self, speech: Samples, strength: float) -> Encoded:
        """The last speech's encodings are kept, for another look at it."""
        if speech is not self._speech:
            self._speech, self._encoded = speech, {}
        if strength not in self._encoded:
            self._encoded[strength] = self._network.listen(speech, strength)
        return self._encoded[strength]

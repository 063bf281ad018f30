"""Trains the adapter and the spotter together, with Whisper's own weights left as they are.

There are four losses. The encoding of a scene should be like that of the speech alone, which keeps
Whisper general. The spotter should spot the words. The decoder should write them, and should say
when a sound has none.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.random import Generator

from hearing_fit import spotting
from hearing_fit.examples import Example
from hearing_fit.whisper import ADAPTED, Array, Weights, Whisper, last_layer
from voicemind.hearing.engines.whisper.search import Tokens

_BATCH = 8
_RANK = 16  # How narrow the adapter's paths are.
_LIKENESS, _SPOTTING, _NO_SPEECH = 2.0, 0.5, 0.3  # Beside the decoder's loss for each token.
_SPELLINGS = 4  # Of one token: its capitals, or the ways to end a text.
_MASKED_BANDS, _MASKED_FRAMES = 10, 6
_OPTIMISER = optax.chain(optax.clip_by_global_norm(1), optax.scale_by_adam(b2=0.98))


class Pair(NamedTuple):
    adapter: Weights
    spotter: Weights


class _Batch(NamedTuple):
    spectra: Array
    spotted: spotting.Batch  # Its frames are those of the speech alone.
    tokens: Array
    following: Array  # For each token, those that may rightly come next. Padding is -1.
    wordless: Array


class Trainer:
    def __init__(self, whisper: Whisper, tokens: Tokens, scale: spotting.Scale) -> None:
        self._whisper, self._tokens, self._scale = whisper, tokens, scale
        self._opening = tokens.opening("")
        self._random = np.random.default_rng(0)
        self._step = jax.jit(self._stepped)

    def blank_adapter(self) -> Weights:
        adapter: dict[str, Array] = {}
        for name in ADAPTED:
            outputs, inputs = self._whisper.weights[f"{name}.weight"].shape
            down = self._random.normal(0, inputs**-0.5, (inputs, _RANK))
            adapter |= {f"{name}.down": jnp.array(down), f"{name}.up": jnp.zeros((_RANK, outputs))}
        return adapter

    def trained(self, pair: Pair, examples: Sequence[Example], rate: float) -> Pair:
        """After one pass over the examples."""
        groups, state = _alike(examples, self._random), _OPTIMISER.init(pair)
        rates = np.interp(np.linspace(0, 1, len(groups)), (0, 0.06, 0.4, 1), (0.05, 1, 1, 0.03))
        for group, share in zip(groups, rates, strict=True):
            batch = self._batch(group)
            pair, state = self._step(self._whisper, pair, state, batch, rate * share)
        return pair

    def _stepped(
        self, whisper: Whisper, pair: Pair, state: Any, batch: _Batch, rate: float
    ) -> tuple[Pair, Any]:
        slopes, state = _OPTIMISER.update(jax.grad(self._loss)(pair, whisper, batch), state)
        slopes = slopes._replace(adapter=_for_small_queries(slopes.adapter))
        return jax.tree.map(lambda old, slope: old - rate * slope, pair, slopes), state

    def _loss(self, pair: Pair, whisper: Whisper, batch: _Batch) -> Array:
        unlike, spotted, written, no_speech = self._losses(pair, whisper, batch)
        return _LIKENESS * unlike + _SPOTTING * spotted + written + _NO_SPEECH * no_speech

    def _losses(self, pair: Pair, whisper: Whisper, batch: _Batch) -> tuple[Array, ...]:
        places = np.arange(batch.spectra.shape[2] // 2)
        memory = whisper.encode(pair.adapter, batch.spectra, places)
        rows = last_layer(memory)
        frames = self._scale.applied((rows[:, ::2] + rows[:, 1::2]) / 2)
        errors = ((frames - batch.spotted.frames) ** 2).mean(-1)
        unlike = jnp.average(errors, weights=1 - batch.spotted.padding)
        spotted = spotting.loss(pair.spotter, batch.spotted._replace(frames=frames))
        scored = np.r_[0, len(self._opening) - 1 : batch.tokens.shape[1]]
        logits = whisper.decode(memory, batch.tokens, scored)
        written = self._writing_loss(logits[:, 1:], batch.following)
        return unlike, spotted, written, self._no_speech_loss(logits[:, 0], batch.wordless)

    def _writing_loss(self, logits: Array, following: Array) -> Array:
        # As in the search, numerals and commas are no rivals of the words.
        unwanted = np.zeros(logits.shape[-1], np.float32)
        unwanted[self._tokens.unwanted] = -1e4
        right = jnp.take_along_axis(logits, following.clip(0), -1)
        right = jax.nn.logsumexp(right - 1e4 * (following < 0), -1)
        costs = jax.nn.logsumexp(logits + unwanted, -1) - right
        return jnp.mean(costs, where=following[..., 0] >= 0)

    def _no_speech_loss(self, logits: Array, wordless: Array) -> Array:
        """Whisper's first token names a language, or says that there is no speech."""
        mark = self._tokens.no_speech
        odds = logits[:, mark] - jax.nn.logsumexp(logits.at[:, mark].set(-1e4), -1)
        return optax.sigmoid_binary_cross_entropy(odds, wordless).mean()

    def _batch(self, group: Sequence[Example]) -> _Batch:
        spectra = np.array([self._masked(each.spectrum) for each in group])
        places, end = spectra.shape[2] // 2, self._tokens.end
        room = 5 + places // 16  # For the tokens of the text. Any more are left out.
        tokens = np.full((len(group), len(self._opening) + room), end)
        following = np.full((len(group), room + 1, _SPELLINGS), -1)
        for row, example in enumerate(group):
            given, wanted = self._written(example.words)
            given = [*self._tokens.opening("", example.language), *given][: tokens.shape[1]]
            tokens[row, : len(given)] = given
            for at, ways in enumerate(wanted[: room + 1]):
                following[row, at, : len(ways)] = ways
        spotted = spotting.batch(group, places // 2, self._scale)
        wordless = np.array([not each.words for each in group], np.float32)
        return _Batch(spectra, spotted, tokens, following, wordless)

    def _written(self, words: Sequence[str]) -> tuple[list[int], list[list[int]]]:
        """The tokens of a sentence, and the right ways to write each of them and then to end."""
        tokens = self._tokens
        if not words:
            return [], [[tokens.end]]
        text = tokens.spelling(" " + " ".join(words).capitalize())
        pieces = (tokens.written[token] for token in text)
        cases = (dict.fromkeys((each, each.lower(), each.title(), each.upper())) for each in pieces)
        ways = [[tokens.numbers[way] for way in each if way in tokens.numbers] for each in cases]
        return [*text, tokens.stops[0]], [*ways, [*tokens.stops[:3], tokens.end], [tokens.end]]

    def _masked(self, spectrum: Array) -> Array:
        """With a few bands and a moment hidden, so that no one detail is relied on."""
        masked, random = spectrum.astype(np.float32), self._random
        if random.random() < 0.5:
            band, frame = (random.integers(size) for size in masked.shape)
            masked[band : band + random.integers(_MASKED_BANDS)] = masked.mean(axis=0)
            masked[:, frame : frame + random.integers(_MASKED_FRAMES)] = masked.mean(1)[:, None]
        return masked


def for_the_graph(adapter: Weights) -> Weights:
    return {
        f"{part}{number}": np.asarray(adapter[f"{name}.{part}"], np.float16)
        for number, name in enumerate(ADAPTED)
        for part in ("down", "up")
    }


def _for_small_queries(slopes: Weights) -> Weights:
    """Queries are kept at an eighth of their size, so their steps are too."""
    return {name: each / 8 if "q_proj.up" in name else each for name, each in slopes.items()}


def _alike(examples: Sequence[Example], random: Generator) -> list[list[Example]]:
    """Batches of one size of spectrum each, in no order."""
    by_size: dict[int, list[Example]] = {}
    for index in random.permutation(len(examples)):
        by_size.setdefault(examples[index].spectrum.shape[1], []).append(examples[index])
    groups = [
        each[first : first + _BATCH]
        for each in by_size.values()
        for first in range(0, len(each) - _BATCH + 1, _BATCH)
    ]
    return [groups[index] for index in random.permutation(len(groups))]

"""The spotter's layers and loss, and its first training, on speech alone."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from hearing_fit.examples import Example
from hearing_fit.whisper import Array, Weights
from voicemind.hearing.engines.whisper.spotter import CONTEXT, UNITS, units_of
from voicemind.settings import SOURCE_LANGUAGE

_WIDTH, _BATCH, _EPOCHS, _DROPOUT = 128, 32, 4, 0.25
_PADDING = 48  # Batches are padded to a multiple of this many frames, so that few shapes compile.
_MOST_UNITS = 20


class Scale(NamedTuple):
    """Brings each column of the frames to a mean of 0 and a spread of 1."""

    mean: Array
    spread: Array

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Scale":
        some = np.concatenate([each.clean for each in examples[::10]]).astype(np.float32)
        return cls(some.mean(axis=0), some.std(axis=0))

    def applied(self, frames: Array) -> Array:
        return (frames - self.mean) / self.spread

    def built_in(self, weights: Weights) -> Weights:
        """So that the game need not scale its input."""
        first = weights["first"] / self.spread[:, None]
        whole = {**weights, "first": first, "first_bias": weights["first_bias"] - self.mean @ first}
        return {name: np.asarray(each, np.float16) for name, each in whole.items()}


class Batch(NamedTuple):
    frames: Array
    padding: Array  # 1 for each frame after the speech.
    units: Array  # Padded with blanks.
    counted: Array  # The spotter knows the numbers of one language only.


def batch(examples: Sequence[Example], size: int, scale: Scale) -> Batch:
    frames = np.zeros((len(examples), size, len(scale.mean)), np.float32)
    padding, units = np.ones(frames.shape[:2]), np.zeros((len(examples), _MOST_UNITS), int)
    for row, example in enumerate(examples):
        count, wanted = len(example.clean), units_of(example.words)[:_MOST_UNITS]
        frames[row, :count], padding[row, :count] = scale.applied(example.clean), 0
        units[row, : len(wanted)] = wanted
    counted = np.array([each.language == SOURCE_LANGUAGE for each in examples])
    return Batch(frames, padding, units * counted[:, None], counted)


def trained(examples: Sequence[Example], scale: Scale) -> Weights:
    random = np.random.default_rng(0)
    shapes = {
        "first": (len(scale.mean), _WIDTH),
        "second": (CONTEXT * _WIDTH, _WIDTH),
        "last": (_WIDTH, max(map(max, UNITS.values())) + 1),
    }
    weights: dict[str, Array] = {}
    for name, shape in shapes.items():
        weights[name] = jnp.array(random.normal(0, shape[0] ** -0.5, shape))
        weights[f"{name}_bias"] = jnp.zeros(shape[1])
    schedule = optax.cosine_onecycle_schedule(_EPOCHS * (len(examples) // _BATCH), 4e-3, 0.15)
    optimiser = optax.chain(optax.clip_by_global_norm(1), optax.adamw(schedule, weight_decay=0.1))

    def step(weights: Weights, state: Any, given: Batch) -> tuple[Weights, Any]:
        updates, state = optimiser.update(jax.grad(loss)(weights, given), state, weights)
        return optax.apply_updates(weights, updates), state

    state, compiled = optimiser.init(weights), jax.jit(step)
    for _ in range(_EPOCHS):
        for given in _batches(examples, scale, random):
            kept = random.random((_BATCH, 1, len(scale.mean)), np.float32) > _DROPOUT
            frames = given.frames * kept / np.float32(1 - _DROPOUT)
            weights, state = compiled(weights, state, given._replace(frames=frames))
    return weights


def _batches(
    examples: Sequence[Example], scale: Scale, random: np.random.Generator
) -> Iterator[Batch]:
    """Each has examples of like length."""
    lengths = np.array([len(each.clean) for each in examples])
    order = np.argsort(lengths + random.uniform(0, 20, len(examples)))[len(examples) % _BATCH :]
    for chosen in random.permutation(order.reshape(-1, _BATCH)):
        size = -(-lengths[chosen].max() // _PADDING) * _PADDING
        yield batch([examples[index] for index in chosen], size, scale)


def loss(weights: Weights, given: Batch) -> Array:
    """For each unit. The layers are those of `Spotter.spot`."""

    def layer(name: str, rows: Array) -> Array:
        return rows @ weights[name] + weights[f"{name}_bias"]

    rows = jax.nn.relu(layer("first", given.frames)) * (1 - given.padding[..., None])
    padded = jnp.pad(rows, ((0, 0), (CONTEXT // 2, CONTEXT // 2), (0, 0)))
    rows = jnp.concatenate([padded[:, at : at + rows.shape[1]] for at in range(CONTEXT)], -1)
    logits = layer("last", jax.nn.relu(layer("second", rows)))
    costs = optax.ctc_loss(logits, given.padding, given.units, (given.units == 0) * 1.0)
    return (costs * given.counted).sum() / (given.units > 0).sum().clip(1)

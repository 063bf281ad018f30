"""Whisper in JAX, so that gradients can pass through it. It computes what `Network` does."""

import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from safetensors.numpy import load_file

from voicemind.hearing.engines.spectrum import SILENCE
from voicemind.hearing.engines.whisper.network import HEAD_SIZE, SILENT_PLACES, SILENT_STRIDE

Array = Any
Weights = Mapping[str, Array]
Memory = dict[str, tuple[Array, Array]]  # Each attention layer's keys and values, by its name.

_LAYERS = range(6)
_LINEAR = (*(f"self_attn.{kind}_proj" for kind in ("k", "v", "q", "out")), "fc1", "fc2")
_FROZEN = re.compile(r"(_proj|fc[12]|embed_tokens)\.weight$")
ADAPTED = [f"encoder.layers.{layer}.{name}" for layer in _LAYERS for name in _LINEAR]


class Whisper(NamedTuple):
    weights: Weights
    silence: Memory

    @classmethod
    def load(cls, source: Path) -> "Whisper":
        weights = {
            name.removeprefix("model."): jnp.array(
                each * HEAD_SIZE**-0.5 if "q_proj" in name else each
            )
            for name, each in load_file(source / "model.safetensors").items()
        }
        for name in [name for name, each in weights.items() if _FROZEN.search(name)]:
            weights[name] = weights[name].astype(jnp.bfloat16)
            weights[f"{name}.T"] = weights[name].T
        bands = weights["encoder.conv1.weight"].shape[1]
        spectrum = jnp.full((1, bands, 2 * len(SILENT_PLACES)), SILENCE)
        return cls(weights, cls(weights, {}).encode({}, spectrum, SILENT_PLACES))

    def encode(self, adapter: Weights, spectra: Array, places: Array) -> Memory:
        """For spectra by clip, band and frame."""
        weights, rows = {**self.weights, **adapter}, spectra.swapaxes(1, 2)
        for stride in (1, 2):
            kernel, bias = (weights[f"encoder.conv{stride}.{part}"] for part in ("weight", "bias"))
            padded = jnp.pad(rows, ((0, 0), (1, 1), (0, 0)))
            around = jnp.stack([padded[:, at : at + rows.shape[1] : stride] for at in range(3)], -1)
            rows = _gelu(jnp.einsum("ctik,oik->cto", around, kernel) + bias)
        rows += weights["encoder.embed_positions.weight"][places]
        memory: Memory = {}
        for layer in _LAYERS:
            name = f"encoder.layers.{layer}.self_attn"
            normed = _norm(weights, f"{name}_layer_norm", rows)
            memory[name] = _keys_and_values(weights, name, normed)
            rows += self._attend_to_sound(weights, name, normed, memory)
            rows += _feed_forward(weights, f"encoder.layers.{layer}", rows)
        rows = _norm(weights, "encoder.layer_norm", rows)
        names = (f"decoder.layers.{layer}.encoder_attn" for layer in _LAYERS)
        return memory | {name: _keys_and_values(weights, name, rows) for name in names}

    def decode(self, memory: Memory, tokens: Array, scored: Array) -> Array:
        """The logits of what follows the tokens at the scored places."""
        weights, count = self.weights, tokens.shape[1]
        embeddings = weights["decoder.embed_tokens.weight"]
        rows = embeddings[tokens] + weights["decoder.embed_positions.weight"][:count]
        earlier_only = np.triu(np.full((count, count), -1e9), 1)
        for layer in _LAYERS:
            name = f"decoder.layers.{layer}"
            own, sound = f"{name}.self_attn", f"{name}.encoder_attn"
            normed = _norm(weights, f"{own}_layer_norm", rows)
            rows += _attend(
                weights, own, normed, *_keys_and_values(weights, own, normed), earlier_only
            )
            normed = _norm(weights, f"{sound}_layer_norm", rows)
            rows += self._attend_to_sound(weights, sound, normed, memory)
            rows += _feed_forward(weights, name, rows)
        normed = _norm(weights, "decoder.layer_norm", rows[:, scored])
        return _linear(weights, "decoder.embed_tokens", normed)

    def _attend_to_sound(self, weights: Weights, name: str, rows: Array, memory: Memory) -> Array:
        keys, values = memory[name]
        if not self.silence:
            return _attend(weights, name, rows, keys, values, 0)
        clips, _, places, _ = keys.shape
        later = np.flatnonzero(places <= SILENT_PLACES)
        keys, values = (
            jnp.concatenate([silent[:, :, later].repeat(clips, 0), own], 2)
            for silent, own in zip(self.silence[name], memory[name], strict=True)
        )
        bias = np.repeat([math.log(SILENT_STRIDE), 0], (len(later), places))
        return _attend(weights, name, rows, keys, values, bias)


def last_layer(memory: Memory) -> Array:
    """As `Encoded` has it."""
    _, values = memory["decoder.layers.0.encoder_attn"]
    return _joined(values)


def _attend(
    weights: Weights, name: str, rows: Array, keys: Array, values: Array, bias: Array
) -> Array:
    queries = _heads(_linear(weights, f"{name}.q_proj", rows))
    shares = jax.nn.softmax(queries @ keys.swapaxes(2, 3) + bias)
    return _linear(weights, f"{name}.out_proj", _joined(shares @ values))


def _keys_and_values(weights: Weights, name: str, rows: Array) -> tuple[Array, Array]:
    keys, values = (_heads(_linear(weights, f"{name}.{kind}_proj", rows)) for kind in "kv")
    return keys, values


def _feed_forward(weights: Weights, name: str, rows: Array) -> Array:
    hidden = _linear(weights, f"{name}.fc1", _norm(weights, f"{name}.final_layer_norm", rows))
    return _linear(weights, f"{name}.fc2", _gelu(hidden))


def _linear(weights: Weights, name: str, rows: Array) -> Array:
    flat = rows.reshape(-1, rows.shape[-1])
    result = _product(flat, weights[f"{name}.weight.T"], weights[f"{name}.weight"])
    result += weights.get(f"{name}.bias", 0)
    if f"{name}.down" in weights:
        result += flat @ weights[f"{name}.down"] @ weights[f"{name}.up"]
    return result.reshape(*rows.shape[:-1], -1)


def _in_16_bits(rows: Array, matrix: Array) -> Array:
    return jnp.matmul(rows.astype(matrix.dtype), matrix, preferred_element_type=jnp.float32)


# Whisper's own matrices need no gradient. Kept both ways round, they take half the time.
_product = jax.custom_vjp(lambda rows, matrix, _: _in_16_bits(rows, matrix))
_product.defvjp(
    lambda rows, matrix, transposed: (_in_16_bits(rows, matrix), transposed),
    lambda transposed, slopes: (_in_16_bits(slopes, transposed), None, None),
)


def _norm(weights: Weights, name: str, rows: Array) -> Array:
    return jax.nn.standardize(rows) * weights[f"{name}.weight"] + weights[f"{name}.bias"]


def _gelu(rows: Array) -> Array:
    return jax.nn.gelu(rows, approximate=True)


def _heads(rows: Array) -> Array:
    return rows.reshape(*rows.shape[:2], -1, HEAD_SIZE).swapaxes(1, 2)


def _joined(heads: Array) -> Array:
    return heads.swapaxes(1, 2).reshape(len(heads), heads.shape[2], -1)

"""Train the network of `hearing.nearest_voice`. Then `fit_weighing.py` must be run again.

ROOMS has backgrounds in `talk`, `orders`, `home` and `music`, of which every other file is used.
Each VOICES is a folder as `voicemind bench hearing` takes it. Held-out speakers are never read.
It needs the `fit` extra, eSpeak NG and 8 GB of memory, and takes half an hour.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from hearing_fit import mixtures
from hearing_fit.distortion import every_other
from hearing_fit.speakers import plain_voice
from hearing_fit.texts import any_text
from hearing_fit.voices import spoken
from numpy.random import Generator

from voicemind.audio.frames import FRAME
from voicemind.audio.samples import Samples
from voicemind.bench.corpus import NOISE, read_manifest
from voicemind.hearing.nearest_voice import STEPS, WEIGHTS, logits
from voicemind.hearing.trained import Array
from voicemind.settings import SOURCE_LANGUAGE

_WIDTH, _HIDDEN, _BINS, _BATCH = 128, 176, FRAME + 1, 16
_POOL, _RENEWED = 5000, 2  # Sounds in rooms are slow to make, so each is used many times.
_LOSING_VOICE = 2.0  # How much worse it is to take out the voice than to leave in the rest.
_SPEAKING = 0.1  # The weight of that loss, beside the spectrum's.

Weights = dict[str, Array]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rooms", type=Path)
    parser.add_argument("voices", type=Path, nargs="+")
    parser.add_argument("--steps", type=int, default=10_000)
    arguments = parser.parse_args()
    random, by_speaker = np.random.default_rng(0), defaultdict[str, list[Samples]](list)
    for clip in (clip for folder in arguments.voices for clip in read_manifest(folder)):
        if not clip.held_out and clip.group != "joined":  # Those are left out for their licence.
            by_speaker[NOISE if clip.group == NOISE else clip.speaker].append(clip.samples())
    talk = [each for kind in ("talk", "orders") for each in every_other(arguments.rooms / kind)]
    noises = [*every_other(arguments.rooms / "home") * 8, *by_speaker.pop(NOISE) * 4]
    noises += every_other(arguments.rooms / "music") * 20
    noises += [mixtures.made_up_noise(random) for _ in range(60)]
    speakers = [*by_speaker.values(), *([each] for each in talk), *_synthetic()]
    talk = talk * 3 + [np.concatenate(clips) for clips in speakers]

    weights = _untrained(random)
    corners = jnp.array([0, 0.1, 0.5, 1]) * arguments.steps, jnp.array([0, 2.5e-3, 2e-3, 0])
    adam = optax.adamw(lambda step: jnp.interp(step, *corners), weight_decay=0.05)
    optimiser = optax.chain(optax.clip_by_global_norm(1), adam)

    def learn(weights: Weights, state: Any, batch: Sequence[Array]) -> tuple[Weights, Any, Array]:
        loss, slopes = jax.value_and_grad(_loss)(weights, *batch)
        updates, state = optimiser.update(slopes, state, weights)
        return optax.apply_updates(weights, updates), state, loss

    state, compiled, losses = optimiser.init(weights), jax.jit(learn), []
    batches = islice(_batches(speakers, talk, noises, random), arguments.steps)
    for step, batch in enumerate(batches, 1):
        weights, state, loss = compiled(weights, state, batch)
        losses.append(loss)
        if step % 500 == 0 or step == arguments.steps:
            print(f"Step {step}: the loss is {np.mean(losses[-500:]):.4f}.", flush=True)
            halves: Weights = {name: np.asarray(each, np.float16) for name, each in weights.items()}
            np.savez_compressed(WEIGHTS, **halves)


def _synthetic() -> Iterator[list[Samples]]:
    """Each speaker's clips."""
    random = Random(0)
    for voice in (plain_voice(random, SOURCE_LANGUAGE) for _ in range(40)):
        yield [spoken(any_text(random, SOURCE_LANGUAGE), voice) for _ in range(12)]


def _batches(
    speakers: Sequence[Sequence[Samples]],
    talk: Sequence[Samples],
    noises: Sequence[Samples],
    random: Generator,
) -> Iterator[list[Array]]:
    makers: list[Iterator[Any]] = [mixtures.voices(speakers, random)]
    makers += [mixtures.backgrounds(each, random) for each in (talk, noises)]
    voices, talks, noise = pools = [list(islice(maker, _POOL // 10)) for maker in makers]
    hiss = random.normal(size=(4 * mixtures.LENGTHS[-1], 2 * _BINS)).astype(np.float32)
    while True:
        for pool, maker, count in zip(pools, makers, (_RENEWED, 1, 1), strict=True):
            pool[:] = [*pool, *islice(maker, count)][-_POOL * count // 2 :]
        length, rows = random.choice(mixtures.LENGTHS, p=(0.25, 0.35, 0.3, 0.1)), []
        fitting = [each for each in voices if each.end + 4 < length]
        for _ in range(_BATCH):
            one, other, rest = (of[random.integers(len(of))] for of in (fitting, talks, noise))
            voice, behind, speaking = mixtures.mixture(one, other, rest, length, random)
            start = random.integers(len(hiss) - length)
            faint = hiss[start : start + length].view(np.complex64)
            heard = voice + behind + faint * 10 ** (random.uniform(-58, -24) / 20)
            rows.append((abs(heard) ** 2, abs(voice) ** 2, speaking))
        yield [np.array(column, np.float32) for column in zip(*rows, strict=True)]


def _untrained(random: Generator) -> Weights:
    shapes = {"first": (_BINS, _WIDTH), "last": (_WIDTH, _BINS + 1)}
    weights = {"slope": jnp.full(_BINS, 2.0), "last_bias": jnp.zeros(_BINS + 1)}
    for layer in range(len(STEPS)):
        weights[f"bias{layer}"] = jnp.zeros(_HIDDEN)
        shapes |= {f"around{layer}": (3 * _WIDTH, _HIDDEN), f"out{layer}": (_HIDDEN, _WIDTH)}
        shapes[f"whole{layer}"] = (2 * _WIDTH, _HIDDEN)
    for name, shape in shapes.items():
        size = 0.1 if name.startswith("whole") else 0.6
        weights[name] = jnp.array(random.normal(0, size * shape[0] ** -0.5, shape))
    return weights


def _loss(weights: Weights, heard: Array, voice: Array, speaking: Array) -> Array:
    """Levels are compressed as the ear does it, so that a faint consonant counts."""
    gains, speaks = jax.vmap(logits, (None, 0))(weights, heard)
    both = (heard * jax.nn.sigmoid(gains) ** 2, voice)
    left, wanted = (jnp.sqrt(jnp.sqrt(each + 3e-4)) for each in both)
    errors = (left - wanted) ** 2 * jnp.where(left < wanted, _LOSING_VOICE, 1)
    per_bin = 4 / jnp.sqrt(1 + jnp.arange(_BINS) / 20)  # Low frequencies tell more of a word.
    missed = optax.sigmoid_binary_cross_entropy(speaks, speaking)
    return (errors * per_bin).mean() + _SPEAKING * missed.mean()


if __name__ == "__main__":
    main()

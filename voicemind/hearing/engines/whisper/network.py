"""Runs the converted model at a cost that follows the length of the speech.

Whisper was trained on 30-second windows, and repeats itself in a shorter one. But the silence that
fills the window hardly changes. So it is encoded once, from one place in eight, and each utterance
attends to that as if the rest of its window were there.
"""

import json
import math
import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.hearing.engines.onnx_session import Floats, Pass, Tensors, load_graph
from voicemind.hearing.engines.spectrum import SAMPLES_A_PLACE, SILENCE, log_mel
from voicemind.hearing.engines.whisper.adapter import adapted, blank
from voicemind.hearing.trained import Weights

HEAD_SIZE = 64  # In every size of Whisper.
SILENT_STRIDE = 8
SILENT_PLACES = np.arange(3, 1500, SILENT_STRIDE)  # The last is the window's end.
_TRUE_SILENCE = 25  # Places after the speech that are encoded with it.
_SPILL = 4  # The first few of those places still carry some of the last word.
_MASKED = -1e9


class Encoded(NamedTuple):
    """Both encodings have a row for each place of the speech."""

    tree: "TokenTree"
    last_layer: Floats
    middle_layer: Floats  # It tells more of the sounds, and less of which words they might be.


class Network:
    def __init__(self, folder: Path, adapters: Sequence[Weights] = ()) -> None:
        description = described(folder)
        self._bands: int = description["bands"]
        self._heads: int = description["heads"]
        self._decoder_layers: int = description["decoder_layers"]
        self._middle = f"new_values{description['encoder_layers'] * 2 // 3}"
        plain = blank(adapters[0]) if adapters else {}
        self._adapters: dict[int | None, Weights] = {None: plain, **dict(enumerate(adapters))}
        self._encode = load_graph(adapted(folder / "encoder.onnx", plain), folder)
        self._decode = load_graph((folder / "decoder.onnx").read_bytes(), folder)
        self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        count = len(SILENT_PLACES)
        self._silence = self._encode(
            **plain,  # The adapters were trained beside plain silence.
            spectrum=np.full((1, self._bands, 2 * count), SILENCE, np.float32),
            places=SILENT_PLACES,
            bias=np.zeros(count, np.float32),
            **self._no_past(description["encoder_layers"]),
        )

    def listen(self, speech: Samples, adapter: int | None = None) -> Encoded:
        """Encode the speech with the adapter of this number, ready for text to be tried on it."""
        places = len(speech) // SAMPLES_A_PLACE + _TRUE_SILENCE
        later = np.flatnonzero(places <= SILENT_PLACES)
        silence = {name: each.take(later, _axis(name)) for name, each in self._silence.items()}
        # Each place of silence stands for several.
        bias = np.repeat(np.array([math.log(SILENT_STRIDE), 0], np.float32), (len(later), places))
        encoded = self._encode(
            **self._adapters[adapter],
            spectrum=log_mel(speech, places, self._bands)[None],
            places=np.arange(places),
            bias=bias,
            **_new(silence),
        )
        sound = {
            name: np.concatenate([silence[name], each], _axis(name))
            for name, each in encoded.items()
            if name.startswith("sound")
        }
        decode = partial(self._decode, sound_bias=bias, **sound)
        # The graph gives no layer's output as such, but these values are linear maps of them.
        last, middle = (np.hstack([*encoded[name]]) for name in ("sound_values0", self._middle))
        spoken = places - _TRUE_SILENCE
        tree = TokenTree(decode, self._embeddings, self._no_past(self._decoder_layers))
        return Encoded(tree, last[: spoken + _SPILL], middle[:spoken])

    def _no_past(self, layers: int) -> Tensors:
        shapes = {"keys": (self._heads, HEAD_SIZE, 0), "values": (self._heads, 0, HEAD_SIZE)}
        return {
            f"{kind}{layer}": np.zeros(shape, np.float32)
            for kind, shape in shapes.items()
            for layer in range(layers)
        }


def described(folder: Path) -> Any:
    """The converted model's sizes and tokens."""
    return json.loads((folder / "model.json").read_text(encoding="utf-8"))


def fingerprint(folder: Path) -> int:
    """Tells converted models apart."""
    return zlib.crc32(np.load(folder / "embeddings.npy", mmap_mode="r")[:16].tobytes())


class TokenTree:
    """Lines of tokens that share their beginnings. Nodes are numbered in the order added."""

    ROOT = -1

    def __init__(self, decode: Pass, embeddings: Floats, past: Tensors) -> None:
        self._decode, self._embeddings, self._past = decode, embeddings, past
        self._lines: list[list[int]] = []  # For each node, the nodes from the root to itself.

    def __len__(self) -> int:
        return len(self._lines)

    def grow(self, branches: Sequence[tuple[int, Sequence[int]]]) -> tuple[list[int], Floats]:
        """Add each run of tokens after its parent node, all in one pass.

        Returns the last node of each run, and the log-probability of every token that could follow.
        """
        first, tips = len(self._lines), []
        for parent, tokens in branches:
            line = [] if parent == self.ROOT else self._lines[parent]
            for _ in tokens:
                line = [*line, len(self._lines)]
                self._lines.append(line)
            tips.append(line[-1])
        lines = self._lines[first:]
        mask = np.full((len(lines), len(self._lines)), _MASKED, np.float32)
        for row, line in zip(mask, lines, strict=True):
            row[line] = 0
        added = [token for _, tokens in branches for token in tokens]
        outputs = self._decode(
            embeddings=self._embeddings[added].astype(np.float32),
            places=np.array([len(line) - 1 for line in lines], np.int64),
            mask=mask,
            wanted=np.array(tips, np.int64) - first,
            **self._past,
        )
        for name, each in _new(outputs).items():
            self._past[name] = np.concatenate([self._past[name], each], _axis(name))
        return tips, outputs["next"]


def _new(outputs: Tensors) -> Tensors:
    """The keys and values that a pass made, named as the next pass takes them."""
    return {name[4:]: each for name, each in outputs.items() if name.startswith("new_")}


def _axis(name: str) -> int:
    """The axis along which these keys or values have their rows."""
    return 2 if "keys" in name else 1

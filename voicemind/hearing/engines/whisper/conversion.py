"""Turns Whisper, as its makers publish it, into the two graphs that `network` runs.

Stock exports fix the window at 30 seconds and decode one line at a time. These graphs take any
length, accept keys and values computed earlier, and decode a whole tree of lines under one mask.
"""

import json
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from voicemind.hearing.engines import installing
from voicemind.hearing.engines.onnx_graph import Graph, read_tensor
from voicemind.hearing.engines.whisper.network import HEAD_SIZE


class _Checkpoint:
    """Adds the layers of one half of the model to a graph, reading one tensor at a time."""

    def __init__(self, folder: Path, half: str, graph: Graph) -> None:
        self._folder = folder
        self._half = half
        self.graph = graph

    def tensor(self, name: str) -> NDArray[Any]:
        return read_tensor(self._folder, f"model.{self._half}.{name}")

    def pair(self, name: str) -> tuple[NDArray[Any], NDArray[Any]]:
        return self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def norm(self, rows: str, name: str) -> str:
        return self.graph.op("LayerNormalization", rows, *self.pair(name))

    def keys_and_values(self, rows: str, name: str) -> tuple[str, str]:
        """Keys as (head, size, row), and values as (head, row, size)."""
        keys = self.graph.linear(rows, self.tensor(f"{name}.k_proj.weight"))
        values = self.graph.linear(rows, *self.pair(f"{name}.v_proj"))
        return self._heads(keys, (1, 2, 0)), self._heads(values, (1, 0, 2))

    def attend(self, rows: str, name: str, keys: str, values: str, bias: str) -> str:
        op = self.graph.op
        weight, offset = (each * HEAD_SIZE**-0.5 for each in self.pair(f"{name}.q_proj"))
        queries = self._heads(self.graph.linear(rows, weight, offset), (1, 0, 2))
        shares = op("Softmax", op("Add", op("MatMul", queries, keys), bias))
        mixed = op(
            "Reshape", op("Transpose", op("MatMul", shares, values), perm=(1, 0, 2)), [0, -1]
        )
        return self.graph.linear(mixed, *self.pair(f"{name}.out_proj"))

    def attend_to_self(self, rows: str, layer: int, bias: str, outputs: dict[str, str]) -> str:
        """Attend to the given keys and values and then the rows' own, which become outputs."""
        graph, name = self.graph, f"layers.{layer}.self_attn"
        normed = self.norm(rows, f"{name}_layer_norm")
        keys, values = self.keys_and_values(normed, name)
        outputs |= {f"new_keys{layer}": keys, f"new_values{layer}": values}
        keys = graph.op("Concat", graph.input(f"keys{layer}", 3), keys, axis=2)
        values = graph.op("Concat", graph.input(f"values{layer}", 3), values, axis=1)
        return graph.op("Add", rows, self.attend(normed, name, keys, values, bias))

    def feed_forward(self, rows: str, layer: int) -> str:
        graph, name = self.graph, f"layers.{layer}"
        normed = self.norm(rows, f"{name}.final_layer_norm")
        hidden = graph.op("Gelu", graph.linear(normed, *self.pair(f"{name}.fc1")))
        return graph.op("Add", rows, graph.linear(hidden, *self.pair(f"{name}.fc2")))

    def _heads(self, rows: str, order: tuple[int, int, int]) -> str:
        split = self.graph.op("Reshape", rows, [0, -1, HEAD_SIZE])
        return self.graph.op("Transpose", split, perm=order)


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    with (target / "encoder.weights").open("wb") as weights:
        _encoder(source, Graph(weights), config, target)
    with (target / "decoder.weights").open("wb") as weights:
        _decoder(source, Graph(weights), config, target)
    tokens: dict[str, int] = {}
    for name in ("vocab.json", "added_tokens.json"):
        tokens |= json.loads((source / name).read_text(encoding="utf-8"))
    description = {
        "bands": config["num_mel_bins"],
        "heads": config["d_model"] // HEAD_SIZE,
        "encoder_layers": config["encoder_layers"],
        "decoder_layers": config["decoder_layers"],
        "tokens": sorted(tokens, key=tokens.__getitem__),
    }
    (target / "model.json").write_text(json.dumps(description), encoding="utf-8")


install = partial(installing.install, convert)


def _encoder(source: Path, graph: Graph, config: dict[str, Any], target: Path) -> None:
    encoder, decoder = (_Checkpoint(source, half, graph) for half in ("encoder", "decoder"))
    op = graph.op
    rows = graph.input("spectrum", 3)
    for stride in (1, 2):
        rows = op("Conv", rows, *encoder.pair(f"conv{stride}"), pads=(1, 1), strides=(stride,))
        rows = op("Gelu", rows)
    rows = op("Transpose", op("Squeeze", rows, [0]))
    places = graph.input("places", 1, TensorProto.INT64)
    rows = op("Add", rows, op("Gather", encoder.tensor("embed_positions.weight"), places))
    bias = graph.input("bias", 1)
    outputs: dict[str, str] = {}
    for layer in range(config["encoder_layers"]):
        rows = encoder.feed_forward(encoder.attend_to_self(rows, layer, bias, outputs), layer)
    rows = encoder.norm(rows, "layer_norm")
    for layer in range(config["decoder_layers"]):
        keys, values = decoder.keys_and_values(rows, f"layers.{layer}.encoder_attn")
        outputs |= {f"sound_keys{layer}": keys, f"sound_values{layer}": values}
    graph.save(target / "encoder.onnx", outputs)


def _decoder(source: Path, graph: Graph, config: dict[str, Any], target: Path) -> None:
    decoder, op = _Checkpoint(source, "decoder", graph), graph.op
    places = graph.input("places", 1, TensorProto.INT64)
    rows = op("Gather", decoder.tensor("embed_positions.weight"), places)
    rows = op("Add", graph.input("embeddings", 2), rows)
    mask, sound_bias = graph.input("mask", 2), graph.input("sound_bias", 1)
    outputs: dict[str, str] = {}
    for layer in range(config["decoder_layers"]):
        name = f"layers.{layer}.encoder_attn"
        rows = decoder.attend_to_self(rows, layer, mask, outputs)
        keys, values = (graph.input(f"sound_{kind}{layer}", 3) for kind in ("keys", "values"))
        normed = decoder.norm(rows, f"{name}_layer_norm")
        rows = op("Add", rows, decoder.attend(normed, name, keys, values, sound_bias))
        rows = decoder.feed_forward(rows, layer)
    rows = op("Gather", rows, graph.input("wanted", 1, TensorProto.INT64))
    embeddings = decoder.tensor("embed_tokens.weight").astype(np.float16)
    np.save(target / "embeddings.npy", embeddings)
    logits = graph.linear(decoder.norm(rows, "layer_norm"), embeddings)
    graph.save(target / "decoder.onnx", {"next": op("LogSoftmax", logits)} | outputs)

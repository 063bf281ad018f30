"""Turns Parakeet, as NVIDIA publishes it, into the three graphs that `search` runs.

The encoder is a conformer, with a row for each 80 ms. The decoder is an LSTM over the tokens.
The joint layer takes a row of each, and gives the next token and how many rows it lasts.
"""

import json
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from voicemind.hearing.engines.onnx_graph import Graph, read_tensor


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    for name, build in (("encoder", _encoder), ("decoder", _decoder), ("joint", _joint)):
        with (target / f"{name}.weights").open("wb") as weights:
            layers = _Layers(source, Graph(weights))
            layers.graph.save(target / f"{name}.onnx", build(layers, config))
    tokens = json.loads((source / "tokenizer.json").read_text(encoding="utf-8"))["model"]["vocab"]
    encoder = config["encoder_config"]
    description = {
        "bands": encoder["num_mel_bins"],
        "width": encoder["hidden_size"],
        "heads": encoder["num_attention_heads"],
        "state": 2 * config["num_decoder_layers"] * config["decoder_hidden_size"],
        "durations": config["durations"],
        "tokens": sorted(tokens, key=tokens.__getitem__),
    }
    (target / "model.json").write_text(json.dumps(description), encoding="utf-8")


class _Layers:
    """Adds the model's layers to a graph, reading one tensor at a time."""

    def __init__(self, folder: Path, graph: Graph) -> None:
        self.tensor = partial(read_tensor, folder)
        self.graph, self.op = graph, graph.op

    def pair(self, name: str) -> tuple[NDArray[Any], NDArray[Any]]:
        return self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def linear(self, rows: str, name: str) -> str:
        """With no bias. A convolution over one row is the same thing, and slower."""
        weight = self.tensor(f"{name}.weight")
        return self.graph.linear(rows, weight.reshape(len(weight), -1))

    def norm(self, rows: str, name: str) -> str:
        return self.op("LayerNormalization", rows, *self.pair(name))

    def swish(self, rows: str) -> str:
        return self.op("Mul", rows, self.op("Sigmoid", rows))

    def parts(self, rows: str, count: int, size: int) -> list[str]:
        return [self.op("Slice", rows, [n * size], [(n + 1) * size], [-1]) for n in range(count)]

    def subsample(self, spectrum: str) -> str:
        op, name = self.op, "encoder.subsampling"
        halve = partial(op, "Conv", pads=(1, 1, 1, 1), strides=(2, 2))
        rows = op("Relu", halve(op("Unsqueeze", spectrum, [0, 1]), *self.pair(f"{name}.layers.0")))
        for layer in (2, 5):
            weight, bias = self.pair(f"{name}.layers.{layer}")
            rows = halve(rows, weight, bias, group=len(weight))
            rows = op("Relu", op("Conv", rows, *self.pair(f"{name}.layers.{layer + 1}")))
        rows = op("Reshape", op("Transpose", rows, perm=(2, 0, 1, 3)), [0, -1])
        # In floating point, since rounding at the very start would spoil all that follows.
        return op("Gemm", rows, *self.pair(f"{name}.linear"), transB=1)

    def feed_forward(self, rows: str, name: str) -> str:
        hidden = self.swish(self.linear(rows, f"{name}.linear1"))
        return self.op("Mul", self.linear(hidden, f"{name}.linear2"), 0.5)

    def attend(self, rows: str, name: str) -> str:
        """Each pair of rows is scored by what they hold, and by how far apart they are."""
        op, heads, size = self.op, *self.tensor(f"{name}.bias_u").shape

        def by_head(source: str, kind: str, order: tuple[int, ...] = (1, 0, 2)) -> str:
            split = op("Reshape", self.linear(source, f"{name}.{kind}_proj"), [0, heads, size])
            return op("Transpose", split, perm=order)

        queries = by_head(rows, "q")
        by_content, by_distance = (
            op("MatMul", op("Add", queries, self.tensor(f"{name}.bias_{bias}")[:, None]), keys)
            for bias, keys in (
                ("u", by_head(rows, "k", (1, 2, 0))),
                ("v", by_head("distances", "relative_k", (1, 2, 0))),
            )
        )
        scores = op("Add", by_content, op("GatherElements", by_distance, "pairs", axis=2))
        mixed = op("MatMul", op("Softmax", op("Mul", scores, size**-0.5)), by_head(rows, "v"))
        joined = op("Reshape", op("Transpose", mixed, perm=(1, 0, 2)), [0, -1])
        return self.linear(joined, f"{name}.o_proj")

    def convolve(self, rows: str, name: str) -> str:
        """The batch norm is folded into the convolution before it."""
        op, kernel = self.op, self.tensor(f"{name}.depthwise_conv.weight")
        gain, bias = self.pair(f"{name}.norm")
        gain = gain / np.sqrt(self.tensor(f"{name}.norm.running_var") + 1e-5)
        bias = bias - gain * self.tensor(f"{name}.norm.running_mean")
        value, gate = self.parts(self.linear(rows, f"{name}.pointwise_conv1"), 2, len(kernel))
        gated = op("Unsqueeze", op("Transpose", op("Mul", value, op("Sigmoid", gate))), [0])
        pads = (kernel.shape[-1] // 2,) * 2
        mixed = op("Conv", gated, kernel * gain[:, None, None], bias, group=len(kernel), pads=pads)
        rows = self.swish(op("Transpose", op("Squeeze", mixed, [0])))
        return self.linear(rows, f"{name}.pointwise_conv2")


def _encoder(layers: _Layers, config: dict[str, Any]) -> dict[str, str]:
    layers.graph.input("distances", 2)
    layers.graph.input("pairs", 3, TensorProto.INT64)
    rows = layers.subsample(layers.graph.input("spectrum", 2))
    for number in range(config["encoder_config"]["num_hidden_layers"]):
        name = f"encoder.layers.{number}"
        for add, norm, part in (
            (layers.feed_forward, "feed_forward1", "feed_forward1"),
            (layers.attend, "self_att", "self_attn"),
            (layers.convolve, "conv", "conv"),
            (layers.feed_forward, "feed_forward2", "feed_forward2"),
        ):
            normed = layers.norm(rows, f"{name}.norm_{norm}")
            rows = layers.op("Add", rows, add(normed, f"{name}.{part}"))
        rows = layers.norm(rows, f"{name}.norm_out")
    return {"sound": layers.op("Gemm", rows, *layers.pair("encoder_projector"), transB=1)}


def _decoder(layers: _Layers, config: dict[str, Any]) -> dict[str, str]:
    """A state holds each layer's output and its cell, side by side."""
    graph, op, size = layers.graph, layers.op, config["decoder_hidden_size"]
    tokens = graph.input("tokens", 1, TensorProto.INT64)
    rows = op("Gather", layers.tensor("decoder.embedding.weight"), tokens)
    state = layers.parts(graph.input("state", 2), 2 * config["num_decoder_layers"], size)
    for layer in range(config["num_decoder_layers"]):
        from_input, from_state = (
            graph.linear(
                source,
                *(
                    layers.tensor(f"decoder.lstm.{part}_{kind}_l{layer}")
                    for part in ("weight", "bias")
                ),
            )
            for source, kind in ((rows, "ih"), (state[2 * layer], "hh"))
        )
        take, keep, new, give = layers.parts(op("Add", from_input, from_state), 4, size)
        kept = op("Mul", op("Sigmoid", keep), state[2 * layer + 1])
        cell = op("Add", kept, op("Mul", op("Sigmoid", take), op("Tanh", new)))
        rows = op("Mul", op("Sigmoid", give), op("Tanh", cell))
        state[2 * layer : 2 * layer + 2] = rows, cell
    written = graph.linear(rows, *layers.pair("decoder.decoder_projector"))
    return {"written": written, "new_state": op("Concat", *state, axis=1)}


def _joint(layers: _Layers, config: dict[str, Any]) -> dict[str, str]:
    op, count = layers.op, config["vocab_size"]
    logits = layers.graph.linear(
        op("Relu", layers.graph.input("both", 2)), *layers.pair("joint.head")
    )
    spans = {"tokens": (0, count), "durations": (count, count + len(config["durations"]))}
    return {
        name: op("LogSoftmax", op("Slice", logits, [a], [b], [-1]))
        for name, (a, b) in spans.items()
    }

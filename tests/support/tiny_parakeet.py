"""A Parakeet with random weights, and its layers in plain NumPy, written from the architecture."""

import json

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

BANDS, WIDTH, HEADS, HIDDEN, CHANNELS, KERNEL, LAYERS = 16, 32, 2, 24, 4, 5, 2
TOKENS = ["\u2581a", "\u2581b", "\u2581A", "b", *".,?!-"]
DURATIONS = [0, 1, 2]


def _shapes():
    biased = {"encoder.subsampling.linear": (WIDTH, CHANNELS * BANDS // 8)}
    biased |= {f"encoder.subsampling.layers.{n}": (CHANNELS, 1, 3, 3) for n in (0, 2, 5)}
    biased |= {f"encoder.subsampling.layers.{n}": (CHANNELS, CHANNELS, 1, 1) for n in (3, 6)}
    biased["encoder_projector"] = (HIDDEN, WIDTH)
    biased["decoder.decoder_projector"] = (HIDDEN, HIDDEN)
    biased["joint.head"] = (len(TOKENS) + 1 + len(DURATIONS), HIDDEN)
    shapes = {"decoder.embedding.weight": (len(TOKENS) + 1, HIDDEN)}
    layer = {f"self_attn.{x}_proj.weight": (WIDTH, WIDTH) for x in (*"qkvo", "relative_k")}
    layer |= {f"self_attn.bias_{x}": (HEADS, WIDTH // HEADS) for x in "uv"}
    layer |= {f"feed_forward{n}.linear1.weight": (48, WIDTH) for n in (1, 2)}
    layer |= {f"feed_forward{n}.linear2.weight": (WIDTH, 48) for n in (1, 2)}
    layer |= {f"conv.norm.running_{x}": (WIDTH,) for x in ("mean", "var")}
    layer["conv.pointwise_conv1.weight"] = (2 * WIDTH, WIDTH, 1)
    layer["conv.depthwise_conv.weight"] = (WIDTH, 1, KERNEL)
    layer["conv.pointwise_conv2.weight"] = (WIDTH, WIDTH, 1)
    norms = [f"norm_{x}" for x in ("feed_forward1", "self_att", "conv", "feed_forward2", "out")]
    for n in range(LAYERS):
        shapes |= {f"encoder.layers.{n}.{name}": shape for name, shape in layer.items()}
        biased |= {f"encoder.layers.{n}.{name}": (WIDTH,) for name in (*norms, "conv.norm")}
        for kind in ("ih", "hh"):
            shapes[f"decoder.lstm.weight_{kind}_l{n}"] = (4 * HIDDEN, HIDDEN)
            shapes[f"decoder.lstm.bias_{kind}_l{n}"] = (4 * HIDDEN,)
    for name, shape in biased.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    return shapes


def _weights():
    random, weights = np.random.default_rng(0), {}
    for name, shape in _shapes().items():
        if len(shape) == 1 and name.endswith(("weight", "var")):
            values = random.uniform(0.5, 1.5, shape)
        else:
            spread = np.prod(shape[1:]) ** -0.5 if "weight" in name else 0.4
            spread *= 3 if "relative_k" in name or "o_proj" in name else 1  # So that order shows.
            spread *= 4 if "attn.bias" in name else 1
            values = random.normal(0, 1 if "embedding" in name else spread, shape)
        weights[name] = values.astype(np.float32)
    return weights


WEIGHTS = _weights()


def tiny_parakeet(folder):
    tensors = pytest.importorskip("safetensors.numpy", exc_type=ImportError)  # Not under Wine 8.
    folder.mkdir(parents=True)
    tensors.save_file(WEIGHTS, folder / "model.safetensors")
    config = {
        "encoder_config": {
            "num_mel_bins": BANDS,
            "hidden_size": WIDTH,
            "num_attention_heads": HEADS,
            "num_hidden_layers": LAYERS,
        },
        "num_decoder_layers": LAYERS,
        "decoder_hidden_size": HIDDEN,
        "durations": DURATIONS,
        "vocab_size": len(TOKENS) + 1,
    }
    tokenizer = {"model": {"vocab": {token: n for n, token in sorted(enumerate(TOKENS))[::-1]}}}
    for name, content in (("config", config), ("tokenizer", tokenizer)):
        (folder / f"{name}.json").write_text(json.dumps(content), "utf-8")
    return folder


def _sigmoid(x):
    return 1 / (1 + np.exp(-x))


def _swish(x):
    return x * _sigmoid(x)


def _log_softmax(x):
    return x - np.logaddexp.reduce(x, axis=-1, keepdims=True)


def _linear(x, name):
    weight = WEIGHTS[f"{name}.weight"]
    return x @ weight.reshape(len(weight), -1).T + WEIGHTS.get(f"{name}.bias", 0)


def _norm(x, name, mean=None, variance=None):
    if mean is None:
        mean, variance = x.mean(-1, keepdims=True), x.var(-1, keepdims=True)
    standard = (x - mean) / np.sqrt(variance + 1e-5)
    return standard * WEIGHTS[f"{name}.weight"] + WEIGHTS[f"{name}.bias"]


def _halve(x, name):
    """Time by band by channel. Each channel has its own 3 by 3 kernel."""
    windows = sliding_window_view(np.pad(x, ((1, 1), (1, 1), (0, 0))), (3, 3), (0, 1))[::2, ::2]
    return (windows * WEIGHTS[f"{name}.weight"][:, 0]).sum((-1, -2)) + WEIGHTS[f"{name}.bias"]


def _attention(x, name):
    """As in Transformer-XL, one pair of rows at a time."""
    q, k, v = (_linear(x, f"{name}.{each}_proj").reshape(len(x), HEADS, -1) for each in "qkv")
    scores = np.empty((HEADS, len(x), len(x)))
    for i, j in np.ndindex(len(x), len(x)):
        angles = (i - j) / 10_000 ** (np.arange(WIDTH) // 2 * 2 / WIDTH)
        place = np.where(np.arange(WIDTH) % 2, np.cos(angles), np.sin(angles))
        place = _linear(place, f"{name}.relative_k_proj").reshape(HEADS, -1)
        with_u, with_v = (q[i] + WEIGHTS[f"{name}.bias_{each}"] for each in "uv")
        scores[:, i, j] = (with_u * k[j] + with_v * place).sum(-1) / np.sqrt(WIDTH / HEADS)
    mixed = np.einsum("hij,jhd->ihd", np.exp(_log_softmax(scores)), v)
    return _linear(mixed.reshape(len(x), -1), f"{name}.o_proj")


def _convolution(x, name):
    value, gate = np.split(_linear(x, f"{name}.pointwise_conv1"), 2, -1)
    padded = np.pad(value * _sigmoid(gate), ((KERNEL // 2,) * 2, (0, 0)))
    kernel = WEIGHTS[f"{name}.depthwise_conv.weight"][:, 0]
    x = (sliding_window_view(padded, KERNEL, 0) * kernel).sum(-1)
    x = _norm(x, f"{name}.norm", *(WEIGHTS[f"{name}.norm.running_{y}"] for y in ("mean", "var")))
    return _linear(_swish(x), f"{name}.pointwise_conv2")


def _feed_forward(x, name):
    return _linear(_swish(_linear(x, f"{name}.linear1")), f"{name}.linear2")


def encode(spectrum):
    name = "encoder.subsampling.layers"
    x = np.maximum(_halve(spectrum[..., None], f"{name}.0"), 0)
    for n in (2, 5):
        x = np.maximum(_linear(_halve(x, f"{name}.{n}"), f"{name}.{n + 1}"), 0)
    x = _linear(x.transpose(0, 2, 1).reshape(len(x), -1), "encoder.subsampling.linear")
    for at in (f"encoder.layers.{n}" for n in range(LAYERS)):
        x = x + _feed_forward(_norm(x, f"{at}.norm_feed_forward1"), f"{at}.feed_forward1") / 2
        x = x + _attention(_norm(x, f"{at}.norm_self_att"), f"{at}.self_attn")
        x = x + _convolution(_norm(x, f"{at}.norm_conv"), f"{at}.conv")
        x = x + _feed_forward(_norm(x, f"{at}.norm_feed_forward2"), f"{at}.feed_forward2") / 2
        x = _norm(x, f"{at}.norm_out")
    return _linear(x, "encoder_projector")


def decode(tokens):
    outputs, cells = np.zeros((2, LAYERS, HIDDEN))
    for token in tokens:
        x = WEIGHTS["decoder.embedding.weight"][token]
        for n in range(LAYERS):
            gates = sum(
                WEIGHTS[f"decoder.lstm.weight_{kind}_l{n}"] @ source
                + WEIGHTS[f"decoder.lstm.bias_{kind}_l{n}"]
                for kind, source in (("ih", x), ("hh", outputs[n]))
            )
            i, f, g, o = np.split(gates, 4)
            cells[n] = _sigmoid(f) * cells[n] + _sigmoid(i) * np.tanh(g)
            x = outputs[n] = _sigmoid(o) * np.tanh(cells[n])
    return _linear(x, "decoder.decoder_projector")


def join(both):
    """The log probabilities of the tokens, and of the durations."""
    logits = _linear(np.maximum(both, 0), "joint.head")
    return [_log_softmax(part) for part in np.split(logits, [len(TOKENS) + 1], -1)]

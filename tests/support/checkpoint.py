"""A model in Whisper's published form, with random weights and small enough to convert at once."""

import json

import numpy as np
import pytest

_SIZE, _BANDS, _WORDS = 64, 80, 100


def tiny_checkpoint(folder):
    tensors = pytest.importorskip("safetensors.numpy", exc_type=ImportError)  # Not under Wine 8.
    shapes = {
        "encoder.conv1": (_SIZE, _BANDS, 3),
        "encoder.conv2": (_SIZE, _SIZE, 3),
        "decoder.embed_tokens": (_WORDS, _SIZE),
    }
    layer = {"fc1": (_SIZE, _SIZE), "fc2": (_SIZE, _SIZE), "final_layer_norm": (_SIZE,)}
    for attention in ("self_attn", "encoder_attn"):
        layer |= {f"{attention}.{part}_proj": (_SIZE, _SIZE) for part in ("q", "k", "v", "out")}
        layer[f"{attention}_layer_norm"] = (_SIZE,)
    for half in ("encoder", "decoder"):
        shapes |= {f"{half}.embed_positions": (1500, _SIZE), f"{half}.layer_norm": (_SIZE,)}
        shapes |= {f"{half}.layers.0.{name}": shape for name, shape in layer.items()}
    random = np.random.default_rng(0)
    weights = {}
    for name, shape in shapes.items():
        weights[f"model.{name}.weight"] = random.standard_normal(shape, np.float32)
        weights[f"model.{name}.bias"] = np.zeros(shape[0], np.float32)
    config = {"num_mel_bins": _BANDS, "d_model": _SIZE, "encoder_layers": 1, "decoder_layers": 1}
    folder.mkdir(parents=True)
    (folder / "model.safetensors").write_bytes(tensors.save(weights))
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "vocab.json").write_text(json.dumps({f"word{n}": n for n in range(_WORDS)}))
    (folder / "added_tokens.json").write_text("{}")
    return folder

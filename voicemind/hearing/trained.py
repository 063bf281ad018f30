"""Reads the small networks that ship with the game."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

Array = Any  # NumPy's in the game, and JAX's in training.
Weights = Mapping[str, Array]


@cache
def read_weights(file: Path) -> Weights:
    """Widened to 32 bits, since they are stored in 16 and those are slow."""
    with np.load(file) as stored:
        return {name: each * np.float32(1) for name, each in stored.items()}

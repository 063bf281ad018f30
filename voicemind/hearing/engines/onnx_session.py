"""Runs a converted graph on ONNX Runtime."""

import os
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

_WEIGHTS_FOLDER = "session.model_external_initializers_file_folder_path"

Floats = NDArray[np.float32]
Tensors = dict[str, Floats]
Pass = Callable[..., Tensors]  # Runs a graph on named inputs.


def load_graph(graph: bytes, folder: Path) -> Pass:
    """`folder` holds its weights."""
    onnxruntime.disable_telemetry_events()  # Older Windows builds ignore the variable.
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    # Half the cores, so that the game's sound never waits. A reading is short enough for two.
    options.intra_op_num_threads = min(max((os.cpu_count() or 1) // 2, 2), 4)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_mem_pattern = False  # It would keep a plan for every length of speech.
    options.enable_cpu_mem_arena = False  # It would keep all that the longest speech needed.
    # As the system's own bytes, since a name that Python could not decode is not valid text.
    options.add_session_config_entry(_WEIGHTS_FOLDER, os.fsencode(folder))
    session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
    names = [output.name for output in session.get_outputs()]
    return lambda **inputs: dict(zip(names, session.run(names, inputs), strict=True))

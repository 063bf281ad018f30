"""Small additions to the encoder's layers, which tune Whisper to a player across a room.

Each linear layer gets a second, narrow path beside its own: low-rank adaptation, or LoRA. The paths
are added to the graph as it is loaded, so a model that was converted earlier gets them too.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

RANK = 16  # How narrow each path is.
STRENGTH = "adapter_strength"  # An input of the graph, with a 1 for each column that is in use.

# For the encoder's linear layers, in the order of the graph: `down0`, `up0`, `down1` and so on.
Adapter = Mapping[str, NDArray[np.float16]]


def adapted(encoder: Path, adapters: Sequence[Adapter]) -> bytes:
    """The graph, with the adapters side by side. Its large weights stay in their own file."""
    model = onnx.load(encoder, load_external_data=False)
    graph = model.graph
    graph.input.append(helper.make_tensor_value_info(STRENGTH, onnx.TensorProto.FLOAT, [None]))
    linear = [node for node in graph.node if node.op_type == "DynamicQuantizeMatMul"]
    for number, node in enumerate(linear):
        down, up = f"down{number}", f"up{number}"
        if adapters and down in adapters[0]:
            for name, join in ((down, np.hstack), (up, np.vstack)):
                weights = join([each[name] for each in adapters], dtype=np.float32)
                graph.initializer.append(numpy_helper.from_array(weights, name))
            graph.node.extend(_second_path(node, down, up))  # ONNX Runtime puts them in order.
    return bytes(model.SerializeToString())


def _second_path(layer: onnx.NodeProto, down: str, up: str) -> Iterator[onnx.NodeProto]:
    result = layer.output[0]
    plain, narrow, scaled = (f"{result}_{step}" for step in ("plain", "narrow", "scaled"))
    layer.output[0] = plain
    yield helper.make_node("MatMul", [layer.input[0], down], [narrow])
    yield helper.make_node("Mul", [narrow, STRENGTH], [scaled])
    yield helper.make_node("Gemm", [scaled, up, plain], [result])

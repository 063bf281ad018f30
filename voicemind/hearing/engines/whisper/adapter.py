"""Small additions to the encoder's layers, which tune Whisper to a player across a room.

Each linear layer gets a second, narrow path beside its own: low-rank adaptation, or LoRA. The paths
are added to the graph as it is loaded, so a model that was converted earlier gets them too. Their
weights are named `down0`, `up0`, `down1` and so on, in the order of the graph.
"""

from pathlib import Path

import onnx
from onnx import TensorProto, helper

from voicemind.hearing.trained import Weights


def adapted(encoder: Path, like: Weights) -> bytes:
    """The graph, which now takes the weights of an adapter like this one as inputs."""
    model = onnx.load(encoder, load_external_data=False)
    graph = model.graph
    graph.input.extend(helper.make_tensor_value_info(n, TensorProto.FLOAT, None) for n in like)
    linear = [node for node in graph.node if node.op_type == "DynamicQuantizeMatMul"]
    for number, layer in enumerate(linear[: len(like) // 2]):
        result = layer.output[0]
        layer.output[0] = plain = f"{result}_plain"
        down = helper.make_node("MatMul", [layer.input[0], f"down{number}"], [f"{result}_narrow"])
        up = helper.make_node("Gemm", [*down.output, f"up{number}", plain], [result])
        graph.node.extend([down, up])  # ONNX Runtime puts them in order.
    return bytes(model.SerializeToString())


def blank(like: Weights) -> Weights:
    """One that adds nothing, by the narrowest paths."""
    return {name: 0 * (each[:1] if "up" in name else each[:, :1]) for name, each in like.items()}

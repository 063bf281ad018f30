"""Writes an ONNX graph, with its weights streamed to a file beside it as 8-bit integers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from onnx import TensorProto, helper, numpy_helper
from onnx.external_data_helper import set_external_data
from safetensors import safe_open

_RUNTIME_DOMAIN = "com.microsoft"
_PAGE = 4096
# Signed weights are over twice as fast as unsigned ones. Larger ones would overflow on processors
# without VNNI.
_LARGEST_WEIGHT = 64
_ROWS_AT_ONCE = 2048  # Keeps the largest matrix from being held twice in floating point.


def read_tensor(folder: Path, name: str) -> NDArray[Any]:
    # Opened each time, so that the pages already read do not stay in memory.
    with safe_open(folder / "model.safetensors", "numpy") as tensors:
        array: NDArray[Any] = tensors.get_tensor(name)
    return array


class Graph:
    """Each method adds nodes and returns the name of the value that they make."""

    def __init__(self, weights: BinaryIO) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, rank: int, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def op(self, kind: str, *inputs: str | ArrayLike, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def linear(self, rows: str, weight: NDArray[Any], bias: NDArray[Any] | None = None) -> str:
        """`rows @ weight.T + bias`, with a scale for each row so that outliers stay local."""
        peak = self.op("Max", self.op("ReduceMax", self.op("Abs", rows), [-1]), 1e-9)
        packed = np.empty(weight.shape[::-1], np.int8)
        scales = np.empty(len(weight), np.float32)
        for first in range(0, len(weight), _ROWS_AT_ONCE):
            part = slice(first, first + _ROWS_AT_ONCE)
            largest = np.abs(weight[part]).max(axis=1).astype(np.float32)
            scales[part] = largest / _LARGEST_WEIGHT + 1e-12
            packed[:, part] = np.rint(weight[part] / scales[part, None]).T
        scaled = self.op("Div", rows, peak)
        product = self.op("DynamicQuantizeMatMul", scaled, packed, scales, domain=_RUNTIME_DOMAIN)
        result = self.op("Mul", product, peak)
        return result if bias is None else self.op("Add", result, bias)

    def save(self, path: Path, outputs: Mapping[str, str]) -> None:
        nodes = [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        ends = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(
            self._nodes + nodes, path.stem, self._inputs, ends, self._constants
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        path.write_bytes(model.SerializeToString())

    def _constant(self, value: ArrayLike) -> str:
        array = np.asarray(value)
        if array.dtype.kind == "f":
            array = array.astype(np.float32)
        name = f"constant{len(self._constants)}"
        small = array.nbytes < _PAGE
        self._constants.append(
            numpy_helper.from_array(array, name) if small else self._streamed(array, name)
        )
        return name

    def _streamed(self, array: NDArray[Any], name: str) -> TensorProto:
        self._weights.write(bytes(-self._weights.tell() % _PAGE))
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind, raw_data=b"")
        set_external_data(tensor, Path(self._weights.name).name, self._weights.tell(), array.nbytes)
        tensor.ClearField("raw_data")  # It was set only because the call above insists on it.
        self._weights.write(np.ascontiguousarray(array).data)
        return tensor

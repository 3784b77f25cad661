"""The student as ONNX: one file of int8 weights, and a small graph over it for each backend.

WebGPU has no integer matrix product, and would hand each one back to the CPU. So its graph casts
and scales the weights, which ONNX Runtime folds to floats once, at load.
"""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper, numpy_helper
from torch import Tensor, nn

from encoder import HEAD_WIDTH, NORM_EPSILON, Encoder, Layer
from smoothing import SmoothedLinear
from vocabulary import PADDING_ID

WEIGHTS_FILE = "weights.bin"
FUSED = "com.microsoft"


def quantize(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Symmetric int8, with a scale for each row."""
    scales = weight.abs().amax(1).clamp(min=1e-8) / 127
    return (weight / scales[:, None]).round().to(torch.int8), scales


class Weights:
    """The shared file. A tensor that both graphs use is stored once."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.offsets: dict[bytes, int] = {}

    def reference(self, name: str, array: NDArray[Any]) -> TensorProto:
        content = array.tobytes()
        if content not in self.offsets:
            self.data += bytes(-len(self.data) % 64)
            self.offsets[content] = len(self.data)
            self.data += content
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(
            name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL
        )
        place = {"location": WEIGHTS_FILE, "offset": self.offsets[content], "length": len(content)}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        return tensor


class Graph(ABC):
    """ids [windows, length] and positions [length] → rows [windows, 1, outputs]"""

    def __init__(self, student: Encoder, weights: Weights) -> None:
        self.student, self.weights = student, weights
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []

    @abstractmethod
    def embed(self, table: Tensor, scales: Tensor) -> str: ...

    @abstractmethod
    def product(self, source: str, weight: Tensor, scales: Tensor, bias: Tensor) -> str: ...

    @abstractmethod
    def attend(self, query: str, key: str, value: str, heads: int) -> str: ...

    def node(self, op: str, *inputs: str, **attributes: Any) -> str:
        output = f"{op}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, inputs, [output], output, **attributes))
        return output

    def stored(self, tensor: Tensor) -> str:
        self.constants.append(
            self.weights.reference(f"w{len(self.constants)}", tensor.detach().numpy())
        )
        return self.constants[-1].name

    def inline(self, *values: float) -> str:
        array = np.array(values, np.int64 if isinstance(values[0], int) else np.float32)
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def linear(self, source: str, layer: nn.Linear) -> str:
        if isinstance(layer, SmoothedLinear):
            source = self.node("Mul", source, self.stored(layer.shrink))
        weight, scales = quantize(layer.weight)
        return self.product(source, weight.T, scales, layer.bias)

    def add_and_norm(self, source: str, skip: str, norm: nn.LayerNorm) -> str:
        inputs = (source, skip, self.stored(norm.weight), self.stored(norm.bias))
        return self.node("SkipLayerNormalization", *inputs, domain=FUSED, epsilon=NORM_EPSILON)

    def layer(self, states: str, layer: Layer, is_last: bool) -> str:
        key, value = self.linear(states, layer.key), self.linear(states, layer.value)
        if is_last:
            states = self.node("Slice", states, self.inline(0), self.inline(1), self.inline(1))
        mixed = self.attend(
            self.linear(states, layer.query), key, value, layer.mix.in_features // HEAD_WIDTH
        )
        states = self.add_and_norm(self.linear(mixed, layer.mix), states, layer.first_norm)
        hidden = self.node("Gelu", self.linear(states, layer.up), domain=FUSED)
        return self.add_and_norm(self.linear(hidden, layer.down), states, layer.second_norm)

    def build(self) -> ModelProto:
        student, norm = self.student, self.student.norm
        words = self.linear(self.embed(*quantize(student.words.weight)), student.widen)
        places = self.node("Gather", self.stored(student.positions.weight), "positions")
        inputs = (self.node("Add", words, places), self.stored(norm.weight), self.stored(norm.bias))
        states = self.node("LayerNormalization", *inputs, epsilon=NORM_EPSILON)
        for layer in student.stack:
            states = self.layer(states, layer, layer is student.stack[-1])
        self.linear(states, student.heads.outputs)
        self.nodes[-1].output[0] = "rows"

        declare = helper.make_tensor_value_info
        graph = helper.make_graph(
            self.nodes,
            "undertone",
            [
                declare("ids", TensorProto.INT32, ["windows", "length"]),
                declare("positions", TensorProto.INT32, ["length"]),
            ],
            [
                declare(
                    "rows", TensorProto.FLOAT, ["windows", 1, student.heads.outputs.out_features]
                )
            ],
            self.constants,
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)


class WasmGraph(Graph):
    """Takes one window, with no padding."""

    def embed(self, table: Tensor, scales: Tensor) -> str:
        rows = self.node(
            "Cast", self.node("Gather", self.stored(table), "ids"), to=TensorProto.FLOAT
        )
        return self.node("Mul", rows, self.node("Gather", self.stored(scales[:, None]), "ids"))

    def product(self, source: str, weight: Tensor, scales: Tensor, bias: Tensor) -> str:
        inputs = (source, self.stored(weight), self.stored(scales), "", self.stored(bias))
        return self.node("DynamicQuantizeMatMul", *inputs, domain=FUSED)

    def attend(self, query: str, key: str, value: str, heads: int) -> str:
        return self.node("MultiHeadAttention", query, key, value, domain=FUSED, num_heads=heads)


class WebGpuGraph(Graph):
    """Takes a padded batch. Attention is spelled out, as the fused kind refuses a padding mask."""

    def __init__(self, student: Encoder, weights: Weights) -> None:
        super().__init__(student, weights)
        biases = torch.zeros(student.words.num_embeddings)
        biases[PADDING_ID] = -1e4
        by_token = self.node("Gather", self.stored(biases), "ids")
        self.padding_bias = self.node("Unsqueeze", by_token, self.inline(1, 2))

    def floats(self, integers: Tensor, scales: Tensor) -> str:
        return self.node(
            "Mul",
            self.node("Cast", self.stored(integers), to=TensorProto.FLOAT),
            self.stored(scales),
        )

    def embed(self, table: Tensor, scales: Tensor) -> str:
        return self.node("Gather", self.floats(table, scales[:, None]), "ids")

    def product(self, source: str, weight: Tensor, scales: Tensor, bias: Tensor) -> str:
        return self.node(
            "Add", self.node("MatMul", source, self.floats(weight, scales)), self.stored(bias)
        )

    def attend(self, query: str, key: str, value: str, heads: int) -> str:
        def by_head(source: str, *order: int) -> str:
            split = self.node("Reshape", source, self.inline(0, 0, heads, HEAD_WIDTH))
            return self.node("Transpose", split, perm=order)

        scores = self.node("MatMul", by_head(query, 0, 2, 1, 3), by_head(key, 0, 2, 3, 1))
        scores = self.node(
            "Add", self.node("Mul", scores, self.inline(HEAD_WIDTH**-0.5)), self.padding_bias
        )
        mixed = self.node(
            "MatMul", self.node("Softmax", scores, axis=-1), by_head(value, 0, 2, 1, 3)
        )
        joined = self.inline(0, 0, heads * HEAD_WIDTH)
        return self.node("Reshape", self.node("Transpose", mixed, perm=(0, 2, 1, 3)), joined)

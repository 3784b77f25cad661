"""The student as ONNX: one file of int8 weights, and a small graph over it for each backend.

WebGPU has no integer matrix product, and would hand each one back to the CPU. So its graph casts
and scales the weights, which ONNX Runtime folds to floats once, at load.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import count
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper
from torch import Tensor, nn

from encoder import HEAD_WIDTH, MAX_TOKENS, NORM_EPSILON, Encoder, Layer
from smoothing import SmoothedLinear
from vocabulary import PADDING_ID

WEIGHTS_FILE = "weights.bin"
FUSED = "com.microsoft"


def quantize(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Symmetric int8, with a scale for each row."""
    scales = weight.abs().amax(1).clamp(min=1e-8) / 127
    return (weight / scales[:, None]).round().to(torch.int8), scales


def quantize_words(table: Tensor) -> tuple[Tensor, Tensor]:
    """One scale for all, so that a row goes into an integer product as it is, and gzips well."""
    integers, scale = quantize(table.view(1, -1))
    return integers.view_as(table), scale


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
    """What the two share, in floats. The output is rows [windows, 1, outputs]."""

    inputs: dict[str, list[str | int]]

    def __init__(self, student: Encoder, weights: Weights) -> None:
        self.student, self.weights = student, weights
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self.numbers = count()

    @abstractmethod
    def embed(self, table: Tensor, scale: Tensor, widen: nn.Linear) -> str: ...

    @abstractmethod
    def attend(self, states: str, layer: Layer) -> str: ...

    @abstractmethod
    def start_tokens(self, states: str) -> str:
        """[windows, 1, width]"""

    @abstractmethod
    def weigh(self, queries: str, states: str) -> str:
        """[windows, heads, width]: for each query, a mean of its window's states by attention."""

    def outputs(self, number: int, op: str, *inputs: str, **attributes: Any) -> list[str]:
        names = [f"{op}_{next(self.numbers)}" for _ in range(number)]
        self.nodes.append(helper.make_node(op, inputs, names, names[0], **attributes))
        return names

    def node(self, op: str, *inputs: str, **attributes: Any) -> str:
        return self.outputs(1, op, *inputs, **attributes)[0]

    def stored(self, tensor: Tensor) -> str:
        self.constants.append(
            self.weights.reference(f"w{len(self.constants)}", tensor.detach().numpy())
        )
        return self.constants[-1].name

    def inline(self, values: Any, kind: Any = np.int64) -> str:
        array = np.array(values, kind)
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def reshape(self, source: str, *shape: int) -> str:
        return self.node("Reshape", source, self.inline(shape))

    def floats(self, integers: Tensor, scales: Tensor) -> str:
        cast = self.node("Cast", self.stored(integers), to=TensorProto.FLOAT)
        return self.node("Mul", cast, self.stored(scales))

    def linear(self, source: str, *layers: nn.Linear) -> str:
        """Several layers that read one source make one product, their outputs side by side."""
        weight, scales = quantize(torch.cat([layer.weight for layer in layers]))
        bias = torch.cat([layer.bias for layer in layers])
        return self.product(source, weight.T, scales, bias, layers[0])

    def product(
        self, source: str, weight: Tensor, scales: Tensor, bias: Tensor, layer: nn.Linear
    ) -> str:
        matrix = self.floats(weight, scales)
        if isinstance(layer, SmoothedLinear):
            matrix = self.node("Mul", matrix, self.stored(layer.gains[:, None]))
        return self.node("Add", self.node("MatMul", source, matrix), self.stored(bias))

    def project(self, states: str, layer: Layer) -> str:
        return self.linear(states, layer.query, layer.key, layer.value)

    def norm(self, source: str, norm: nn.LayerNorm) -> str:
        """Its bias has been folded into the layers that follow."""
        gains = self.stored(norm.weight)
        return self.node("LayerNormalization", source, gains, epsilon=NORM_EPSILON)

    def norm_tokens(self, source: str, norm: nn.LayerNorm) -> str:
        return self.norm(source, norm)

    def finish(
        self, states: str, mixed: str, layer: Layer, norm: Callable[[str, nn.LayerNorm], str]
    ) -> str:
        states = norm(self.node("Add", self.linear(mixed, layer.mix), states), layer.first_norm)
        # Within 0.001 of GELU, in well under half the time.
        hidden = self.node("FastGelu", self.linear(states, layer.up), domain=FUSED)
        return norm(self.node("Add", self.linear(hidden, layer.down), states), layer.second_norm)

    def attend_from_start(self, start: str, states: str, layer: Layer) -> str:
        """With one query, no token needs a key or a value: the query goes back through the key
        weights, and the states are averaged before the value weights. The key bias cancels."""
        heads = heads_of(layer)

        def by_head(source: str, matrices: str) -> str:
            return self.node("MatMul", self.reshape(source, 0, heads, 1, -1), matrices)

        def matrices(part: nn.Linear) -> tuple[Tensor, Tensor]:
            weight, scales = quantize(part.weight)
            return weight.view(heads, HEAD_WIDTH, -1), scales.view(heads, HEAD_WIDTH, 1)

        keys, scales = matrices(layer.key)
        keys_back = self.floats(keys, scales * HEAD_WIDTH**-0.5)
        queries = self.reshape(by_head(self.linear(start, layer.query), keys_back), 0, heads, -1)
        values = self.floats(*(part.mT for part in matrices(layer.value)))
        mixed = self.reshape(by_head(self.weigh(queries, states), values), 0, 1, -1)
        return self.node("Add", mixed, self.stored(layer.value.bias))

    def build(self) -> ModelProto:
        student, last = self.student, self.student.stack[-1]
        words = self.embed(*quantize_words(student.words.weight), student.widen)
        places = self.node("Gather", self.stored(student.positions.weight), "positions")
        states = self.norm_tokens(self.node("Add", words, places), student.norm)
        for layer in student.stack[:-1]:
            states = self.finish(states, self.attend(states, layer), layer, self.norm_tokens)
        start = self.start_tokens(states)
        start = self.finish(start, self.attend_from_start(start, states, last), last, self.norm)
        self.linear(start, student.heads.outputs)
        self.nodes[-1].output[0] = "rows"

        declare, width = helper.make_tensor_value_info, student.heads.outputs.out_features
        graph = helper.make_graph(
            self.nodes,
            "undertone",
            [declare(name, TensorProto.INT32, shape) for name, shape in self.inputs.items()],
            [declare("rows", TensorProto.FLOAT, ["windows", 1, width])],
            self.constants,
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)


def heads_of(layer: Layer) -> int:
    return layer.mix.in_features // HEAD_WIDTH


def unsigned(table: Tensor) -> Tensor:
    return (table.int() + 128).to(torch.uint8)


class WasmGraph(Graph):
    """Takes windows laid end to end, with no padding. The runtime packs an integer weight anew for
    each product, so they share every product, and only attention takes them one by one."""

    def __init__(self, student: Encoder, weights: Weights) -> None:
        super().__init__(student, weights)
        self.inputs = {"ids": [1, "tokens"], "positions": ["tokens"], "lengths": ["windows"]}
        self.ones, self.zeros = (
            self.node("Gather", self.inline([value] * MAX_TOKENS, np.float32), "positions")
            for value in (1, 0)
        )

    def integer_product(
        self, source: str, zero: int, weight: Tensor, scales: Tensor, bias: Tensor
    ) -> str:
        inputs = (source, self.stored(weight), self.inline(1, np.float32), self.stored(scales))
        rest = (self.inline(zero, np.uint8), "", self.stored(bias))
        return self.node("MatMulIntegerToFloat", *inputs, *rest, domain=FUSED)

    def embed(self, table: Tensor, scale: Tensor, widen: nn.Linear) -> str:
        rows = self.node("Gather", self.stored(unsigned(table)), "ids")
        weight, scales = quantize(widen.weight)
        return self.integer_product(rows, 128, weight.T, scales * scale, widen.bias)

    def product(
        self, source: str, weight: Tensor, scales: Tensor, bias: Tensor, layer: nn.Linear
    ) -> str:
        if not isinstance(layer, SmoothedLinear):
            return super().product(source, weight, scales, bias, layer)
        scaled = self.node("Mul", source, self.stored(layer.gains))
        rounding = (self.inline(1, np.float32), self.inline(layer.zero, np.uint8))
        rounded = self.node("QuantizeLinear", scaled, *rounding)
        return self.integer_product(rounded, layer.zero, weight, scales, bias)

    def norm_tokens(self, source: str, norm: nn.LayerNorm) -> str:
        """The same sums as LayerNormalization, whose WASM kernel takes four times as long."""
        inputs = (source, self.ones, self.zeros)
        plain = self.node("InstanceNormalization", *inputs, epsilon=NORM_EPSILON)
        return self.node("Mul", plain, self.stored(norm.weight))

    def windows(self, source: str) -> str:
        return self.node("SplitToSequence", source, "lengths", axis=1)

    def each(self, work: Callable[..., str], *sequences: str, axis: int) -> str:
        """Does `work` on each item of the sequences, and joins its results along `axis`."""
        items = [f"item_{next(self.numbers)}" for _ in sequences]
        outer, self.nodes = self.nodes, []
        result = work(*items)
        inner, self.nodes = self.nodes, outer
        *inputs, output = (
            helper.make_tensor_value_info(name, TensorProto.FLOAT, None)
            for name in (*items, result)
        )
        body = helper.make_graph(inner, result, inputs, [output])
        results = self.node("SequenceMap", *sequences, body=body)
        return self.node("ConcatFromSequence", results, axis=axis)

    def attend(self, states: str, layer: Layer) -> str:
        def work(window: str) -> str:
            parts = self.outputs(3, "Split", window, axis=-1)
            return self.node("MultiHeadAttention", *parts, domain=FUSED, num_heads=heads_of(layer))

        return self.each(work, self.windows(self.project(states, layer)), axis=1)

    def start_tokens(self, states: str) -> str:
        starts = self.node("CumSum", "lengths", self.inline(0), exclusive=1)
        return self.reshape(self.node("Gather", states, starts, axis=1), -1, 1, 0)

    def weigh(self, queries: str, states: str) -> str:
        def work(own: str, window: str) -> str:
            inputs = (own, window, window)
            return self.node("MultiHeadAttention", *inputs, domain=FUSED, num_heads=1, scale=1.0)

        return self.each(work, self.node("SplitToSequence", queries), self.windows(states), axis=0)


class WebGpuGraph(Graph):
    """Takes a padded batch. Attention is spelled out: in onnxruntime-web 1.31 the fused kind gets
    every head but the first wrong, once a window has more than 32 tokens."""

    def __init__(self, student: Encoder, weights: Weights) -> None:
        super().__init__(student, weights)
        self.inputs = {"ids": ["windows", "length"], "positions": ["length"]}
        biases = torch.zeros(student.words.num_embeddings)
        biases[PADDING_ID] = -1e4
        by_token = self.node("Gather", self.stored(biases), "ids")
        self.key_bias = self.node("Unsqueeze", by_token, self.inline([1]))  # [windows, 1, length]
        self.head_bias = self.node("Unsqueeze", self.key_bias, self.inline([1]))

    def embed(self, table: Tensor, scale: Tensor, widen: nn.Linear) -> str:
        cast = self.node("Cast", self.stored(unsigned(table)), to=TensorProto.FLOAT)
        signed = self.node("Sub", cast, self.inline(128, np.float32))
        weight, scales = quantize(widen.weight)
        rows = self.node("Gather", signed, "ids")
        return self.product(rows, weight.T, scales * scale, widen.bias, widen)

    def attend(self, states: str, layer: Layer) -> str:
        def by_head(source: str, *order: int) -> str:
            return self.node("Transpose", self.reshape(source, 0, 0, -1, HEAD_WIDTH), perm=order)

        query, key, value = self.outputs(3, "Split", self.project(states, layer), axis=-1)
        scores = self.node("MatMul", by_head(query, 0, 2, 1, 3), by_head(key, 0, 2, 3, 1))
        scores = self.node("Mul", scores, self.inline(HEAD_WIDTH**-0.5, np.float32))
        mixed = self.average(scores, self.head_bias, by_head(value, 0, 2, 1, 3))
        return self.reshape(self.node("Transpose", mixed, perm=(0, 2, 1, 3)), 0, 0, -1)

    def start_tokens(self, states: str) -> str:
        return self.node("Slice", states, self.inline([0]), self.inline([1]), self.inline([1]))

    def weigh(self, queries: str, states: str) -> str:
        scores = self.node("MatMul", queries, self.node("Transpose", states, perm=(0, 2, 1)))
        return self.average(scores, self.key_bias, states)

    def average(self, scores: str, padding_bias: str, values: str) -> str:
        shares = self.node("Softmax", self.node("Add", scores, padding_bias), axis=-1)
        return self.node("MatMul", shares, values)

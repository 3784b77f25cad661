"""The condition networks as one ONNX file, with int8 filters.

posts [1, posts, signs] → logits [conditions], and parts [conditions, posts, signs].

Once the largest activations are chosen, a logit is linear in the input. So `parts`, the input times
the gradient, is exactly what each sign of each post adds to it.
"""

from typing import Any

import torch
from onnx import ModelProto, TensorProto, helper, numpy_helper
from torch import Tensor, nn

from graph import quantize
from rows import SIGN_COUNT

TOP = 5


@torch.no_grad()
def to_onnx(convolutions: nn.ModuleList, output: Tensor, bias: Tensor) -> ModelProto:
    """`output` is [conditions, widths, filters]."""
    nodes: list[Any] = []
    constants: list[TensorProto] = []

    def node(op: str, *inputs: str, name: str = "", **attributes: Any) -> str:
        name = name or f"{op}_{len(nodes)}"
        nodes.append(helper.make_node(op, inputs, [name], **attributes))
        return name

    def stored(value: Tensor | list[int]) -> str:
        array = torch.as_tensor(value).detach().numpy()
        constants.append(numpy_helper.from_array(array, f"constant_{len(constants)}"))
        return constants[-1].name

    conditions = len(bias)
    signs = node("Transpose", "posts", perm=[0, 2, 1])  # [1, signs, posts]
    sums, gradients = [], []
    for at, convolution in enumerate(convolutions):
        assert isinstance(convolution, nn.Conv1d) and convolution.bias is not None
        integers, scales = quantize(convolution.weight.flatten(1))
        floats = node("Cast", stored(integers.view_as(convolution.weight)), to=TensorProto.FLOAT)
        filters = node("Mul", floats, stored(scales[:, None, None]))
        activations = node("Conv", signs, filters, stored(convolution.bias))

        top, places = f"top_{at}", f"places_{at}"  # [1, conditions × filters, TOP]
        nodes.append(helper.make_node("TopK", [activations, stored([TOP])], [top, places]))
        active = node("Relu", top)
        slopes = node("Mul", node("Sign", active), stored(output[:, at].reshape(-1, 1) / TOP))
        terms = node("Reshape", node("Mul", active, slopes), stored([conditions, -1]))
        sums.append(node("ReduceSum", terms, stored([1]), keepdims=0))

        zeros = node("ConstantOfShape", node("Shape", activations))
        placed = node("ScatterElements", zeros, places, slopes, axis=2)
        gradients.append(node("ConvTranspose", placed, filters, group=conditions))

    node("Sum", *sums, stored(bias), name="logits")
    gradient = node("Reshape", node("Sum", *gradients), stored([conditions, SIGN_COUNT, -1]))
    node("Transpose", node("Mul", gradient, signs), name="parts", perm=[0, 2, 1])

    def tensor(name: str, *shape: int | str) -> Any:
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)

    graph = helper.make_graph(
        nodes,
        "conditions",
        [tensor("posts", 1, "posts", SIGN_COUNT)],
        [tensor("logits", conditions), tensor("parts", conditions, "posts", SIGN_COUNT)],
        constants,
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)

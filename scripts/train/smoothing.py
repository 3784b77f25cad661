"""Evens out activations before they are rounded to int8 (SmoothQuant, Xiao et al. 2023).

A few channels into and out of each feed-forward block are many times larger than the rest. They
set the scale for all, which leaves WASM's scores too far from WebGPU's.
"""

import torch
from torch import Tensor, nn

from batches import Ragged
from encoder import Encoder

# How much of a channel's excess moves into the weights, which are rounded too.
STRENGTH = 0.7


class SmoothedLinear(nn.Linear):
    """Computes what `layer` does, from inputs that are first multiplied by `shrink`."""

    def __init__(self, layer: nn.Linear, shrink: Tensor) -> None:
        super().__init__(layer.in_features, layer.out_features)
        self.weight, self.bias = nn.Parameter(layer.weight / shrink), layer.bias
        self.shrink = nn.Parameter(shrink)

    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input * self.shrink)


def smooth(encoder: Encoder, sample: Ragged) -> None:
    peaks: dict[nn.Module, Tensor] = {}

    def record(part: nn.Module, inputs: tuple[Tensor]) -> None:
        peaks[part] = inputs[0].abs().amax(0).cpu()

    def smoothed(part: nn.Linear) -> SmoothedLinear:
        excess = peaks[part] / torch.quantile(peaks[part], 0.75)
        return SmoothedLinear(part, excess.clamp(min=1) ** -STRENGTH)

    for layer in encoder.stack:
        layer.up.register_forward_pre_hook(record)
        layer.down.register_forward_pre_hook(record)
    encoder(sample)
    for layer in encoder.stack[:-1]:
        layer.up, layer.down = smoothed(layer.up), smoothed(layer.down)

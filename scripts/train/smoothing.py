"""Fixes how each activation is rounded to 8 bits, so that a score never depends on its batch-mates.

A few channels are many times larger than the rest, and would set the scale for all. So each has a
gain of its own, which the weights undo (SmoothQuant, Xiao et al. 2023).
"""

import torch
from torch import Tensor, nn

from batches import Ragged
from encoder import Encoder

# How much of a channel's excess moves into the weights, which are rounded too.
STRENGTH = 0.8


class SmoothedLinear(nn.Linear):
    """Computes what `layer` does. Its inputs, times `gains` and plus `zero`, span 0 to 255."""

    def __init__(self, layer: nn.Linear, inputs: Tensor) -> None:
        super().__init__(layer.in_features, layer.out_features)
        peaks = inputs.abs().amax(0)
        shrink = peaks.clamp(min=peaks.median() / 2) ** -STRENGTH
        low, high = (inputs * shrink).aminmax()
        self.zero = round(float(255 * -low / (high - low)))
        self.gains = nn.Parameter(255 * shrink / (high - low))
        self.weight, self.bias = nn.Parameter(layer.weight / self.gains), layer.bias

    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input * self.gains)


def fold_norm_biases(encoder: Encoder) -> None:
    """Moves each norm's bias into the layers that follow, which centres their inputs for free."""

    def fold(norm: nn.LayerNorm, readers: list[nn.Linear], skipped_to: nn.Linear | None) -> None:
        for reader in readers:
            reader.bias.add_(reader.weight @ norm.bias)
        if skipped_to:
            skipped_to.bias.add_(norm.bias)
        norm.bias.zero_()

    norm = encoder.norm
    for layer in encoder.stack:
        fold(norm, [layer.query, layer.key, layer.value], layer.mix)
        fold(layer.first_norm, [layer.up], layer.down)
        norm = layer.second_norm
    fold(norm, [encoder.heads.outputs], None)


def smooth(encoder: Encoder, sample: Ragged) -> None:
    """The last layer is left alone. It computes one token, so it can afford floats."""
    inputs: dict[nn.Module, Tensor] = {}

    def record(part: nn.Module, given: tuple[Tensor]) -> None:
        inputs[part] = torch.stack(given[0].aminmax(dim=0))

    places = [
        (layer, name)
        for layer in encoder.stack[:-1]
        for name in ("query", "key", "value", "mix", "up", "down")
    ]
    for layer, name in places:
        getattr(layer, name).register_forward_pre_hook(record)
    encoder(sample)
    for layer, name in places:
        part = getattr(layer, name)
        setattr(layer, name, SmoothedLinear(part, inputs[part]))

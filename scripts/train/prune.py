"""Removes the attention heads and feed-forward units that the loss would miss least."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from encoder import HEAD_WIDTH, Encoder


def prune(encoder: Encoder, sizes: list[tuple[int, int]], losses: Iterable[Tensor]) -> None:
    """A part's worth is how fast the loss moves as its output is scaled, squared, over batches."""
    head_worth = [torch.tensor(0.0) for _ in sizes]
    unit_worth = [torch.tensor(0.0) for _ in sizes]
    for loss in losses:
        encoder.zero_grad()
        loss.backward()
        for index, layer in enumerate(encoder.stack):
            head_worth[index] = (
                head_worth[index] + slopes(layer.mix).view(-1, HEAD_WIDTH).sum(1) ** 2
            )
            unit_worth[index] = unit_worth[index] + slopes(layer.down) ** 2

    for index, (layer, (heads, units)) in enumerate(zip(encoder.stack, sizes, strict=True)):
        kept = head_worth[index].topk(heads).indices.cpu()
        columns = (kept[:, None] * HEAD_WIDTH + torch.arange(HEAD_WIDTH)).flatten()
        keep(columns, [layer.query, layer.key, layer.value], layer.mix)
        keep(unit_worth[index].topk(units).indices, [layer.up], layer.down)
    encoder.shape.layers = sizes


def slopes(layer: nn.Linear) -> Tensor:
    assert layer.weight.grad is not None
    return (layer.weight.detach() * layer.weight.grad).sum(0)


def keep(indexes: Tensor, writers: list[nn.Linear], reader: nn.Linear) -> None:
    for writer in writers:
        writer.weight = nn.Parameter(writer.weight[indexes].detach())
        writer.bias = nn.Parameter(writer.bias[indexes].detach())
        writer.out_features = len(indexes)
    reader.weight = nn.Parameter(reader.weight[:, indexes].detach())
    reader.in_features = len(indexes)

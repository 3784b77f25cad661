"""A BERT that spends almost nothing on padding, and whose layers can be pruned."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from batches import DEVICE, Ragged, to_device
from heads import Heads

MAX_TOKENS = 96  # with the start token
HEAD_WIDTH = 32
NORM_EPSILON = 1e-12
BLOCK_LENGTHS = np.array([6, 9, 12, 15, 18, 22, 26, 30, 36, 44, 54, 70, MAX_TOKENS])


@dataclass
class Shape:
    vocabulary: int
    embedding: int
    width: int
    layers: list[tuple[int, int]]  # attention heads and feed-forward units


class Blocks:
    """Sentences sorted by length, each padded to the next block length, and laid end to end."""

    def __init__(self, tokens: Ragged) -> None:
        self.order = np.argsort(tokens.lengths, kind="stable")
        tokens = tokens.take(self.order)
        lengths = BLOCK_LENGTHS[np.searchsorted(BLOCK_LENGTHS, tokens.lengths)]
        slots = Ragged(np.zeros(lengths.sum(), np.int64), lengths)
        slots.values[slots.starts[tokens.owners()] + tokens.positions()] = tokens.values
        # The CPU's matrix library compiles each new shape, so totals are rounded up.
        spare = -len(slots.values) % 128
        self.ids = to_device(np.pad(slots.values, (0, spare)))
        self.positions = to_device(np.pad(slots.positions(), (0, spare)))
        self.starts = to_device(slots.starts)
        self.masks = [
            to_device(np.arange(length) < tokens.lengths[lengths == length, None])
            for length in np.unique(lengths)
        ]
        self.sizes = [*(mask.numel() for mask in self.masks), spare]

    def split(self, packed: Tensor) -> list[Tensor]:
        """[slots, width] → a [sentences, length, width] for each block"""
        parts = zip(packed.split(self.sizes), self.masks, strict=False)
        return [part.view(*mask.shape, -1) for part, mask in parts]


def by_head(states: Tensor) -> Tensor:
    return states.view(*states.shape[:2], -1, HEAD_WIDTH).transpose(1, 2)


class Layer(nn.Module):
    def __init__(self, width: int, heads: int, units: int) -> None:
        super().__init__()
        self.query, self.key, self.value = (nn.Linear(width, heads * HEAD_WIDTH) for _ in range(3))
        self.mix = nn.Linear(heads * HEAD_WIDTH, width)
        self.up, self.down = nn.Linear(width, units), nn.Linear(units, width)
        self.first_norm, self.second_norm = (nn.LayerNorm(width, NORM_EPSILON) for _ in range(2))

    def forward(self, states: Tensor, blocks: Blocks, start_only: bool) -> Tensor:
        keys, values = blocks.split(self.key(states)), blocks.split(self.value(states))
        if start_only:
            states = states.index_select(0, blocks.starts)
            queries = self.query(states)[:, None].split([len(mask) for mask in blocks.masks])
        else:
            queries = blocks.split(self.query(states))
        mixed = []
        # In bfloat16 on a CPU, attention's gradient costs more than all the rest of a step.
        with torch.autocast(DEVICE.type, enabled=False):
            for *parts, mask in zip(queries, keys, values, blocks.masks, strict=True):
                query, key, value = (by_head(part.float()) for part in parts)
                block = functional.scaled_dot_product_attention(
                    query, key, value, mask[:, None, None]
                )
                mixed.append(block.transpose(1, 2).flatten(2).flatten(0, 1).to(states.dtype))
        spare = states.new_zeros(0 if start_only else blocks.sizes[-1], self.mix.in_features)
        states = self.first_norm(states + self.mix(torch.cat([*mixed, spare])))
        result: Tensor = self.second_norm(states + self.down(functional.gelu(self.up(states))))
        return result


class Encoder(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.words = nn.Embedding(shape.vocabulary, shape.embedding)
        self.widen = nn.Linear(shape.embedding, shape.width)
        self.positions = nn.Embedding(MAX_TOKENS, shape.width)
        self.norm = nn.LayerNorm(shape.width, NORM_EPSILON)
        self.stack = [Layer(shape.width, *sizes) for sizes in shape.layers]
        self.layers = nn.ModuleList(self.stack)
        self.heads = Heads(shape.width)

    def forward(self, tokens: Ragged, mean: bool = False) -> Tensor:
        """[sentences, width]: the start token's last state, which spares most of the last layer,
        or the mean of all tokens', which learns faster from few labels."""
        blocks = Blocks(tokens)
        words = self.widen(self.words(blocks.ids))
        states = self.norm(words + self.positions(blocks.positions)).to(words.dtype)
        for layer in self.stack:
            states = layer(states, blocks, start_only=layer is self.stack[-1] and not mean)
        if mean:
            parts = zip(blocks.split(states.float()), blocks.masks, strict=True)
            states = torch.cat(
                [(part * mask[..., None]).sum(1) / mask.sum(1)[:, None] for part, mask in parts]
            )
        result: Tensor = states.float()[to_device(np.argsort(blocks.order))]
        return result


@torch.no_grad()
def encode_all(encoder: Encoder, tokens: Ragged, mean: bool = False) -> Tensor:
    """Any number of sentences, in batches of similar length."""
    states = torch.empty(len(tokens.lengths), encoder.shape.width, device=DEVICE)
    order = np.argsort(tokens.lengths, kind="stable")
    cuts = np.flatnonzero(np.diff(tokens.lengths[order].cumsum() // 1500))
    with torch.autocast(DEVICE.type, torch.bfloat16):
        for group in tqdm(np.split(order, cuts), "encoding", mininterval=10):
            states[to_device(group)] = encoder(tokens.take(group), mean)
    return states

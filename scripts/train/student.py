"""The encoder that ships: a narrow BERT, cut from a pretrained one."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from batches import DEVICE, Ragged, to_device
from heads import Heads

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
TOKEN_LIMIT = 95  # a window, without its start token
PADDING_ID, START_ID = 0, 2
HEAD_WIDTH = 32
NORM_EPSILON = 1e-5


@dataclass
class Shape:
    layers: int = 4
    width: int = 256
    feed_forward: int = 512
    # The last layer computes the start token alone, so its width costs almost no time.
    last_feed_forward: int = 1024
    embedding: int = 128


class Layer(nn.Module):
    def __init__(self, width: int, feed_forward: int) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mix = (nn.Linear(width, width) for _ in range(4))
        self.up, self.down = nn.Linear(width, feed_forward), nn.Linear(feed_forward, width)
        self.first_norm, self.second_norm = (nn.LayerNorm(width, NORM_EPSILON) for _ in range(2))

    def forward(self, states: Tensor, slots: Tensor, mask: Tensor, starts: Tensor | None) -> Tensor:
        """`states` is [tokens, width]; `slots` puts them in the padded `mask`. Given `starts`,
        only those tokens are computed."""
        count, length = mask.shape

        def padded(packed: Tensor) -> Tensor:  # → [sentences, heads, length, HEAD_WIDTH]
            full = packed.new_zeros(count * length, packed.shape[1]).index_copy(0, slots, packed)
            return full.view(count, length, -1, HEAD_WIDTH).transpose(1, 2)

        keys, values = padded(self.key(states)), padded(self.value(states))
        if starts is None:
            queries = padded(self.query(states))
        else:
            states = states.index_select(0, starts)
            queries = self.query(states).view(count, -1, 1, HEAD_WIDTH)
        mixed = functional.scaled_dot_product_attention(queries, keys, values, mask[:, None, None])
        mixed = mixed.transpose(1, 2).reshape(-1, states.shape[1])
        if starts is None:
            mixed = mixed.index_select(0, slots)
        states = self.first_norm(states + self.mix(mixed))
        result: Tensor = self.second_norm(states + self.down(self.up(states).relu()))
        return result


class Student(nn.Module):
    def __init__(self, shape: Shape, vocabulary_size: int) -> None:
        super().__init__()
        self.words = nn.Embedding(vocabulary_size, shape.embedding)
        self.widen = nn.Linear(shape.embedding, shape.width)
        self.positions = nn.Embedding(TOKEN_LIMIT + 1, shape.width)
        self.norm = nn.LayerNorm(shape.width, NORM_EPSILON)
        widths = [shape.feed_forward] * (shape.layers - 1) + [shape.last_feed_forward]
        self.stack = [Layer(shape.width, width) for width in widths]
        self.layers = nn.ModuleList(self.stack)
        self.heads = Heads(shape.width)

    def forward(self, windows: Ragged) -> Tensor:
        """The last state of each window's start token: [windows, width]."""
        ids = np.insert(windows.values, windows.starts, START_ID)
        tokens = Ragged(ids, windows.lengths + 1)
        positions, length = tokens.positions(), -(-int(tokens.lengths.max()) // 8) * 8
        slots = to_device(tokens.owners() * length + positions)
        mask = torch.arange(length, device=DEVICE) < to_device(tokens.lengths)[:, None]
        words = self.widen(self.words(to_device(ids)))
        states: Tensor = self.norm(words + self.positions(to_device(positions)))
        for layer in self.stack:
            states = layer(
                states, slots, mask, to_device(tokens.starts) if layer is self.stack[-1] else None
            )
        return states

    @torch.no_grad()
    def cut_from(self, bert: Any, spellings: list[list[int]]) -> None:
        """Starts from a BERT's first layers, heads and units, and its embeddings' main axes."""
        embeddings, width = bert.embeddings, self.widen.out_features
        words = torch.stack([embeddings.word_embeddings.weight[ids].mean(0) for ids in spellings])
        mean = words.mean(0)
        axes = torch.linalg.svd(words - mean, full_matrices=False)[2][: self.words.embedding_dim]
        self.words.weight.copy_((words - mean) @ axes.T)
        self.widen.weight.copy_(axes.T[:width])
        self.widen.bias.copy_((mean + embeddings.token_type_embeddings.weight[0])[:width])

        pairs: list[tuple[nn.Module, Any]] = [
            (self.positions, embeddings.position_embeddings),
            (self.norm, embeddings.LayerNorm),
        ]
        for ours, theirs in zip(self.stack, bert.encoder.layer, strict=False):
            attention = theirs.attention
            pairs += [
                (ours.query, attention.self.query),
                (ours.key, attention.self.key),
                (ours.value, attention.self.value),
                (ours.mix, attention.output.dense),
                (ours.first_norm, attention.output.LayerNorm),
                (ours.up, theirs.intermediate.dense),
                (ours.down, theirs.output.dense),
                (ours.second_norm, theirs.output.LayerNorm),
            ]
        for part, source in pairs:
            for small, large in zip(part.parameters(), source.parameters(), strict=True):
                small.copy_(large[tuple(map(slice, small.shape))])

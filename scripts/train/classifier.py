"""A pretrained encoder under a recipe's head."""

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModel

from batches import Ragged, to_device
from recipes import Recipe

ROW_STEP = 16  # the CPU's matrix library compiles each new shape, so widths are rounded up


def build_head(recipe: Recipe, width: int) -> nn.Module:
    if recipe.head == "sigmoid":
        return nn.Sequential(
            nn.Dropout(recipe.dropout),
            nn.Linear(width, recipe.units),
            nn.ReLU(),
            nn.Linear(recipe.units, 1),
            nn.ConstantPad1d((1, 0), 0),  # the softmax of (0, x) is the sigmoid of x
        )
    if recipe.head == "two-class":
        return nn.Sequential(
            nn.Linear(width, width), nn.ReLU(), nn.Dropout(recipe.dropout), nn.Linear(width, 2)
        )
    return nn.Linear(width, 2)


def pack(texts: Ragged) -> tuple[Tensor, Tensor, Tensor]:
    """Lays texts side by side in rows, so that little is padding. Gives each slot's token, its
    position in its text, and its text (-1 for none), all [rows, width]."""
    width = -(-texts.lengths.max() // ROW_STEP) * ROW_STEP
    filled = np.zeros(len(texts.lengths), np.int64)
    starts = np.zeros_like(filled)
    for text in np.argsort(-texts.lengths, kind="stable"):
        row = np.argmax(filled + texts.lengths[text] <= width)
        starts[text] = row * width + filled[row]
        filled[row] += texts.lengths[text]
    slots = np.zeros((3, np.count_nonzero(filled) * width), np.int64)
    slots[2] = -1
    owners, positions = texts.owners(), texts.positions()
    slots[:, starts[owners] + positions] = texts.values, positions, owners
    return to_device(slots).view(3, -1, width).unbind()  # type: ignore[return-value]


class Classifier(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.kind = recipe.head
        self.encoder = AutoModel.from_pretrained(recipe.encoder, attn_implementation="eager")
        self.head = build_head(recipe, self.encoder.config.hidden_size)
        if recipe.thrifty:
            self.encoder.embeddings.requires_grad_(False)
            for part in self.encoder.modules():
                if isinstance(part, nn.Dropout):
                    part.p = 0

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        """Padded texts → [texts, 2]. This is what is exported."""
        states = self.encoder(input_ids, attention_mask).last_hidden_state
        weights = attention_mask[:, None].float()
        return self.judge(states[:, 0], (weights @ states)[:, 0] / weights.sum(2))

    def packed(self, texts: Ragged) -> Tensor:
        """The same logits as `forward`, for less work."""
        ids, positions, owners = pack(texts)
        if self.encoder.config.model_type == "mpnet":
            positions = positions + 2  # it counts from after its padding token's id
        apart = owners[:, None, :, None] != owners[:, None, None, :]
        states = self.encoder(ids, apart * -1e9, position_ids=positions).last_hidden_state
        states = states.flatten(0, 1)
        members = owners.flatten() == to_device(np.arange(len(texts.lengths)))[:, None]
        weights = members.float()  # [texts, slots]
        return self.judge(states[weights.argmax(1)], weights @ states / weights.sum(1, True))

    def judge(self, first: Tensor, mean: Tensor) -> Tensor:
        if self.kind == "sigmoid":
            first = self.encoder.pooler(first[:, None])
        logits: Tensor = self.head(mean if self.kind == "mean" else first)
        return logits.to(torch.float32)

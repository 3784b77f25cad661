"""Tokenized sentences, kept end to end."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor

from rows import Row

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")

Indexes = NDArray[np.int64]


def to_device(array: NDArray[np.generic]) -> Tensor:
    return torch.from_numpy(array).to(DEVICE, non_blocking=True)


@dataclass
class Ragged:
    """Runs of different lengths: the tokens of sentences, or the sentences of rows."""

    values: Indexes
    lengths: Indexes

    def __post_init__(self) -> None:
        self.starts = np.cumsum(self.lengths) - self.lengths

    def owners(self) -> Indexes:
        """For each value, the run that it is in."""
        return np.repeat(np.arange(len(self.lengths)), self.lengths)

    def positions(self) -> Indexes:
        """For each value, its place in its run."""
        return np.arange(self.lengths.sum()) - np.repeat(self.starts, self.lengths)

    def take(self, runs: Indexes) -> "Ragged":
        taken = Ragged(self.values, self.lengths[runs])
        taken.values = self.values[np.repeat(self.starts[runs], taken.lengths) + taken.positions()]
        return taken


def tokenize(tokenizer: Tokenizer, texts: list[str]) -> Ragged:
    ids: list[list[int]] = []
    for start in range(0, len(texts), 50_000):
        ids.extend(each.ids for each in tokenizer.encode_batch_fast(texts[start : start + 50_000]))
    return Ragged(np.fromiter(chain.from_iterable(ids), np.int64), np.array(list(map(len, ids))))


def sentence_indexes(rows: list[Row]) -> Ragged:
    lengths = np.array([len(row["sentences"]) for row in rows])
    return Ragged(np.arange(lengths.sum()), lengths)

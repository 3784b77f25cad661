"""Trains the nine condition networks on the histories that scripts/conditions assembles."""

import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from condition_graph import TOP, to_onnx
from loop import train
from rows import SIGN_COUNT

WORK = Path(".cache/conditions")
CONDITION_COUNT = 9
WIDTHS = range(2, 7)
FILTERS = 50
RATE = 2e-3
# Beside a weight of 1 for the other forums' histories, which are most of a batch.
POSITIVE_WEIGHT = 8.0
CONTROL_WEIGHT = 7.0
# With so few posts, a network would otherwise know each one by its exact scores.
MOST_SIGNS_DROPPED = 0.4
SCORE_NOISE = 0.15
# As faint as signs that are denied or someone else's, which alone must raise no signal.
FAINT = 0.2


class Networks(nn.Module):
    """One network a condition, side by side. They share no weights."""

    def __init__(self) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(
            nn.Conv1d(SIGN_COUNT, CONDITION_COUNT * FILTERS, width) for width in WIDTHS
        )
        self.dropout = nn.Dropout(0.2)
        self.output = nn.Parameter(0.03 * torch.randn(CONDITION_COUNT, len(WIDTHS), FILTERS))
        self.bias = nn.Parameter(torch.zeros(CONDITION_COUNT))

    def forward(self, posts: Tensor) -> Tensor:
        """[histories, posts, signs] → [histories, conditions]. A batch has one length, so there is
        no padding to take part in the pooling."""
        pooled = [
            convolution(posts.mT).topk(TOP, sorted=False).values.relu().mean(2)
            for convolution in self.convolutions
        ]  # each [histories, conditions × filters]
        features = torch.stack(
            [each.unflatten(1, (CONDITION_COUNT, FILTERS)) for each in pooled], 2
        )
        logits: Tensor = (self.dropout(features) * self.output).sum((2, 3)) + self.bias
        return logits


def blur(posts: Tensor) -> Tensor:
    dropped = MOST_SIGNS_DROPPED * torch.rand(len(posts), 1, 1)
    noise = 1 + SCORE_NOISE * torch.randn_like(posts)
    own = posts * (torch.rand_like(posts) >= dropped) * noise
    strangers = posts[torch.randperm(len(posts))] * (torch.rand(len(posts), 1, 1) < 0.5)
    return own.maximum(FAINT * strangers)


def fit(name: str, is_controls_only: bool) -> None:
    data = json.loads((WORK / "training.json").read_text())
    vectors, batches = torch.tensor(data["vectors"]), data["batches"]
    torch.manual_seed(0)
    networks = Networks()

    def loss_at(step: int, _: np.random.Generator) -> Tensor:
        batch = batches[step]
        # [histories, entries, posts an entry, signs] → [histories, entries, signs]
        posts = vectors[torch.tensor([history["entries"] for history in batch])].amax(2)
        targets = torch.tensor([history["targets"] for history in batch]).float()
        is_control = torch.tensor([history["isControl"] for history in batch]).float()[:, None]
        is_other = 1 - targets - is_control
        weights = POSITIVE_WEIGHT * targets + CONTROL_WEIGHT * is_control
        weights += 0 if is_controls_only else is_other
        return functional.binary_cross_entropy_with_logits(networks(blur(posts)), targets, weights)

    # The run is short, and a checkpoint may be from another encoder's signs.
    checkpoint = WORK / f"{name}.pt"
    checkpoint.unlink(missing_ok=True)
    train(networks, {networks: RATE}, loss_at, len(batches), 0, checkpoint)
    graph = to_onnx(networks.convolutions, networks.output, networks.bias)
    (WORK / f"{name}.onnx").write_bytes(graph.SerializeToString())

    with torch.no_grad():
        logits = networks(torch.tensor([data["probe"]]))[0]
    (WORK / f"{name}.json").write_text(json.dumps(logits.tolist()))


if __name__ == "__main__":
    fit("conditions", is_controls_only=False)
    fit("controls-only", is_controls_only=True)

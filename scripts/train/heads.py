"""What the teacher and the student share above their encoders: the heads and their loss."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from batches import DEVICE, Ragged, to_device
from rows import ALONE, MENTION, OWN, SIGN_COUNT, SIGNS, STATUS_COUNT, STATUSES

VECTOR_WIDTH = 32
POOLING_WIDTH = 32
# present, denied, past, other, uncertain. Four in five labels are `present`.
STATUS_WEIGHTS = (1.0, 2.0, 1.7, 1.2, 1.2)
MOST_FILLERS = 24


class Heads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.outputs = nn.Linear(width, ALONE + VECTOR_WIDTH)
        # Denial reads alike for every sign, and most signs have few denials to learn from.
        self.shared_status = nn.Linear(width, STATUS_COUNT, bias=False)
        self.hidden = nn.Linear(2 * VECTOR_WIDTH, POOLING_WIDTH)
        self.output = nn.Linear(POOLING_WIDTH, 1)
        with torch.no_grad():
            self.outputs.weight[:ALONE] *= 0.1
            self.outputs.bias[SIGNS] = -4.5

    def weight(self) -> Tensor:
        shared = self.shared_status.weight.repeat(SIGN_COUNT, 1)
        after = self.outputs.out_features - STATUSES.stop
        return self.outputs.weight + functional.pad(shared, (0, 0, STATUSES.start, after))

    def forward(self, states: Tensor) -> Tensor:
        """[sentences, width] → [sentences, ALONE + VECTOR_WIDTH]"""
        return functional.linear(states.float(), self.weight(), self.outputs.bias)

    def pool(self, maximum: Tensor, mean: Tensor) -> Tensor:
        logits: Tensor = self.output(self.hidden(torch.cat([maximum, mean], -1)).relu())
        return logits.squeeze(-1)

    def alone(self, outputs: Tensor) -> Tensor:
        return self.pool(outputs[:, ALONE:], outputs[:, ALONE:])


def summarize(outputs: Tensor, texts: Ragged) -> tuple[Tensor, Tensor]:
    """The maximum and the mean of each text's sentence vectors."""
    vectors = outputs[:, ALONE:]
    owners = to_device(texts.owners())[:, None].expand_as(vectors)
    empty = vectors.new_zeros(len(texts.lengths), VECTOR_WIDTH)
    return (
        empty.scatter_reduce(0, owners, vectors, "amax", include_self=False),
        empty.scatter_reduce(0, owners, vectors, "mean", include_self=False),
    )


def binary_loss(logits: Tensor, targets: Tensor, weights: Tensor | float = 1.0) -> Tensor:
    """Summed over columns and averaged over rows. A NaN target adds nothing."""
    known = ~targets.isnan() * weights
    losses = functional.binary_cross_entropy_with_logits(
        logits, targets.nan_to_num(), known, reduction="sum"
    )
    return losses / len(logits)


def sentence_loss(heads: Heads, outputs: Tensor, targets: Tensor, weigh_statuses: bool) -> Tensor:
    known = targets.nan_to_num()
    shape = (-1, SIGN_COUNT, STATUS_COUNT)
    statuses = known[:, STATUSES].reshape(shape) * known[:, SIGNS, None]
    if weigh_statuses:
        statuses = statuses * torch.tensor(STATUS_WEIGHTS).to(DEVICE, non_blocking=True)
    return (
        binary_loss(outputs[:, SIGNS], targets[:, SIGNS])
        - (statuses * outputs[:, STATUSES].reshape(shape).log_softmax(-1)).sum() / len(outputs)
        + 2 * binary_loss(outputs[:, MENTION], targets[:, MENTION])
        + binary_loss(outputs[:, OWN], targets[:, OWN], known[:, MENTION])
        + 0.5 * binary_loss(heads.alone(outputs), targets[:, ALONE])
    )


def text_loss(heads: Heads, outputs: Tensor, texts: Ragged, targets: Tensor) -> Tensor:
    """Scores each text, and each text buried among ordinary ones from the same batch.

    Burying costs no encoding. It keeps a long text's score from drifting with its length.
    """
    maximum, mean = summarize(outputs, texts)
    count = len(targets)
    sizes = to_device(texts.lengths).float()
    fillers = torch.multinomial((targets < 0.1) + 1e-9, count * MOST_FILLERS, replacement=True)
    members = torch.cat([torch.arange(count, device=DEVICE)[:, None], fillers.view(count, -1)], 1)
    wanted = MOST_FILLERS ** torch.rand(count, 1, device=DEVICE)
    used = torch.arange(MOST_FILLERS + 1, device=DEVICE) <= wanted  # [texts, members]
    shares = sizes[members] * used
    shares = shares / shares.sum(1, keepdim=True)
    buried = heads.pool(
        maximum[members].masked_fill(~used[..., None], -1e4).amax(1),
        (mean[members] * shares[..., None]).sum(1),
    )
    # The more ordinary text surrounds a passage, the likelier that a doubtful one is nothing.
    diluted = (targets.clamp(max=0.99).logit(1e-3) + 0.4 * shares[:, 0].log()).sigmoid()
    # Longer texts are fewer, and are what the pooling is for.
    weights = sizes.clamp(max=4) / 2
    return binary_loss(heads.pool(maximum, mean), targets, weights) + 0.25 * binary_loss(
        buried, diluted
    )

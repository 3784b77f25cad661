"""The training loop: seeded, resumable, with progress."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

CHECKPOINT_SECONDS = 120
WARM_UP_SHARE = 0.05

LossAt = Callable[[int, np.random.Generator], Tensor]


def warm_then_fall(step: int, steps: int, fall: float = 1.0) -> float:
    return min((step + 1) / (WARM_UP_SHARE * steps), 1 - fall * step / steps)


def train(
    model: nn.Module,
    rates: dict[nn.Module, float],
    loss_at: LossAt,
    steps: int,
    seed: int,
    checkpoint: Path,
    fall: float = 1.0,
) -> None:
    """Rates warm up, then lose `fall` of their peak."""
    groups = [
        {
            "params": [p for p in part.parameters() if (p.dim() > 1) == decays],
            "peak": rate,
            "weight_decay": 0.03 * decays,
        }
        for part, rate in rates.items()
        for decays in (True, False)
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    shares = [warm_then_fall(step, steps, fall) for step in range(steps)]
    for _ in descend(model, optimizer, shares, loss_at, seed, checkpoint, clip=True):
        pass


def descend(
    model: nn.Module,
    optimizer: torch.optim.Optimizer,
    shares: list[float],
    loss_at: LossAt,
    seed: int,
    checkpoint: Path,
    clip: bool,
) -> Iterator[int]:
    """Takes a step at each share of the groups' `peak` rates, and yields how many are done. Each
    step is seeded by its number, so a resumed run goes on as an unbroken one would."""
    first, steps = 0, len(shares)
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        if saved["steps"] != steps:
            raise SystemExit(
                f"{checkpoint} is from a run of another length. Delete it to start anew."
            )
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        first = saved["done"]

    model.train()
    saved_at = time.monotonic()
    progress = tqdm(range(first, steps), checkpoint.stem, steps, initial=first, mininterval=10)
    for step in progress:
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * shares[step]
        torch.manual_seed(seed * 1_000_000 + step)
        loss = loss_at(step, np.random.default_rng([seed, step]))
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        if clip:
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        if step % 50 == 0:
            progress.set_postfix(loss=f"{loss.item():.3f}", refresh=False)
        if step + 1 == steps or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
            state = {"model": model.state_dict(), "optimizer": optimizer.state_dict()}
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            torch.save({**state, "steps": steps, "done": step + 1}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            saved_at = time.monotonic()
        yield step + 1
    model.eval()

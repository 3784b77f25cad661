"""Fine-tunes a pretrained encoder as a two-way classifier, by a recipe in recipes.py."""

import argparse
import hashlib
import json
import math
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoTokenizer

from batches import DEVICE, Indexes, Ragged, to_device, tokenize
from classifier import Classifier
from folder import write_folder
from loop import descend, warm_then_fall
from pretrained import load_tokenizer
from recipes import RECIPES, Recipe
from rows import RUNS

ROWS = Path(".cache/papers/rows")
MODELS = Path(".cache/papers/models")
SEED = 1
HEAD_SPEED_UP = 10
# On a CPU without instructions for it, bfloat16 is many times slower than float32.
HAS_BFLOAT16 = DEVICE.type == "cuda" or torch.cpu._is_avx512_bf16_supported()


def rate_share(recipe: Recipe, step: int, steps: int) -> float:
    if recipe.schedule == "exponential":
        return math.pow(recipe.decay_rate, step / recipe.decay_steps)
    return 1 - step / steps if recipe.schedule == "linear" else warm_then_fall(step, steps)


class Run:
    """One model, trained by one recipe. It never reads the test rows."""

    def __init__(self, recipe: Recipe, rows: Path) -> None:
        torch.manual_seed(SEED)
        self.recipe = recipe
        self.model = Classifier(recipe).to(DEVICE)
        content = rows.read_bytes()
        key = hashlib.sha256(repr(recipe).encode() + content).hexdigest()[:12]
        self.checkpoint = RUNS / f"finetune-{key}.pt"
        data = json.loads(content)
        self.labels: list[str] = data["labels"]
        tokenizer = load_tokenizer(recipe.encoder)
        tokenizer.enable_truncation(recipe.tokens)
        self.train, self.validation = (
            (
                tokenize(tokenizer, [row["text"] for row in data[split]]),
                np.array([row["positive"] for row in data[split]], np.int64),
            )
            for split in ("train", "validation")
        )

    def logits(self, texts: Ragged) -> Tensor:
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=HAS_BFLOAT16):
            return self.model.packed(texts)

    def batches(self, order: Indexes) -> list[Indexes]:
        return np.split(order, range(self.recipe.batch, len(order), self.recipe.batch))

    def epochs(self) -> Iterator[int]:
        """Trains, and yields the number of each epoch as it ends."""
        recipe, (texts, labels) = self.recipe, self.train
        shuffler = np.random.default_rng(SEED)
        orders = [shuffler.permutation(len(labels)) for _ in range(recipe.epochs)]
        batches = [batch for order in orders for batch in self.batches(order)]

        def loss_at(step: int, _: np.random.Generator) -> Tensor:
            logits = self.logits(texts.take(batches[step]))
            return functional.cross_entropy(logits, to_device(labels[batches[step]]))

        head_rate = recipe.rate * (HEAD_SPEED_UP if recipe.thrifty else 1)
        optimizer = torch.optim.AdamW(
            [
                {"params": self.model.encoder.parameters(), "peak": recipe.rate},
                {"params": self.model.head.parameters(), "peak": head_rate},
            ],
            betas=(recipe.beta1, recipe.beta2),
            eps=recipe.epsilon,
            weight_decay=recipe.weight_decay,
            fused=True,
        )
        shares = [rate_share(recipe, step, len(batches)) for step in range(len(batches))]
        steps = descend(
            self.model, optimizer, shares, loss_at, SEED, self.checkpoint, clip=recipe.thrifty
        )
        for done in steps:
            epoch, rest = divmod(done * recipe.epochs, len(batches))
            if rest == 0:
                yield epoch

    @torch.no_grad()
    def validate(self) -> float:
        """Accuracy, in PyTorch. Published test figures come from the exported folder."""
        texts, labels = self.validation
        self.model.eval()
        right = sum(
            int((self.logits(texts.take(batch)).argmax(1) == to_device(labels[batch])).sum())
            for batch in self.batches(np.argsort(texts.lengths))
        )
        self.model.train()
        return right / len(labels)


def finetune(recipe: Recipe, rows: Path, folder: Path) -> None:
    run = Run(recipe, rows)
    for _ in run.epochs():
        pass
    record = {"recipe": asdict(recipe), "validation": run.validate()}
    config = run.model.encoder.config
    config.id2label = dict(enumerate(run.labels))
    config.label2id = {label: index for index, label in enumerate(run.labels)}
    tokenizer = AutoTokenizer.from_pretrained(recipe.encoder, model_max_length=recipe.tokens)
    write_folder(folder, run.model, config, tokenizer, shard=True)
    (folder / "training.json").write_text(json.dumps(record, indent=2) + "\n")
    run.checkpoint.unlink()
    print(f"Wrote {folder}. Accuracy on validation: {record['validation']:.2%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", nargs="+", choices=RECIPES)
    parser.add_argument("--rows", type=Path, help="in place of the recipe's own")
    parser.add_argument("--out", type=Path, help=f"in place of {MODELS}/RECIPE")
    options = parser.parse_args()
    for name in options.recipes:
        recipe = RECIPES[name]
        finetune(recipe, options.rows or ROWS / f"{recipe.rows}.json", options.out or MODELS / name)


if __name__ == "__main__":
    main()

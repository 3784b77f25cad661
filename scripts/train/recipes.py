"""What finetune.py can train. The papers' recipes are as they state them."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Recipe:
    encoder: str
    rows: str  # a file that scripts/papers writes
    head: Literal["sigmoid", "two-class", "mean"]
    tokens: int
    epochs: int
    rate: float
    schedule: Literal["exponential", "linear", "warm"]
    batch: int = 32
    dropout: float = 0.0  # in the head
    units: int = 0  # in the sigmoid head
    decay_rate: float = 1.0
    decay_steps: int = 1
    weight_decay: float = 0.01
    beta1: float = 0.9
    beta2: float = 0.999
    epsilon: float = 1e-8
    # Frozen embeddings, no dropout in the encoder, a faster head, and clipped gradients.
    thrifty: bool = False


SMALL_BERT = Recipe(
    "google/bert_uncased_L-2_H-128_A-2",
    "kaggle",
    "sigmoid",
    tokens=128,
    epochs=5,
    rate=5e-5,
    schedule="exponential",
    dropout=0.4,
    units=24,
    decay_rate=1.33e-5,
    decay_steps=10_000,
    weight_decay=0.0286,
    beta1=0.9217,
    beta2=0.999334,
    epsilon=7.77e-8,
)
DISTILBERT = Recipe(
    "distilbert/distilbert-base-uncased",
    "synthetic",
    "two-class",
    tokens=128,
    epochs=1,
    rate=3e-5,
    schedule="linear",
    dropout=0.2,
)
MINILM = Recipe(
    "sentence-transformers/all-MiniLM-L6-v2",
    "own",
    "mean",
    tokens=256,
    epochs=4,
    rate=1e-4,
    schedule="warm",
    thrifty=True,
)
# No tweet in the Kaggle set is longer than this, so more tokens would tell nothing new.
KAGGLE_MINILM = replace(MINILM, rows="kaggle", tokens=48, epochs=2)

RECIPES = {
    "small-bert": SMALL_BERT,
    "small-bert-256": replace(SMALL_BERT, tokens=256),
    "small-bert-stopless": replace(SMALL_BERT, rows="kaggle-stopless"),
    "kaggle-minilm": KAGGLE_MINILM,
    "kaggle-e5": replace(KAGGLE_MINILM, encoder="intfloat/e5-small-v2", epochs=3, rate=7e-5),
    "kaggle-mpnet": replace(
        KAGGLE_MINILM,
        encoder="sentence-transformers/all-mpnet-base-v2",
        rows="kaggle-short",
        rate=5e-5,
    ),
    "distilbert-synthetic": DISTILBERT,
    "distilbert": replace(DISTILBERT, rows="mixed", rate=7e-5, schedule="warm", thrifty=True),
    "own": MINILM,
}

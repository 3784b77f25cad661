"""Trains the student on the labels and the teacher's answers, pruning it stage by stage."""

import argparse
import random
from dataclasses import asdict

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from batches import DEVICE, Ragged, sentence_indexes, to_device, tokenize
from encoder import MAX_TOKENS
from heads import sentence_loss, text_loss
from loop import train
from noise import mistype
from pretrained import STUDENT, load_encoder, load_tokenizer
from prune import prune
from rows import ALONE, MENTION, RUNS, SIGNS, Row, label_targets, read_rows, sentences_of
from vocabulary import build_tokenizer

# Steps, learning rate, (heads, units) of the first five layers, and of the last. The last computes
# the start token alone, so its units cost almost no time.
STAGES = [
    (450, 2e-4, (12, 1536), (12, 1536)),
    (300, 3e-4, (9, 1024), (12, 1536)),
    (400, 3e-4, (7, 640), (10, 1024)),
    (600, 4e-4, (5, 416), (8, 768)),
    (3400, 5e-4, (4, 288), (8, 768)),
]
ROWS_A_STEP = 80
HEADS_RATE = 3e-3
PRUNING_BATCHES = 24
EMBEDDING_WIDTH = 192

LABEL_SHARE = 0.7  # of a target, where a row has a label; the teacher gives the rest
FORUM_SHARE = 0.06
MISTYPED_SHARE = 0.3
DRAWS = {"labelled": 2.5, "written": 3.0, "raw": 1.0, "rewrite": 0.7}


def read_targets(rows: list[Row], labelled: list[Row]) -> dict[str, Tensor]:
    targets: dict[str, Tensor] = torch.load(RUNS / "targets.pt", DEVICE)
    if len(targets["texts"]) != len(rows):
        raise SystemExit("The rows have changed since the teacher read them. Run teach.py again.")
    known = label_targets(labelled)
    forums = np.array([row.get("forum", np.nan) for row in rows], np.float32)
    blend(targets["sentences"], known.sentences, LABEL_SHARE)
    blend(targets["texts"], known.texts, LABEL_SHARE)
    blend(targets["texts"], forums, FORUM_SHARE)
    return targets


def blend(targets: Tensor, known: NDArray[np.generic], share: float) -> None:
    first, values = targets[: len(known)], to_device(known)
    first += share * (values - first).nan_to_num()


def draw_weights(rows: list[Row], texts: Ragged, sentences: Tensor) -> NDArray[np.float64]:
    """Most raw text has no sign, and rare signs are rarer still, so rows are not drawn alike."""
    signs = sentences[:, SIGNS].float()
    rarity = (signs.mean(0).max() / signs.mean(0)).sqrt()
    interest = (signs * rarity).amax(1) + 2 * sentences[:, MENTION] + sentences[:, ALONE]
    mean = np.add.reduceat(interest.cpu().numpy().astype(np.float64), texts.starts) / texts.lengths
    draws = np.array([DRAWS[row["kind"]] for row in rows])
    weights: NDArray[np.float64] = draws * (0.7 + mean.clip(max=2))
    return weights


def student_tokenizer(rows: list[Row]) -> Tokenizer:
    """Kept beside the checkpoints, which mean nothing under another vocabulary."""
    path = RUNS / "tokenizer.json"
    if not path.exists():
        natural = sentences_of([row for row in rows if row["kind"] != "rewrite"])
        build_tokenizer(load_tokenizer(STUDENT), natural).save(str(path))
    return Tokenizer.from_file(str(path))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed

    labelled = read_rows("labelled")
    rows = labelled + read_rows("unlabelled")
    texts, sentences = sentence_indexes(rows), sentences_of(rows)
    targets = read_targets(rows, labelled)
    cumulative = draw_weights(rows, texts, targets["sentences"]).cumsum()

    torch.manual_seed(seed)
    tokenizer = student_tokenizer(rows)
    shipped_tokenizer = tokenizer.to_str()
    tokenizer.enable_truncation(MAX_TOKENS)
    student = load_encoder(STUDENT, tokenizer, EMBEDDING_WIDTH)
    to_hint = nn.Linear(student.shape.width, targets["hints"].shape[1])
    model = nn.ModuleList([student, to_hint]).to(DEVICE)

    def loss_at(_: int, rng: np.random.Generator) -> Tensor:
        chosen = np.searchsorted(cumulative, rng.random(ROWS_A_STEP) * cumulative[-1])
        batch, typist = texts.take(chosen), random.Random(rng.random())
        typed = [
            mistype(sentences[index], typist)
            if typist.random() < MISTYPED_SHARE
            else sentences[index]
            for index in batch.values
        ]
        with torch.autocast(DEVICE.type, torch.bfloat16):
            states = student(tokenize(tokenizer, typed))
        heads, at = student.heads, to_device(batch.values)
        outputs = heads(states)
        return (
            sentence_loss(heads, outputs, targets["sentences"][at].float(), weigh_statuses=False)
            + 0.5 * text_loss(heads, outputs, batch, targets["texts"][to_device(chosen)])
            + functional.mse_loss(to_hint(states), targets["hints"][at].float())
        )

    for stage, (steps, rate, first_layers, last_layer) in enumerate(STAGES):
        if stage > 0:
            rng = np.random.default_rng([seed, stage])
            sizes = [first_layers] * (len(student.stack) - 1) + [last_layer]
            prune(student, sizes, (loss_at(0, rng) for _ in range(PRUNING_BATCHES)))
        parts = (student.words, student.widen, student.positions, student.norm, student.layers)
        rates: dict[nn.Module, float] = dict.fromkeys(parts, rate)
        rates |= dict.fromkeys(
            (student.heads, to_hint), HEADS_RATE if stage == 0 else HEADS_RATE / 3
        )
        fall = 1.0 if stage == len(STAGES) - 1 else 0.3
        train(model, rates, loss_at, steps, 100 * seed + stage, RUNS / f"student-{stage}.pt", fall)

    saved = {"shape": asdict(student.shape), "tokenizer": shipped_tokenizer}
    torch.save({**saved, "weights": student.cpu().state_dict()}, RUNS / "student.pt")


if __name__ == "__main__":
    main()

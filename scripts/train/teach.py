"""Trains the teacher on the labels, then has it label every row for the student."""

import argparse

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from batches import DEVICE, sentence_indexes, to_device, tokenize
from encoder import Encoder, encode_all
from heads import sentence_loss, summarize, text_loss
from loop import train
from pretrained import TEACHER, load_encoder, load_tokenizer
from rows import (
    ALONE,
    RUNS,
    SIGN_COUNT,
    STATUS_COUNT,
    STATUSES,
    Row,
    label_targets,
    read_rows,
    sentences_of,
)

ROWS_A_STEP = 56
RATE, HEADS_RATE = 2e-4, 4e-3
HINT_WIDTH = 128


def fit(teacher: Encoder, tokenizer: Tokenizer, epochs: int, seed: int) -> None:
    rows = read_rows("labelled")
    targets, texts = label_targets(rows), sentence_indexes(rows)
    tokens = tokenize(tokenizer, sentences_of(rows))
    shuffler = np.random.default_rng(seed)
    order = np.concatenate([shuffler.permutation(len(rows)) for _ in range(epochs)])

    def loss_at(step: int, _: np.random.Generator) -> Tensor:
        chosen = order[step * ROWS_A_STEP : (step + 1) * ROWS_A_STEP]
        batch = texts.take(chosen)
        with torch.autocast(DEVICE.type, torch.bfloat16):
            states = teacher(tokens.take(batch.values), mean=True)
        outputs = teacher.heads(states)
        known = to_device(targets.sentences[batch.values]).float()
        loss = sentence_loss(teacher.heads, outputs, known, weigh_statuses=True)
        return loss + 0.5 * text_loss(
            teacher.heads, outputs, batch, to_device(targets.texts[chosen])
        )

    # Most words are too rare in the labels to be learnt from them.
    for part in (teacher.words, teacher.widen, teacher.positions, teacher.norm):
        part.requires_grad_(False)
    rates: dict[nn.Module, float] = {teacher.layers: RATE, teacher.heads: HEADS_RATE}
    train(teacher, rates, loss_at, len(order) // ROWS_A_STEP, seed, RUNS / "teacher.pt")


@torch.no_grad()
def label(teacher: Encoder, tokenizer: Tokenizer, rows: list[Row]) -> dict[str, Tensor]:
    """Targets for the student, and hints: each sentence's state along its main axes."""
    texts, tokens = sentence_indexes(rows), tokenize(tokenizer, sentences_of(rows))
    states = encode_all(teacher, tokens, mean=True)
    outputs = teacher.heads(states)
    known = torch.cat([outputs[:, :ALONE], teacher.heads.alone(outputs)[:, None]], 1).sigmoid()
    statuses = outputs[:, STATUSES].reshape(-1, SIGN_COUNT, STATUS_COUNT)
    known[:, STATUSES] = statuses.softmax(-1).flatten(1)
    hints = (states - states.mean(0)) @ torch.linalg.eigh(states.T.cov())[1][:, -HINT_WIDTH:]
    return {
        "sentences": known.half(),
        "texts": teacher.heads.pool(*summarize(outputs, texts)).sigmoid(),
        "hints": (hints / hints.std()).half(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    tokenizer = load_tokenizer(TEACHER)
    teacher = load_encoder(TEACHER, tokenizer).to(DEVICE)
    fit(teacher, tokenizer, options.epochs, options.seed)
    torch.save(label(teacher, tokenizer, read_rows("labelled", "unlabelled")), RUNS / "targets.pt")


if __name__ == "__main__":
    main()

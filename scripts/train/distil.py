"""Trains the student on the labels and the teacher's answers, pruning it stage by stage."""

import argparse
import random
from dataclasses import asdict

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from batches import DEVICE, sentence_indexes, to_device, tokenize
from encoder import MAX_TOKENS, Encoder
from heads import sentence_loss, text_loss
from lessons import Lessons, plan_lessons
from loop import LossAt, train
from noise import mistype
from pooling import fit_pooling, read_states
from pretrained import STUDENT, load_encoder, load_tokenizer
from prune import prune
from rows import RUNS, Row, read_rows, sentences_of
from vocabulary import build_tokenizer

# Steps, learning rate, (heads, units) of the first five layers, and of the last. The last computes
# the start token alone, so its units cost almost no time.
STAGES = [
    (450, 2e-4, (12, 1536), (12, 1536)),
    (300, 3e-4, (9, 1024), (12, 1536)),
    (400, 3e-4, (7, 640), (10, 1024)),
    (600, 4e-4, (5, 416), (8, 768)),
    (6000, 5e-4, (4, 288), (8, 768)),
    (6000, 3e-4, (4, 288), (8, 768)),
]
ROWS_A_STEP = 96
HEADS_RATE = 3e-3
PRUNING_BATCHES = 24
EMBEDDING_WIDTH = 192

MISTYPED_SHARE = 0.3
FORUM_SHARE = 0.28


def student_tokenizer(rows: list[Row]) -> Tokenizer:
    """Kept beside the checkpoints, which mean nothing under another vocabulary."""
    path = RUNS / "tokenizer.json"
    if not path.exists():
        natural = sentences_of([row for row in rows if row["kind"] != "rewrite"])
        build_tokenizer(load_tokenizer(STUDENT), natural).save(str(path))
    return Tokenizer.from_file(str(path))


def student_loss(
    student: Encoder, to_hint: nn.Linear, tokenizer: Tokenizer, rows: list[Row], lessons: Lessons
) -> LossAt:
    texts, sentences = sentence_indexes(rows), sentences_of(rows)
    cumulative = lessons.draws.cumsum()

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
            sentence_loss(heads, outputs, lessons.sentences[at].float(), weigh_statuses=False)
            + 0.5 * text_loss(heads, outputs, batch, lessons.texts[to_device(chosen)])
            + functional.mse_loss(to_hint(states), lessons.hints[at].float())
        )

    return loss_at


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed

    rows = read_rows("labelled", "unlabelled")
    teacher = torch.load(RUNS / "targets.pt", DEVICE)
    lessons = plan_lessons(rows, teacher, FORUM_SHARE)

    torch.manual_seed(seed)
    tokenizer = student_tokenizer(rows)
    shipped_tokenizer = tokenizer.to_str()
    tokenizer.enable_truncation(MAX_TOKENS)
    student = load_encoder(STUDENT, tokenizer, EMBEDDING_WIDTH)
    to_hint = nn.Linear(student.shape.width, lessons.hints.shape[1])
    model = nn.ModuleList([student, to_hint]).to(DEVICE)
    loss_at = student_loss(student, to_hint, tokenizer, rows, lessons)

    for stage, (steps, rate, first_layers, last_layer) in enumerate(STAGES):
        if stage > 0:
            rng = np.random.default_rng([seed, stage])
            sizes = [first_layers] * (len(student.stack) - 1) + [last_layer]
            prune(student, sizes, (loss_at(0, rng) for _ in range(PRUNING_BATCHES)))
        is_last = stage == len(STAGES) - 1
        # Free word vectors would let it learn the labels by heart, through their rare words.
        student.words.requires_grad_(not is_last)
        parts = (student.words, student.widen, student.positions, student.norm, student.layers)
        rates: dict[nn.Module, float] = dict.fromkeys(parts, rate)
        rates |= dict.fromkeys(
            (student.heads, to_hint), HEADS_RATE if stage == 0 else HEADS_RATE / 3
        )
        fall = 1.0 if is_last else 0.3
        train(model, rates, loss_at, steps, 100 * seed + stage, RUNS / f"student-{stage}.pt", fall)
    fit_pooling(student, read_states(student, tokenizer, rows), rows, teacher, seed)

    saved = {"shape": asdict(student.shape), "tokenizer": shipped_tokenizer}
    torch.save({**saved, "weights": student.cpu().state_dict()}, RUNS / "student.pt")


if __name__ == "__main__":
    main()

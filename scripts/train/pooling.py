"""Fits a trained student's pooling again, on whole texts.

The encoder learns mostly from single sentences and hard cases. With it frozen, a step costs so
little that the pooling can see every post many times, in the mix that it will meet.
"""

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from batches import DEVICE, sentence_indexes, to_device, tokenize
from encoder import Encoder, encode_all
from heads import VECTOR_WIDTH, binary_loss, text_loss
from lessons import plan_lessons
from loop import train
from rows import ALONE, RUNS, Row, sentences_of

STEPS, ROWS_A_STEP, RATE = 1200, 256, 4e-3
DEPRESSION_FORUM_DRAWS = 1.5
LONE_SENTENCE_DRAWS = 0.1
ALONE_WEIGHT = 0.1
# Under a half, so the label still decides the side, and the forum only orders texts within it.
FORUM_SHARE = 0.45


def draw_weight(row: Row) -> float:
    if row["kind"] in ("rewrite", "joined"):
        return 0
    if "signs" in row and "label" not in row:
        return LONE_SENTENCE_DRAWS
    return DEPRESSION_FORUM_DRAWS if row.get("forum") == 1 else 1


def read_states(student: Encoder, tokenizer: Tokenizer, rows: list[Row]) -> Tensor:
    """Rows that are never drawn are left as zeros."""
    drawn = np.array([draw_weight(row) > 0 for row in rows])[sentence_indexes(rows).owners()]
    states = torch.zeros(len(drawn), student.shape.width, device=DEVICE)
    tokens = tokenize(tokenizer, sentences_of(rows)).take(np.flatnonzero(drawn))
    states[to_device(drawn)] = encode_all(student, tokens)
    return states


def fit_pooling(
    student: Encoder, states: Tensor, rows: list[Row], teacher: dict[str, Tensor], seed: int
) -> None:
    heads, texts = student.heads, sentence_indexes(rows)
    lessons = plan_lessons(rows, teacher, FORUM_SHARE)
    cumulative = np.cumsum([draw_weight(row) for row in rows])
    vectors = nn.Linear(student.shape.width, VECTOR_WIDTH, device=DEVICE)
    vectors.load_state_dict({key: part[ALONE:] for key, part in heads.outputs.state_dict().items()})

    def loss_at(_: int, rng: np.random.Generator) -> Tensor:
        chosen = np.searchsorted(cumulative, rng.random(ROWS_A_STEP) * cumulative[-1])
        batch = texts.take(chosen)
        at = to_device(batch.values)
        outputs = functional.pad(vectors(states[at]), (ALONE, 0))
        alone = binary_loss(heads.alone(outputs), lessons.sentences[at, ALONE].float())
        whole = text_loss(heads, outputs, batch, lessons.texts[to_device(chosen)])
        return whole + ALONE_WEIGHT * alone

    parts = nn.ModuleList([vectors, heads.hidden, heads.output])
    train(parts, {parts: RATE}, loss_at, STEPS, seed, RUNS / "pooling.pt")
    for key, part in heads.outputs.state_dict().items():
        part[ALONE:] = vectors.state_dict()[key]

"""Trains one teacher on the labels, then has it label every row for the student."""

import argparse

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

from batches import DEVICE, Indexes, Ragged, sentence_indexes, to_device, tokenize
from heads import Heads, binary_loss, sentence_loss, summarize, text_loss
from loop import train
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

ROWS_A_STEP = 96
MAX_TOKENS = 320
HINT_WIDTH = 128
# Tokens that are padded together. A GPU pays for each call, and a CPU for each padding token.
TRAINING_GROUP, LABELLING_GROUP = (3500, 60_000) if DEVICE.type == "cuda" else (600, 2000)


class Teacher(nn.Module):
    """Reads sentences one by one, as the student will, and also each text whole, as it cannot."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(name, add_pooling_layer=False)
        self.encoder.get_input_embeddings().requires_grad_(False)
        self.heads = Heads(self.encoder.config.hidden_size)
        self.whole = nn.Linear(self.encoder.config.hidden_size, 1)
        self.tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MAX_TOKENS)

    def read(self, rows: list[Row]) -> tuple[Ragged, Ragged]:
        """The tokens of each sentence, and of each text whole."""
        wholes = [" ".join(row["sentences"]) for row in rows]
        return tokenize(self.tokenizer, sentences_of(rows)), tokenize(self.tokenizer, wholes)

    def forward(self, tokens: Ragged, group_size: int) -> Tensor:
        """The mean last state of each run of tokens. Runs of like length are padded together."""
        order = np.argsort(tokens.lengths, kind="stable")
        cuts = np.flatnonzero(np.diff(np.cumsum(tokens.lengths[order]) // group_size)) + 1
        states = []
        for runs in np.split(order, cuts):
            group = tokens.take(runs)
            padding = self.encoder.config.pad_token_id
            ids = np.full((len(runs), group.lengths.max()), padding)
            ids[group.owners(), group.positions()] = group.values
            mask = to_device(ids != padding)
            with torch.autocast(DEVICE.type, torch.bfloat16):
                last = self.encoder(to_device(ids), attention_mask=mask).last_hidden_state
            states.append((last * mask[..., None]).sum(1).float() / mask.sum(1, keepdim=True))
        return torch.cat(states)[to_device(np.argsort(order))]


def fit(teacher: Teacher, epochs: int, rate: float, seed: int) -> None:
    rows = read_rows("labelled")
    targets, texts = label_targets(rows), sentence_indexes(rows)
    sentences, wholes = teacher.read(rows)
    shuffler = np.random.default_rng(seed)
    order = np.concatenate([shuffler.permutation(len(rows)) for _ in range(epochs)])

    def loss_at(step: int, _: np.random.Generator) -> Tensor:
        chosen = order[step * ROWS_A_STEP : (step + 1) * ROWS_A_STEP]
        batch = texts.take(chosen)
        outputs = teacher.heads(teacher(sentences.take(batch.values), TRAINING_GROUP))
        known = to_device(targets.sentences[batch.values]).float()
        loss = sentence_loss(teacher.heads, outputs, known, weigh_statuses=True)
        loss += 0.7 * text_loss(teacher.heads, outputs, batch, to_device(targets.texts[chosen]))
        several = readable_whole(chosen, texts, wholes)
        if len(several):
            logits = teacher.whole(teacher(wholes.take(several), TRAINING_GROUP))[:, 0]
            loss += 0.3 * binary_loss(logits, to_device(targets.texts[several]))
        return loss

    rates: dict[nn.Module, float] = {
        teacher.encoder: rate,
        teacher.heads: 3e-3,
        teacher.whole: 1e-3,
    }
    train(teacher, rates, loss_at, len(order) // ROWS_A_STEP, seed, RUNS / f"teacher-{seed}.pt")


def readable_whole(chosen: Indexes, texts: Ragged, wholes: Ragged) -> Indexes:
    return chosen[(texts.lengths[chosen] > 1) & (wholes.lengths[chosen] < MAX_TOKENS)]


@torch.no_grad()
def label(teacher: Teacher, rows: list[Row]) -> dict[str, Tensor]:
    """Targets for the student, and hints: each sentence's state along its main directions."""
    texts = sentence_indexes(rows)
    sentences, wholes = teacher.read(rows)
    parts: dict[str, list[Tensor]] = {"sentences": [], "texts": [], "hints": []}
    directions = None
    for chosen in tqdm(np.array_split(np.arange(len(rows)), 1 + len(rows) // 8000), "labelling"):
        batch = texts.take(chosen)
        states = teacher(sentences.take(batch.values), LABELLING_GROUP)
        outputs = teacher.heads(states)
        known = torch.cat([outputs[:, :ALONE], teacher.heads.alone(outputs)[:, None]], 1).sigmoid()
        known[:, STATUSES] = (
            outputs[:, STATUSES].reshape(-1, SIGN_COUNT, STATUS_COUNT).softmax(-1).flatten(1)
        )
        scores = teacher.heads.pool(*summarize(outputs, batch)).sigmoid()
        several = readable_whole(chosen, texts, wholes)
        if len(several):
            at = to_device(several - chosen[0])
            whole = teacher.whole(teacher(wholes.take(several), LABELLING_GROUP))[:, 0].sigmoid()
            scores[at] = (scores[at] + whole) / 2
        if directions is None:
            directions = torch.linalg.eigh(states.T.cov())[1][:, -HINT_WIDTH:]
        for name, part in zip(parts, (known, scores, states @ directions), strict=True):
            parts[name].append(part.half().cpu())
    return {name: torch.cat(each) for name, each in parts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default="sentence-transformers/all-mpnet-base-v2")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--rate", type=float, default=8e-5)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    teacher = Teacher(options.encoder).to(DEVICE)
    fit(teacher, options.epochs, options.rate, options.seed)
    teacher.encoder.bfloat16()
    labels = label(teacher, read_rows("labelled", "unlabelled"))
    torch.save(labels, RUNS / f"labels-{options.seed}.pt")


if __name__ == "__main__":
    main()

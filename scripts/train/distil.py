"""Trains the student on what the teachers say of every row, and on the labels."""

import argparse
from dataclasses import asdict

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from batches import DEVICE, Ragged, sentence_indexes, to_device
from heads import sentence_loss, text_loss
from loop import train
from rows import ALONE, MENTION, RUNS, SIGNS, Row, label_targets, read_rows
from student import PRETRAINED, Shape, Student
from vocabulary import spellings

LABEL_SHARE = 0.5  # of a target, where a row has a label; the teachers give the rest
FORUM_SHARE = 0.06
MISTYPED_SHARE = 0.4
DRAWS = {"labelled": 5.0, "written": 6.0, "raw": 1.0, "rewrite": 1.0}


def read_targets(rows: list[Row], labelled: list[Row]) -> tuple[Tensor, Tensor, Tensor]:
    """Sentence targets, text targets and hints, from every teacher that has been run."""
    teachers = [torch.load(path, DEVICE) for path in sorted(RUNS.glob("labels-*.pt"))]
    if not teachers:
        raise SystemExit("No teacher has labelled the rows. Run teach.py first.")
    sentences, texts = (
        torch.stack([each[part] for each in teachers]).mean(0) for part in ("sentences", "texts")
    )
    texts = texts.float()
    known = label_targets(labelled)
    blend(sentences, known.sentences, LABEL_SHARE)
    blend(texts, known.texts, LABEL_SHARE)
    blend(texts, np.array([row.get("forum", np.nan) for row in rows], np.float32), FORUM_SHARE)
    hints = teachers[0]["hints"].float()
    hints -= hints.mean(0)
    return sentences, texts, hints / hints.std()


def blend(targets: Tensor, known: NDArray[np.generic], share: float) -> None:
    first, values = targets[: len(known)], to_device(known)
    first += share * (values - first).nan_to_num()


def draw_weights(rows: list[Row], texts: Ragged, sentences: Tensor) -> NDArray[np.float64]:
    """Most raw text has no sign, and rare signs are rarer still, so rows are not drawn alike."""
    signs = sentences[:, SIGNS].float()
    rarity = (signs.mean(0).max() / signs.mean(0)).sqrt()
    interest = (signs * rarity).amax(1) + 2 * sentences[:, MENTION] + sentences[:, ALONE]
    mean = np.add.reduceat(interest.cpu().numpy().astype(np.float64), texts.starts) / texts.lengths
    weights: NDArray[np.float64] = np.array([DRAWS[row["kind"]] for row in rows]) * (
        0.5 + mean.clip(max=2)
    )
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default=PRETRAINED)
    parser.add_argument("--name", default="student")
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--rows", type=int, default=384, help="rows a step")
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--hints", type=float, default=1.0, help="weight of the hint loss")
    parser.add_argument("--seed", type=int, default=1)
    for name, default in asdict(Shape()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, default=default)
    options = parser.parse_args()
    shape = Shape(**{name: getattr(options, name) for name in asdict(Shape())})

    labelled = read_rows("labelled")
    rows = labelled + read_rows("unlabelled")
    texts = sentence_indexes(rows)
    tokens = Ragged(**np.load(RUNS / "tokens.npz"))
    sentence_targets, text_targets, hints = read_targets(rows, labelled)
    if not len(sentence_targets) == len(texts.values) == len(tokens.lengths) // 3:
        raise SystemExit(f"{RUNS} was made from other rows. Delete it and start again.")
    cumulative = draw_weights(rows, texts, sentence_targets).cumsum()

    torch.manual_seed(options.seed)
    tokenizer = Tokenizer.from_file(str(RUNS / "tokenizer.json"))
    student = Student(shape, tokenizer.get_vocab_size())
    pretrained = AutoTokenizer.from_pretrained(options.encoder).backend_tokenizer
    pretrained.no_padding()
    student.cut_from(AutoModel.from_pretrained(options.encoder), spellings(tokenizer, pretrained))
    to_hint = nn.Linear(shape.width, hints.shape[1])
    model = nn.ModuleList([student, to_hint]).to(DEVICE)

    def loss_at(_: int, rng: np.random.Generator) -> Tensor:
        chosen = np.searchsorted(cumulative, rng.random(options.rows) * cumulative[-1])
        batch = texts.take(chosen)
        size = len(batch.values)
        copies = (rng.random(size) < MISTYPED_SHARE) * rng.integers(1, 3, size)
        windows = tokens.take(batch.values + copies * len(texts.values))
        windows.values = windows.values.astype(np.int64)
        with torch.autocast(DEVICE.type, torch.bfloat16):
            states = student(windows).float()
        outputs, at = student.heads(states), to_device(batch.values)
        loss: Tensor = (
            sentence_loss(
                student.heads, outputs, sentence_targets[at].float(), weigh_statuses=False
            )
            + 0.7 * text_loss(student.heads, outputs, batch, text_targets[to_device(chosen)])
            + options.hints * functional.mse_loss(to_hint(states), hints[at])
        )
        return loss

    checkpoint = RUNS / f"{options.name}-checkpoint.pt"
    train(model, {model: options.rate}, loss_at, options.steps, options.seed, checkpoint)
    weights = {name: value.half().cpu() for name, value in student.state_dict().items()}
    saved = {"shape": asdict(shape), "tokenizer": tokenizer.to_str(), "weights": weights}
    torch.save(saved, RUNS / f"{options.name}.pt")


if __name__ == "__main__":
    main()

"""What the student is taught: labels, the teacher's answers and forum membership, blended."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from batches import sentence_indexes, to_device
from rows import ALONE, MENTION, SIGNS, Row, label_targets, read_schema, sentences_of

LABEL_SHARE = 0.8  # of a target, where a row has a label; the teacher gives the rest
DRAWS = {"labelled": 2.5, "written": 2.5, "joined": 1.2, "raw": 0.8, "rewrite": 0.35}


@dataclass
class Lessons:
    sentences: Tensor  # [sentences, ALONE + 1]
    texts: Tensor  # [rows]
    hints: Tensor  # [sentences, hint width]
    draws: NDArray[np.float64]  # [rows]: how often each is drawn


def plan_lessons(rows: list[Row], teacher: dict[str, Tensor], forum_share: float) -> Lessons:
    """`forum_share` is how much of a text's target is the forum that it came from."""
    if len(teacher["texts"]) != len(rows):
        raise SystemExit("The rows have changed since the teacher read them. Run teach.py again.")
    known, texts = label_targets(rows), sentence_indexes(rows)
    sentences = blend(teacher["sentences"], known.sentences[labelled_twins(rows)], LABEL_SHARE)
    # Where the teacher and a label disagree, there is most to learn.
    draws = draw_weights(rows, torch.maximum(sentences, teacher["sentences"]))

    # In an ordinary forum, a doubtful mention of suicide is nearly always a knife or a plan.
    forums = np.array([row.get("forum", np.nan) for row in rows], np.float32)
    schema = read_schema()
    for column in (MENTION, *map(schema["signs"].index, schema["support"])):
        sentences[to_device(forums[texts.owners()] == 0), column] **= 2

    scores = blend(blend(teacher["texts"], known.texts, LABEL_SHARE), forums, forum_share)
    # One sentence out of a post says little of its forum.
    lone = np.array(["signs" in row for row in rows]) & np.isnan(known.texts) & (texts.lengths == 1)
    scores[to_device(lone)] = sentences[to_device(texts.starts[lone]), ALONE].float()
    return Lessons(sentences, scores, teacher["hints"], draws)


def blend(targets: Tensor, known: NDArray[np.generic], share: float) -> Tensor:
    return targets + share * (to_device(known) - targets).nan_to_num()


def labelled_twins(rows: list[Row]) -> list[int]:
    """For each sentence, the one whose label it takes: a raw post may hold a labelled sentence."""
    sentences = sentences_of(rows)
    has_signs = ["signs" in row for row in rows for _ in row["sentences"]]
    labelled = {text: at for at, text in enumerate(sentences) if has_signs[at]}
    return [at if has_signs[at] else labelled.get(text, at) for at, text in enumerate(sentences)]


def draw_weights(rows: list[Row], sentences: Tensor) -> NDArray[np.float64]:
    """Most raw text has no sign, and rare signs are rarer still, so rows are not drawn alike."""
    texts, signs = sentence_indexes(rows), sentences[:, SIGNS].float()
    rarity = (signs.mean(0).max() / signs.mean(0)).sqrt()
    interest = (signs * rarity).amax(1) + 2 * sentences[:, MENTION] + sentences[:, ALONE]
    mean = np.add.reduceat(interest.cpu().numpy().astype(np.float64), texts.starts) / texts.lengths
    draws = np.array([DRAWS[row["kind"]] for row in rows])
    weights: NDArray[np.float64] = draws * (0.7 + mean.clip(max=2))
    return weights

"""The rows that scripts/data prepares, and their labels as arrays."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

PREPARED = Path(".cache/prepared")
RUNS = Path(".cache/runs")

# The columns of the model's output, and of a sentence's targets. src/analysis/reading.ts agrees.
SIGN_COUNT = 44
STATUS_COUNT = 5
SIGNS = slice(0, SIGN_COUNT)
STATUSES = slice(SIGN_COUNT, SIGN_COUNT * (1 + STATUS_COUNT))
MENTION = STATUSES.stop  # suicide or self-harm is mentioned at all
OWN = MENTION + 1  # that mention is the writer's own, and present or uncertain
ALONE = OWN + 1  # the sentence's label if read alone; the output has its vector from here on


class Row(TypedDict):
    kind: str
    sentences: list[str]
    signs: NotRequired[list[dict[str, str]]]
    label: NotRequired[float]
    alone: NotRequired[list[float | None]]
    forum: NotRequired[float]


@dataclass
class Targets:
    """Probabilities, from labels or from the teacher. NaN is unknown."""

    sentences: NDArray[np.float16]  # [sentences, ALONE + 1]
    texts: NDArray[np.float32]  # [rows]


def read_rows(*names: str) -> list[Row]:
    rows: list[Row] = []
    for name in names:
        with (PREPARED / f"{name}.jsonl").open(encoding="utf-8") as lines:
            rows.extend(map(json.loads, lines))
    return rows


def read_schema() -> dict[str, list[str]]:
    schema: dict[str, list[str]] = json.loads((PREPARED / "schema.json").read_text())
    return schema


def sentences_of(rows: list[Row]) -> list[str]:
    return [sentence for row in rows for sentence in row["sentences"]]


def label_targets(rows: list[Row]) -> Targets:
    schema = read_schema()
    targets = np.full((len(sentences_of(rows)), ALONE + 1), np.nan, np.float16)
    first = 0
    for row in rows:
        for target, signs in zip(targets[first:], row.get("signs", []), strict=False):
            target[:ALONE] = 0
            for sign, status in signs.items():
                index = schema["signs"].index(sign)
                target[index] = 1
                target[STATUSES][index * STATUS_COUNT + schema["statuses"].index(status)] = 1
                if sign in schema["support"]:
                    target[MENTION] = 1
                    target[OWN] = max(target[OWN], status in schema["own"])
        alone = np.array(row.get("alone", []), float)
        targets[first : first + len(alone), ALONE] = alone
        first += len(row["sentences"])
    return Targets(targets, np.array([row.get("label", np.nan) for row in rows], np.float32))

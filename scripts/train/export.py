"""Quantizes a student, and writes its folder with the outputs that the engine must match."""

import argparse
import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from batches import DEVICE, Ragged, tokenize
from encoder import MAX_TOKENS, Encoder, Shape
from graph import WEIGHTS_FILE, WasmGraph, WebGpuGraph, Weights, quantize, quantize_words
from heads import summarize
from rows import RUNS, read_rows, read_schema, sentences_of
from smoothing import fold_norm_biases, smooth
from vocabulary import PADDING_ID, START_ID

REFERENCE_SENTENCES = [
    "I feel hopeless",
    "We painted the kitchen on Saturday, and it only took two coats.",
    "We took the early train to the coast, walked along the harbour until it rained, and then hid "
    "in a small shop for an hour, where my sister bought a map, two books and a red scarf.",
    "I keep telling everyone that I am fine, but I have felt empty for weeks now, and I lie awake "
    "most nights thinking that nothing I do will ever make it better.",
    "i cant sleep and i dont enjoy anything anymore tbh",
    "My sister has been depressed since March; I'm not.",
    "I used to have panic attacks.",
    "Zoë's naïve café résumé cost €12.50 (approx.)",
    "Antidisestablishmentarianism [CLS] 悲しい ~ w/e",
    "Some nights I wish I would not wake up.",
]
# Two short and two long, since a GPU pads each pair, and picks its kernels by length.
PROBE_SIZE = 4


def rounded(tensor: Tensor, digits: int) -> Any:
    return np.round(tensor.double().cpu().numpy(), digits).tolist()


def round_weights(student: Encoder) -> None:
    """Leaves the student computing in floats what its int8 weights say."""
    integers, scale = quantize_words(student.words.weight)
    student.words.weight.copy_(integers * scale)
    linears = [part for part in student.layers.modules() if isinstance(part, nn.Linear)]
    for part in (student.widen, student.heads.outputs, *linears):
        integers, scales = quantize(part.weight)
        part.weight.copy_(integers * scales[:, None])


def record_reference(student: Encoder, tokenizer: Tokenizer) -> dict[str, Any]:
    tokens = tokenize(tokenizer, REFERENCE_SENTENCES)
    rows = student.heads(student(tokens))
    count = len(REFERENCE_SENTENCES)
    logit = student.heads.pool(*summarize(rows, Ragged(np.arange(count), np.array([count]))))
    ids = np.split(tokens.values, tokens.starts[1:])
    sentences = [
        {"text": text, "tokens": each[1:].tolist(), "row": rounded(row, 3)}
        for text, each, row in zip(REFERENCE_SENTENCES, ids, rows, strict=True)
    ]
    return {"sentences": sentences, "pooledLogit": rounded(logit[0], 4)}


def write_file(folder: Path, name: str, content: bytes) -> dict[str, Any]:
    (folder / name).write_bytes(content)
    return {"path": name, "size": len(content), "sha256": hashlib.sha256(content).hexdigest()}


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--student", type=Path, default=RUNS / "student.pt")
    parser.add_argument("--out", type=Path, default=Path("public/models/undertone"))
    options = parser.parse_args()

    saved = torch.load(options.student)
    tokenizer = Tokenizer.from_str(saved["tokenizer"])
    student = Encoder(Shape(**saved["shape"]))
    student.load_state_dict(saved["weights"])
    heads = student.heads
    heads.outputs.weight.copy_(heads.weight())
    heads.shared_status.weight.zero_()
    fold_norm_biases(student)
    sample = tokenize(tokenizer, sentences_of(read_rows("labelled"))[::100])
    smooth(student.to(DEVICE), sample.take(np.flatnonzero(sample.lengths <= MAX_TOKENS)))
    round_weights(student.cpu())

    weights = Weights()
    wasm, webgpu = (
        kind(student, weights).build().SerializeToString() for kind in (WasmGraph, WebGpuGraph)
    )
    reference = record_reference(student.to(DEVICE), tokenizer)
    options.out.mkdir(parents=True, exist_ok=True)
    signs = read_schema()["signs"]
    manifest = {
        "id": "undertone",
        "files": {
            "weights": write_file(options.out, WEIGHTS_FILE, bytes(weights.data)),
            "tokenizer": write_file(options.out, "tokenizer.json", saved["tokenizer"].encode()),
            "wasm": write_file(options.out, "wasm.onnx", wasm),
            "webgpu": write_file(options.out, "webgpu.onnx", webgpu),
        },
        "tokens": {"limit": MAX_TOKENS - 1, "start": START_ID, "padding": PADDING_ID},
        "pooling": {
            "hidden": rounded(heads.hidden.weight, 5),
            "hiddenBias": rounded(heads.hidden.bias, 5),
            "output": rounded(heads.output.weight[0], 5),
            "outputBias": rounded(heads.output.bias[0], 5),
        },
        # `npm run calibrate` sets these two, and `npm run evaluate -- --write` the third.
        "calibration": {"scale": 1, "bias": 0},
        "thresholds": {"signs": dict.fromkeys(signs, 0.5), "support": 0.5},
        "reliability": {},
        "probe": [
            {"tokens": each["tokens"], "row": each["row"]}
            for each in reference["sentences"][:PROBE_SIZE]
        ],
    }
    for name, content in (("manifest", manifest), ("reference", reference)):
        (options.out / f"{name}.json").write_text(json.dumps(content, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()

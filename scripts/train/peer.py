"""Exports the benchmark's peer: DistilBERT at q8, in the layout that transformers.js reads."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic  # type: ignore[import-untyped]
from transformers import AutoModelForSequenceClassification, AutoTokenizer

NAME = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
FOLDER = Path(".cache/bench/models/distilbert")


def main() -> None:
    model = AutoModelForSequenceClassification.from_pretrained(NAME, attn_implementation="eager")
    tokenizer = AutoTokenizer.from_pretrained(NAME)
    (FOLDER / "onnx").mkdir(parents=True, exist_ok=True)
    model.config.save_pretrained(FOLDER)
    tokenizer.save_pretrained(FOLDER)

    example = tokenizer(["An example.", "A longer one, padded."], padding=True, return_tensors="pt")
    inputs = ["input_ids", "attention_mask"]
    with tempfile.TemporaryDirectory() as scratch:
        floats = Path(scratch, "model.onnx")
        torch.onnx.export(
            model.eval(),
            tuple(example[name] for name in inputs),
            floats,
            input_names=inputs,
            output_names=["logits"],
            dynamic_axes={"logits": {0: "batch"}}
            | {name: {0: "batch", 1: "length"} for name in inputs},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(
            floats,
            FOLDER / "onnx/model_quantized.onnx",
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )


if __name__ == "__main__":
    main()

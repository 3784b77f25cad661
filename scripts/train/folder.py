"""Writes a text classifier as a folder in the layout that transformers.js reads."""

import inspect
import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx.external_data_helper import set_external_data
from onnxruntime.quantization import QuantType, quantize_dynamic  # type: ignore[import-untyped]
from torch import nn

GRAPH = "onnx/model_quantized.onnx"
SHARD_BYTES = 24 * 2**20  # some static hosts refuse a file over 25 MiB
SMALL_TENSOR_BYTES = 2**16


def export_graph(model: nn.Module, tokenizer: Any, inputs: list[str], path: Path) -> None:
    example = tokenizer(["An example.", "A longer one, padded."], padding=True, return_tensors="pt")
    # The exporter passes inputs by position, and names them in the order of the model's arguments.
    inputs = [name for name in inspect.signature(model.forward).parameters if name in inputs]
    torch.onnx.export(
        model.cpu().eval(),
        tuple(example[name] for name in inputs),
        path,
        input_names=inputs,
        output_names=["logits"],
        dynamic_axes={"logits": {0: "batch"}}
        | {name: {0: "batch", 1: "length"} for name in inputs},
        opset_version=17,
        dynamo=False,
    )


def write_folder(folder: Path, model: nn.Module, config: Any, tokenizer: Any, shard: bool) -> None:
    """With `shard`, a large model's weights go into files of their own."""
    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    tokenizer.save_pretrained(folder)
    # The exporter and the quantizer have pages of advice, none of it for whoever runs this.
    logging.getLogger().setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        floats = Path(scratch, "model.onnx")
        export_graph(model, tokenizer, ["input_ids", "attention_mask"], floats)
        quantize_dynamic(
            floats, folder / GRAPH, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
    if shard and (folder / GRAPH).stat().st_size > SHARD_BYTES:
        count = shard_weights(folder / GRAPH)
        config.update({"transformers.js_config": {"use_external_data_format": count}})
    config.save_pretrained(folder)


def shard_weights(path: Path) -> int:
    for old in path.parent.glob(f"{path.name}_data*"):
        old.unlink()  # ONNX would append to it
    model = onnx.load(path)
    index, filled = 0, 0
    for tensor in model.graph.initializer:
        size = len(tensor.raw_data)
        if size < SMALL_TENSOR_BYTES:
            continue
        if filled + size > SHARD_BYTES:
            index, filled = index + 1, 0
        filled += size
        set_external_data(tensor, f"{path.name}_data" + (f"_{index}" if index else ""))
    onnx.save(model, path)
    return index + 1

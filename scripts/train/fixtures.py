"""Writes the tests' two tiny classifiers, with random weights, and what PyTorch makes of a text."""

import json
import string
from pathlib import Path
from typing import Any

import onnx
import torch
from tokenizers.pre_tokenizers import ByteLevel
from transformers import (
    AutoConfig,
    AutoModelForSequenceClassification,
    BertTokenizer,
    RobertaTokenizer,
    pipeline,
)

from folder import export_graph

FOLDER = Path("tests/fixtures/classifiers")
TEXT = "The Café was shut, again!"
SIZES = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2, "num_hidden_layers": 1}


def numbered(tokens: list[str]) -> dict[str, int]:
    return {token: index for index, token in enumerate(tokens)}


def write(kind: str, tokenizer: Any, labels: list[str], **settings: Any) -> Path:
    torch.manual_seed(1)
    config = AutoConfig.for_model(
        kind,
        vocab_size=len(tokenizer),
        id2label=dict(enumerate(labels)),
        initializer_range=0.7,
        **SIZES,
        **settings,
    )
    model = AutoModelForSequenceClassification.from_config(config, attn_implementation="eager")
    folder = FOLDER / kind
    graph = folder / "onnx/model.onnx"
    graph.parent.mkdir(parents=True, exist_ok=True)
    config.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    export_graph(model, tokenizer, tokenizer.model_input_names, graph)
    classify: Any = pipeline("text-classification", model, tokenizer=tokenizer, top_k=None)
    scores = {each["label"]: each["score"] for each in classify([TEXT])[0]}
    (folder / "expected.json").write_text(json.dumps({"text": TEXT, "scores": scores}) + "\n")
    return graph


def main() -> None:
    letters = [*string.ascii_lowercase, *",.!"]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{c}" for c in letters)]
    topics = ["sport", "food", "weather"]
    write("bert", BertTokenizer(numbered(pieces)), topics, max_position_embeddings=48)

    pieces = ["<s>", "<pad>", "</s>", "<unk>", "<mask>", *sorted(ByteLevel.alphabet()), "Ġw"]
    graph = write(
        "roberta",
        RobertaTokenizer(numbered(pieces), [("Ġ", "w")]),  # type: ignore[list-item]
        ["joy", "anger", "fear", "surprise"],
        max_position_embeddings=50,
        problem_type="multi_label_classification",
    )
    data = graph.with_name("model.onnx_data")
    data.unlink(missing_ok=True)
    onnx.save(onnx.load(graph), graph, save_as_external_data=True, location=data.name)


if __name__ == "__main__":
    main()

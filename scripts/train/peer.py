"""Exports the benchmark's peer: DistilBERT at q8, in the layout that transformers.js reads."""

from pathlib import Path

from transformers import AutoModelForSequenceClassification, AutoTokenizer

from folder import write_folder

NAME = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
FOLDER = Path(".cache/bench/models/distilbert")


def main() -> None:
    model = AutoModelForSequenceClassification.from_pretrained(NAME, attn_implementation="eager")
    write_folder(FOLDER, model, model.config, AutoTokenizer.from_pretrained(NAME), shard=False)


if __name__ == "__main__":
    main()

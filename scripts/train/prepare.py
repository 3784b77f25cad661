"""Builds the student's vocabulary, and tokenizes every sentence: once as it is, twice mistyped."""

import argparse
import random

import numpy as np
from transformers import AutoTokenizer

from batches import tokenize
from noise import mistype
from rows import RUNS, read_rows, sentences_of
from student import PRETRAINED, TOKEN_LIMIT
from vocabulary import build_tokenizer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default=PRETRAINED)
    pretrained = AutoTokenizer.from_pretrained(parser.parse_args().encoder).backend_tokenizer
    pretrained.no_padding()

    rows = read_rows("labelled", "unlabelled")
    tokenizer = build_tokenizer(
        pretrained, sentences_of([row for row in rows if row["kind"] != "rewrite"])
    )
    RUNS.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(RUNS / "tokenizer.json"), pretty=False)

    sentences, rng = sentences_of(rows), random.Random(0)
    mistyped = [mistype(sentence, rng) for _ in range(2) for sentence in sentences]
    tokenizer.enable_truncation(TOKEN_LIMIT)
    tokens = tokenize(tokenizer, sentences + mistyped)
    np.savez(RUNS / "tokens.npz", values=tokens.values.astype(np.int16), lengths=tokens.lengths)


if __name__ == "__main__":
    main()

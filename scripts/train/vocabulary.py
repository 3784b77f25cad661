"""The student's vocabulary: BERT's, less what this writing never uses, plus what it often does."""

import re
from collections import Counter

import numpy as np
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from batches import tokenize

PADDING, UNKNOWN, START = "[PAD]", "[UNK]", "[CLS]"
PADDING_ID, START_ID = 0, 2
KEPT_PIECES = 16_000
ADDED_WORDS = 2_000


def build_tokenizer(pretrained: Tokenizer, sentences: list[str]) -> Tokenizer:
    pieces = pretrained.get_vocab()
    counts = np.bincount(tokenize(pretrained, sentences).values, minlength=len(pieces))
    # With every single character, any plain word can still be spelled.
    kept = sorted(
        (piece for piece in pieces if piece.isascii() and not re.fullmatch(r"\[.+\]", piece)),
        key=lambda piece: (len(piece.removeprefix("##")) > 1, -counts[pieces[piece]], piece),
    )[:KEPT_PIECES]
    words = Counter(re.findall(r"\b[a-z]{2,20}\b", " ".join(sentences).lower()))
    added = [word for word, _ in words.most_common() if word not in pieces][:ADDED_WORDS]

    tokens = [PADDING, UNKNOWN, START, *kept, *added]
    tokenizer = Tokenizer(
        models.WordPiece({token: id_ for id_, token in enumerate(tokens)}, unk_token=UNKNOWN)
    )
    tokenizer.normalizer = normalizers.BertNormalizer(lowercase=True, strip_accents=True)
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.TemplateProcessing(
        f"{START} $A", special_tokens=[(START, START_ID)]
    )
    return tokenizer

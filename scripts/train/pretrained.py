"""Starts an encoder from a pretrained BERT whose attention heads are 32 wide."""

import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer

from encoder import MAX_TOKENS, Encoder, Shape

TEACHER = "sentence-transformers/all-MiniLM-L12-v2"
STUDENT = "sentence-transformers/all-MiniLM-L6-v2"


def load_tokenizer(name: str) -> Tokenizer:
    tokenizer: Tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


@torch.no_grad()
def load_encoder(name: str, tokenizer: Tokenizer, embedding: int | None = None) -> Encoder:
    """Word vectors are kept along their `embedding` main axes. A token that BERT lacks starts as
    the mean of the pieces that spell it."""
    bert, original = AutoModel.from_pretrained(name), load_tokenizer(name)
    config, embeddings = bert.config, bert.embeddings
    pieces, tokens = original.get_vocab(), tokenizer.get_vocab()
    spellings = [
        [pieces[token]] if token in pieces else original.encode(token, add_special_tokens=False).ids
        for token in sorted(tokens, key=tokens.__getitem__)
    ]
    layers = [(config.num_attention_heads, config.intermediate_size)] * config.num_hidden_layers
    encoder = Encoder(
        Shape(len(tokens), embedding or config.hidden_size, config.hidden_size, layers)
    )

    words = torch.stack([embeddings.word_embeddings.weight[ids].mean(0) for ids in spellings])
    mean = words.mean(0)
    axes = torch.linalg.svd(words - mean, full_matrices=False)[2][:embedding]
    encoder.words.weight.copy_((words - mean) @ axes.T)
    encoder.widen.weight.copy_(axes.T)
    encoder.widen.bias.copy_(mean + embeddings.token_type_embeddings.weight[0])
    encoder.positions.weight.copy_(embeddings.position_embeddings.weight[:MAX_TOKENS])
    encoder.norm.load_state_dict(embeddings.LayerNorm.state_dict())
    for ours, theirs in zip(encoder.stack, bert.encoder.layer, strict=True):
        for part, source in (
            (ours.query, theirs.attention.self.query),
            (ours.key, theirs.attention.self.key),
            (ours.value, theirs.attention.self.value),
            (ours.mix, theirs.attention.output.dense),
            (ours.first_norm, theirs.attention.output.LayerNorm),
            (ours.up, theirs.intermediate.dense),
            (ours.down, theirs.output.dense),
            (ours.second_norm, theirs.output.LayerNorm),
        ):
            part.load_state_dict(source.state_dict())
    return encoder

"""Careless typing that leaves a sentence's meaning alone."""

import random
import re

SHORT_FORMS = {
    "you": "u",
    "and": "&",
    "because": "cuz",
    "really": "rly",
    "people": "ppl",
    "about": "abt",
    "with": "w/",
    "though": "tho",
    "just": "jus",
    "I'm": "I am",
    "don't": "do not",
    "can't": "cannot",
    "I've": "I have",
}


def mistype(sentence: str, rng: random.Random) -> str:
    words = sentence.split(" ")
    if rng.random() < 0.3:
        words = [SHORT_FORMS.get(word, word) for word in words]
    if rng.random() < 0.1:
        words = [re.sub(r"(?<=\w{3})ing\b", "in", word) for word in words]
    if rng.random() < 0.6:
        for _ in range(1 + len(words) // 15):
            at = rng.randrange(len(words))
            words[at] = typo(words[at], rng)
    text = " ".join(words)
    if rng.random() < 0.5:
        text = text.replace("'", "")
    if rng.random() < 0.3:
        text = text.replace(",", "")
    if rng.random() < 0.6:
        text = text.rstrip(".!") + rng.choice(["", "", "", ".", ".", "...", "!"])
    return text


def typo(word: str, rng: random.Random) -> str:
    # In a short word a slip makes another word: "not" and "now".
    if len(word) < 5:
        return word
    at = rng.randrange(1, len(word) - 1)
    pair = word[at : at + 2]
    slip = rng.choice([pair[1], pair[::-1], pair[0] + pair, rng.choice("aeiostn") + pair[1]])
    return word[:at] + slip + word[at + 2 :]

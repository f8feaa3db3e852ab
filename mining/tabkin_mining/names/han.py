"""Finds the words in Chinese and Japanese titles, with no dictionary.

A string is taken for a word when titles share it and what stands on either side of it varies.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from tabkin_mining.names.titles import Weighted, Word, word_of
from tabkin_mining.words import HAN, KATAKANA

# Two Han characters can be a word; two katakana are mostly chance.
UNSPACED_WORD = re.compile(f"[{HAN}]{{2,}}|(?![ーッャュョン])[{KATAKANA}]{{3,}}")
LONGEST = 6


def segmented(titles: Sequence[Weighted]) -> Sequence[Weighted]:
    """The titles with each string of Han or katakana cut at the words that they share."""
    texts = [
        {word.text for run, _ in title for word in run if UNSPACED_WORD.fullmatch(word.text)}
        for title in titles
    ]
    shared = _shared(texts)
    if not shared:
        return titles
    return [
        [(tuple(part for word in run for part in _cut(word, shared)), w) for run, w in title]
        for title in titles
    ]


def _shared(titles: Sequence[set[str]]) -> dict[str, int]:
    """Each shared word, and how many titles hold it."""
    holders: defaultdict[str, set[int]] = defaultdict(set)
    for number, texts in enumerate(titles):
        for text in texts:
            for part in _parts(text):
                holders[part].add(number)
    counts = {
        part: len(numbers)
        for part, numbers in holders.items()
        if len(numbers) > 1 and UNSPACED_WORD.fullmatch(part)
    }
    fragments = {
        inner
        for part in counts
        for inner in (part[1:], part[:-1])
        if counts.get(inner) == counts[part]
    }
    return {part: count for part, count in counts.items() if part not in fragments}


def _parts(text: str) -> list[str]:
    return [
        text[start : start + size]
        for size in range(2, LONGEST + 1)
        for start in range(len(text) - size + 1)
    ]


def _cut(word: Word, shared: dict[str, int]) -> list[Word]:
    found = [part for part in _parts(word.text) if part in shared]
    if not found or not UNSPACED_WORD.fullmatch(word.text):
        return [word]
    best = max(found, key=lambda part: shared[part] * len(part))
    before, _, after = word.text.partition(best)
    return [
        *(_cut(word_of(before, word.gap), shared) if before else []),
        word_of(best, "" if before else word.gap),
        *(_cut(word_of(after, ""), shared) if after else []),
    ]

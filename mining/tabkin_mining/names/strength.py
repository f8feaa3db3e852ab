"""How much each word of a task's titles says about the task."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from tabkin_mining.names.titles import Weighted, Word
from tabkin_mining.records import Page

IN_TEXT = 0.4  # What a word counts on a page that has it in the text or address only.
ONCE = 0.75  # Of a word's first title, this much is put down to chance.
VAGUE = 0.2


@dataclass(frozen=True)
class Holding:
    """How many of some `pages` hold each term."""

    pages: int
    terms: Counter[str]

    @classmethod
    def of(cls, pages: Sequence[Page]) -> "Holding":
        return cls(len(pages), Counter(chain.from_iterable(page.terms for page in pages)))

    def count(self, word: Word) -> int:
        return min([self.terms.get(term, 0) for term in word.terms], default=0)


@dataclass(slots=True)
class Use:
    """`weights` says by page how far the word is that page's own, and not its site's."""

    word: Word
    weights: dict[int, float]
    pages: float = 0.0
    strength: float = 0.0


def uses_of(pages: Sequence[Page], titles: Sequence[Weighted], all_: Holding) -> dict[str, Use]:
    """By stem. A word is strong if many of these pages use it, and few of all the others."""
    uses: dict[str, Use] = {}
    for number, title in enumerate(titles):
        for run, weight in title:
            for word in run:
                use = uses.get(word.stem) or uses.setdefault(word.stem, Use(word, {}))
                use.weights[number] = max(weight, use.weights.get(number, 0.0))
                if word.text[1:] != word.text[1:].lower():
                    use.word = word  # "PhD", where a query has "phd".
    own, typical = Holding.of(pages), _typicality(pages)
    for use in uses.values():
        titled, top = len(use.weights), max(use.weights.values())
        holders = max(own.count(use.word), titled)
        use.pages = sum(use.weights.values()) + IN_TEXT * top * (holders - titled)
        inside = holders / own.pages
        outside = max(all_.count(use.word) - holders, 0) / max(all_.pages - own.pages, own.pages)
        weight = (
            sum(map(typical.__getitem__, use.weights)) / titled * (inside / (inside + outside)) ** 2
        )
        use.strength = (use.pages - ONCE * top) * weight * (VAGUE if use.word.vague else 1.0)
    return uses


def _typicality(pages: Sequence[Page]) -> list[float]:
    """Near 1 for each page, and higher the closer it is to the others: this breaks ties."""
    vectors = [page.vector for page in pages if page.vector is not None]
    if len(vectors) < len(pages) or len({len(vector) for vector in vectors}) != 1:
        return [1.0] * len(pages)
    closeness = np.array(vectors) @ np.mean(vectors, axis=0)
    return list((1 + (closeness - closeness.mean()).clip(-0.9)).tolist())

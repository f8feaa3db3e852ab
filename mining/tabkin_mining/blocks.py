"""Cuts a large input into blocks, so that comparing every two pages stays affordable."""

from collections.abc import Iterator, Sequence

import numpy as np

from tabkin_mining.bags import term_bag
from tabkin_mining.records import Matrix, Page
from tabkin_mining.vectors import stacked, unit
from tabkin_mining.working_set import Rows

BLOCK = 250
WORD_SKETCH = 128
SAMPLE = 1000


def in_order(pages: Sequence[Page]) -> list[Sequence[Page]]:
    count = -(-len(pages) // BLOCK)
    return [pages[len(pages) * at // count : len(pages) * (at + 1) // count] for at in range(count)]


def by_content(pages: Sequence[Page]) -> list[Sequence[Page]]:
    points = np.array([sketch(page, WORD_SKETCH) for page in pages])
    vectors = stacked(pages)
    points = np.hstack([points, np.nan_to_num(vectors, copy=False)])
    return [[pages[row] for row in rows] for rows in _halves(points, np.arange(len(pages)))]


def sketch(page: Page, size: int) -> Matrix:
    """The terms hashed into a few dimensions, where products approximate their cosine."""
    ids, weights = term_bag(page)
    signs = np.where(ids >> 31, 1, -1)
    return unit(np.bincount(ids % size, weights * signs, size).astype(np.float32))


def _halves(points: Matrix, rows: Rows) -> Iterator[Rows]:
    """Bisecting k-means, which cuts between subjects and not through them."""
    if len(rows) <= BLOCK:
        yield np.sort(rows)
        return
    sample = points[rows[:: len(rows) // SAMPLE + 1]]
    sample -= sample.mean(axis=0)
    direction = sample[0]
    for _ in range(8):
        direction = np.sign(sample @ direction) @ sample
    parts = np.array_split(rows, len(rows) // SAMPLE + 1)
    along = np.concatenate([points[part] @ direction for part in parts])
    order = np.argsort(along, kind="stable")
    # At the widest gap that leaves a quarter on either side.
    quarter = len(rows) // 4
    cut = quarter + 1 + int(np.diff(along[order][quarter:-quarter]).argmax())
    yield from _halves(points, rows[order[:cut]])
    yield from _halves(points, rows[order[cut:]])

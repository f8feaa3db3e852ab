"""The pages' encoder vectors as one matrix."""

from collections.abc import Sequence

import numpy as np

from tabkin_mining.records import Matrix, Page
from tabkin_mining.working_set import WorkingSet


def stacked(pages: Sequence[Page]) -> Matrix:
    """A row for each page; NaN where it has no vector of the latest encoder's size."""
    size = next((len(p.vector) for p in reversed(pages) if p.vector is not None), 1)
    unknown = np.full(size, np.nan, np.float32)
    rows = [unknown if p.vector is None or len(p.vector) != size else p.vector for p in pages]
    return np.array(rows, np.float32).reshape(len(pages), size)


def vectors(ws: WorkingSet) -> Matrix:
    return stacked(ws.pages)


def unit(rows: Matrix) -> Matrix:
    scaled: Matrix = rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9)
    return scaled

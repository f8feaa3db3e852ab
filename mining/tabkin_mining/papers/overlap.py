"""The comparisons that the 2016 paper's signals share. A page with an empty line is unknown."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows


def incidence(items: Iterable[Iterable[str]]) -> sparse.csr_array:
    """A line for each collection, with a 1 in the column of each thing that it holds."""
    ids: dict[str, int] = {}
    lines = [sorted({ids.setdefault(item, len(ids)) for item in line}) for line in items]
    columns = [column for line in lines for column in line]
    starts = np.cumsum([0, *map(len, lines)])
    shape = (len(lines), len(ids) + 1)
    return sparse.csr_array((np.ones(len(columns)), columns, starts), shape, np.float32)


def cosine(lines: sparse.csr_array, rows: Rows) -> Matrix:
    lengths = np.sqrt((lines * lines).sum(axis=1))
    return ratio((lines[rows] @ lines.T).toarray(), np.outer(lengths[rows], lengths))


def dice(lines: sparse.csr_array, rows: Rows) -> Matrix:
    """Twice what two lines of zeros and ones share, over what each holds."""
    sizes = lines.sum(axis=1)
    held = np.add.outer(sizes[rows], sizes) * np.outer(sizes[rows] > 0, sizes > 0)
    return ratio(2 * (lines[rows] @ lines.T).toarray(), held)


def ratio(part: NDArray[np.floating], whole: NDArray[np.floating]) -> Matrix:
    """NaN where `whole` is zero."""
    result = np.full(part.shape, np.nan, np.float32)
    np.divide(part, whole, out=result, where=whole > 0)
    return result

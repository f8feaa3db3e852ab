"""Whether two pages serve the same broad kind of activity, such as travel or cooking."""

import numpy as np

from tabkin_mining.records import Matrix
from tabkin_mining.vectors import unit, vectors
from tabkin_mining.working_set import Rows, WorkingSet

UNSEEN_PAGES = 16


def kind(ws: WorkingSet, rows: Rows) -> Matrix:
    matrix = ws.derived(vectors)
    if ws.kinds is None or ws.kinds.shape[1:] != matrix.shape[1:]:
        return np.full((len(rows), len(ws)), np.nan, np.float32)
    centred = matrix - np.nansum(matrix, axis=0) / (len(ws) + UNSEEN_PAGES)
    # Neighbouring kinds, such as banking and investing, count partly as one.
    kinship = np.maximum(ws.kinds @ ws.kinds.T, 0) ** 2
    shares = unit(np.maximum(centred @ ws.kinds.T, 0) ** 2 @ kinship)
    return shares[rows] @ shares.T

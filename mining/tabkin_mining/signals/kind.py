"""Whether two pages serve the same broad kind of activity, such as travel or cooking."""

import numpy as np

from tabkin_mining.records import Matrix
from tabkin_mining.vectors import unit, vectors
from tabkin_mining.working_set import Rows, WorkingSet

SHARPNESS = 12


def kind(ws: WorkingSet, rows: Rows) -> Matrix:
    matrix = ws.derived(vectors)
    if ws.kinds is None or ws.kinds.shape[1:] != matrix.shape[1:]:
        return np.full((len(rows), len(ws)), np.nan, np.float32)
    shares = unit(np.exp(SHARPNESS * (matrix @ ws.kinds.T)))
    shares -= shares.mean(axis=1, keepdims=True)
    return shares[rows] @ shares.T

"""Cosine of the encoder's vectors, less what all the pages share, such as their language."""

import numpy as np

from tabkin_mining.records import Matrix
from tabkin_mining.vectors import unit, vectors
from tabkin_mining.working_set import Rows, WorkingSet

# The mean of a few pages is their subject, so it is shrunk as if there were this many more.
UNSEEN_PAGES = 6


def contrast(ws: WorkingSet, rows: Rows) -> Matrix:
    matrix = ws.derived(vectors)
    centred = unit(matrix - np.nansum(matrix, axis=0) / (len(ws) + UNSEEN_PAGES))
    return centred[rows] @ centred.T

"""Parallel work: the share of pairs of visits within five minutes (Seeliger et al., A3)."""

import numpy as np

from tabkin_mining.papers.overlap import ratio
from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet

PARALLEL = 5 * 60.0


def a3(ws: WorkingSet, rows: Rows, least_visits: int = 2) -> Matrix:
    """The paper gives no value for a page seen once, as it would be too high."""
    firsts = np.searchsorted(ws.times, ws.times - PARALLEL, "right")
    lasts = np.searchsorted(ws.times, ws.times + PARALLEL)
    near = np.zeros((len(ws), len(ws)), np.float32)
    for row, first, last in zip(ws.visit_rows, firsts, lasts, strict=True):
        near[row] += np.bincount(ws.visit_rows[first:last], minlength=len(ws))
    visits = np.bincount(ws.visit_rows, minlength=len(ws)).astype(np.float32)
    visits[visits < least_visits] = 0
    return ratio(near[rows], np.outer(visits[rows], visits))

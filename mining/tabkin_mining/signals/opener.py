"""One page was opened from the other (1), or both from the same page (a half)."""

import numpy as np

from tabkin_mining.hubs import hubs
from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet


def opener(ws: WorkingSet, rows: Rows) -> Matrix:
    source = np.full(len(ws), -1)
    for visit in (*ws.tabs, *ws.visits):
        if visit.opener in ws.index and visit.opener != visit.page:
            source[ws.index[visit.page]] = ws.index[visit.opener]
    # What is opened from a mailbox or a search engine's home has nothing else in common.
    source[ws.derived(hubs)[source]] = -1
    opened = source[:, None] == ws.rows
    siblings = (source[:, None] == source) & (source >= 0)
    related: Matrix = np.maximum(opened | opened.T, siblings / 2, dtype=np.float32)[rows]
    return related

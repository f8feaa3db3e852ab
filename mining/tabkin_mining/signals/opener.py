"""One page was opened from the other."""

import numpy as np

from tabkin_mining.hubs import hubs
from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet

FEW = 2


def opener(ws: WorkingSet, rows: Rows) -> Matrix:
    source = np.full(len(ws), -1)
    for visit in (*ws.tabs, *ws.visits):
        if visit.opener in ws.index and visit.opener != visit.page:
            source[ws.index[visit.page]] = ws.index[visit.opener]
    # What is opened from a mailbox or a search engine's home has nothing else in common.
    source[ws.derived(hubs)[source]] = -1
    opened = source[:, None] == ws.rows
    # A page that opens many, such as a news site's front, ties each of them less.
    strength = opened / np.sqrt(np.maximum(opened.sum(axis=0) / FEW, 1))
    related: Matrix = np.maximum(strength, strength.T).astype(np.float32)[rows]
    return related

"""Where pages are open: in one tab (1), side by side (a half), or in different windows (-1)."""

import numpy as np

from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet


def strip(ws: WorkingSet, rows: Rows) -> Matrix:
    tab, window, place = np.full((3, len(ws)), np.nan, np.float32)
    ids: dict[str, int] = {}
    for visit in (*ws.visits, *ws.tabs):
        if visit.tab:
            tab[ws.index[visit.page]] = ids.setdefault(visit.tab, len(ids))
        if visit.window:
            window[ws.index[visit.page]] = ids.setdefault(visit.window, len(ids))
    place[[ws.index[each.page] for each in ws.tabs]] = np.arange(len(ws.tabs))
    related = np.zeros((len(rows), len(ws)), np.float32)
    related[np.abs(place[rows, None] - place) == 1] = 0.5
    related[tab[rows, None] == tab] = 1
    related[np.abs(window[rows, None] - window) > 0] = -1
    return related

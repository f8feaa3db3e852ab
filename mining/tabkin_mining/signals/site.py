"""The same site, counting for less the more pages it has. A title's ends can stand for its site."""

from functools import lru_cache

import numpy as np

from tabkin_mining.bags import Bag, bag, cosines, weighted_by_rarity
from tabkin_mining.boilerplate import titles
from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet


def site(ws: WorkingSet, rows: Rows) -> Matrix:
    marks = [
        _marks((page.site,) if page.url else title.ends)
        for page, title in zip(ws.pages, ws.derived(titles), strict=True)
    ]
    same = cosines(weighted_by_rarity(marks), ws.rows) > 0
    rarity = 1 - (same.sum(axis=1, dtype=np.float32) - 1) / max(len(ws) - 1, 1)
    weighted: Matrix = same[rows] * rarity[rows, None] * rarity
    return weighted


@lru_cache(maxsize=4096)
def _marks(names: tuple[str, ...]) -> Bag:
    return bag(dict.fromkeys(filter(None, names), 1.0))

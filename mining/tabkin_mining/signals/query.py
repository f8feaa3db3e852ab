"""Two pages lie on one trail: a search, and what was read before the next search or hub."""

import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tabkin_mining.describe import query_of
from tabkin_mining.hubs import hubs
from tabkin_mining.records import Matrix
from tabkin_mining.stream import Stream
from tabkin_mining.working_set import Rows, WorkingSet

RESULTS = re.compile(
    r"\s[-–—|]\s(?:(?:\w+ )?(?:Search|Suche|Zoeken|検索|搜索)"
    r"|(?:Recherche|Buscar con|Поиск в) Google|Bing|Ecosia)$|\sat DuckDuckGo$"
)
PAUSE_SECONDS = 600


def query(ws: WorkingSet, rows: Rows) -> Matrix:
    stream, searched = ws.derived(Stream), ws.derived(searches)
    starts = (searched | ws.derived(hubs))[stream.rows] | (stream.gaps > PAUSE_SECONDS)
    trails = np.cumsum(starts)
    on = np.zeros((len(ws), starts.sum() + 1), np.float32)
    on[stream.rows, trails] = 1
    on = on[:, on[searched].any(axis=0)]
    return stream.known(np.minimum(on @ on.T, 1))[rows]


def searches(ws: WorkingSet) -> NDArray[np.bool_]:
    return np.array([_is_search(page.url[:500], page.title[-60:]) for page in ws.pages], bool)


@lru_cache(maxsize=4096)
def _is_search(url: str, title: str) -> bool:
    return bool(query_of(url) if url else RESULTS.search(title))

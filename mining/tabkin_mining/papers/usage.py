"""Application usage intervals (Seeliger et al., figure 1). Sites are a browser's applications."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tabkin_mining.working_set import WorkingSet

RESUMPTION = 30 * 60.0


@dataclass
class Usage:
    """`visits` are the places in `ws.timed` from the site's first visit to its last."""

    site: str
    visits: slice
    end: float


def usages(ws: WorkingSet) -> list[Usage]:
    """Each site's visits, merged where it came back to the front within 30 minutes."""
    found = []
    latest: dict[str, Usage] = {}
    for place, (visit, time) in enumerate(zip(ws.timed, ws.times, strict=True)):
        site = ws.pages[ws.index[visit.page]].site
        if site not in latest or time - latest[site].end >= RESUMPTION:
            latest[site] = Usage(site, slice(place, place), time)
            found.append(latest[site])
        usage = latest[site]
        usage.visits, usage.end = slice(usage.visits.start, place + 1), time + (visit.dwell or 0.0)
    return found


def accesses(ws: WorkingSet) -> sparse.csr_array:
    """How often each page (line) was visited during each usage (column), of whatever site."""
    during = [np.unique(ws.visit_rows[u.visits], return_counts=True) for u in ws.derived(usages)]
    if not during:
        return sparse.csr_array((len(ws), 1))
    rows, counts = map(np.concatenate, zip(*during, strict=True))
    columns = np.repeat(np.arange(len(during)), [len(pages) for pages, _ in during])
    return sparse.csr_array((counts, (rows, columns)), (len(ws), len(during)), np.float32)

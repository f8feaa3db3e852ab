"""The order in which pages came to the front, as the activity signals read it."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet

# The latest visits all count: thinned out, work in one document would look like a pause.
WHOLE_VISITS = 300
# Before those, a page's latest visits stand for all.
VISITS_PER_PAGE = 8
GLANCE_SECONDS = 3.0


class Stream:
    """Timed visits, or else the order of the list. Get it with `ws.derived(Stream)`."""

    def __init__(self, ws: WorkingSet) -> None:
        self.size = len(ws)
        self.timed = len(ws.timed) > 0
        rows = ws.visit_rows if self.timed else np.array([ws.index[v.page] for v in ws.visits], int)
        times = ws.times if self.timed else np.full(len(rows), np.nan)
        kept = np.flatnonzero(~_fleeting(times))
        kept = kept[_latest(rows[kept])]
        # Where each kept visit is in `ws.timed`, or in `ws.visits` if there are no times.
        self.kept = kept
        self.rows: Rows = rows[kept]
        self.times: NDArray[np.float64] = times[kept]
        self.gaps = np.diff(self.times, prepend=self.times[:1])
        self.counts = np.bincount(self.rows, minlength=self.size)

    def apart(self, lengths: NDArray[np.floating]) -> Matrix:
        """Between the closest visits of each two pages, the sum of the steps' `lengths`."""
        if not len(self.rows):
            return np.full((self.size, self.size), np.nan, np.float32)
        position = np.append(np.cumsum(lengths, dtype=np.float64), np.nan)
        ends = position[self._closest]
        distance: Matrix = np.abs(ends - ends.T).astype(np.float32)
        return distance

    def known(self, relatedness: Matrix) -> Matrix:
        """NaN for the pages that were never visited."""
        unknown = np.where(self.counts > 0, 0, np.nan).astype(np.float32)
        return relatedness + unknown + unknown[:, None]

    @cached_property
    def _closest(self) -> Rows:
        """At [p, q], the visit of q that is closest to a visit of p; -1 if there is none."""
        count = len(self.rows)
        position = np.cumsum(1 + np.sqrt(np.nan_to_num(self.gaps)) / 4).astype(np.int64)
        own = self.rows == np.arange(self.size)[:, None]
        far = 1 << 36
        before = np.maximum.accumulate(np.where(own, position, -far), axis=1)
        after = np.minimum.accumulate(np.where(own, position, far)[:, ::-1], axis=1)[:, ::-1]
        # The visit's number rides in the low digits. Ties go to the earliest, from both sides.
        ranked = np.minimum(position - before, after - position) * count + np.arange(count)
        seen = np.flatnonzero(self.counts)
        starts = (np.cumsum(self.counts) - self.counts)[seen]
        by_page = ranked[:, np.argsort(self.rows, kind="stable")]
        closest = np.full((self.size, self.size), -1, np.intp)
        closest[:, seen] = np.minimum.reduceat(by_page, starts, axis=1) % count
        return closest


def _fleeting(times: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Tabs that were restored at once, or flicked through: their order says nothing of tasks."""
    # Equal times come from a coarse clock instead.
    quick = (np.diff(times) > 0) & (np.diff(times) < GLANCE_SECONDS)
    if not len(quick):
        return np.zeros(len(times), bool)
    return np.append(quick[0], quick) & np.append(quick, quick[-1])


def _latest(rows: Rows) -> NDArray[np.bool_]:
    order = np.argsort(rows, kind="stable")
    later = np.empty_like(rows)
    later[order] = np.searchsorted(rows[order], rows[order], "right") - np.arange(len(rows))
    return (later <= VISITS_PER_PAGE) | (np.arange(len(rows)) >= len(rows) - WHOLE_VISITS)

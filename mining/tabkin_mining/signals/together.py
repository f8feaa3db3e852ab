"""Whether two pages are used in the same stretches of time, and not otherwise."""

import numpy as np

from tabkin_mining.records import Matrix
from tabkin_mining.stream import Stream
from tabkin_mining.vectors import unit
from tabkin_mining.working_set import Rows, WorkingSet

SECONDS = 240


def together(ws: WorkingSet, rows: Rows) -> Matrix:
    stream = ws.derived(Stream)
    if not stream.timed or not len(stream.rows):
        return np.full((len(rows), len(ws)), np.nan, np.float32)
    # Idle stretches are cut short, so that the columns grow with the visits and not with time.
    position = np.cumsum(np.minimum(stream.gaps / SECONDS, 5))
    usage = np.zeros((len(ws), int(position[-1]) + 5), np.float32)
    columns = position.astype(np.intp)[:, None] + np.arange(5)
    spread = np.exp(-0.5 * (columns - 1.5 - position[:, None]) ** 2).astype(np.float32)
    np.add.at(usage, (stream.rows[:, None], columns), spread)
    usage = unit(usage)
    return stream.known(usage @ usage.T)[rows]

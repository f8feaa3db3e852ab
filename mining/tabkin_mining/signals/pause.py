"""Whether the person got from one page to the other without a long pause."""

import numpy as np

from tabkin_mining.records import Matrix
from tabkin_mining.signals.gap import nearness
from tabkin_mining.stream import Stream
from tabkin_mining.working_set import Rows, WorkingSet


def pause(ws: WorkingSet, rows: Rows) -> Matrix:
    stream = ws.derived(Stream)
    # The root of the summed squares is close to the longest pause, and can be accumulated.
    return nearness(np.sqrt(stream.apart(np.minimum(stream.gaps, 86_400) ** 2)[rows]))

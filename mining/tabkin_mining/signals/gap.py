"""How soon one page followed the other, on a logarithmic scale that ends at a day."""

import numpy as np

from tabkin_mining.records import Matrix
from tabkin_mining.stream import Stream
from tabkin_mining.working_set import Rows, WorkingSet


def gap(ws: WorkingSet, rows: Rows) -> Matrix:
    stream = ws.derived(Stream)
    return nearness(stream.apart(stream.gaps)[rows])


def nearness(seconds: Matrix) -> Matrix:
    scaled = 1 - np.log(np.clip(seconds, 20, 86_400) / 20) / np.float32(np.log(4320))
    return scaled.astype(np.float32, copy=False)

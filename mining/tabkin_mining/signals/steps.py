"""How few other pages came between two, in the visits or in a list of tabs."""

import numpy as np

from tabkin_mining.records import Matrix
from tabkin_mining.stream import Stream
from tabkin_mining.working_set import Rows, WorkingSet


def steps(ws: WorkingSet, rows: Rows) -> Matrix:
    stream = ws.derived(Stream)
    moves = np.diff(stream.rows, prepend=-1) != 0
    count = np.maximum(stream.apart(moves.astype(np.float32))[rows], 1)
    return (count**-0.5).astype(np.float32, copy=False)

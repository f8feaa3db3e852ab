"""Mostly used together: the share of usage intervals that hold both (Seeliger et al., A2)."""

from tabkin_mining.papers.overlap import dice
from tabkin_mining.papers.usage import accesses
from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet


def a2(ws: WorkingSet, rows: Rows) -> Matrix:
    return dice(ws.derived(accesses).sign(), rows)

"""Signals: each turns a working set into the relatedness of some pages to all of them.

A signal is `def name(ws, rows) -> Matrix` in the module of the same name. The result has a line
for each of `rows` and a column for each page; NaN means unknown.
"""

import importlib
from collections.abc import Callable
from typing import TypeAlias

from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet

Signal: TypeAlias = Callable[[WorkingSet, Rows], Matrix]

SIGNALS = (
    *("tfidf", "spelling", "meaning", "contrast", "kind", "site"),
    *("gap", "pause", "steps", "switches", "together", "query"),
    *("opener", "strip"),
    # The 2016 paper's own.
    *("a1", "a2", "a3", "lsa", "lda", "title", "path"),
)


def signal(name: str) -> Signal:
    """Imported on first use, so that a signal the model leaves out costs nothing."""
    found: Signal = getattr(importlib.import_module(f"{__name__}.{name}"), name)
    return found

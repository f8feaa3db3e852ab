"""The pages and visits that are grouped together."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from tabkin_mining.records import Matrix, Page, Visit

Rows: TypeAlias = NDArray[np.intp]
T = TypeVar("T")


class WorkingSet:
    """Pages by row, and their visits in order. Visits to other pages are left out.

    `tabs` are the open tabs in strip order. `kinds` are the model's vectors for kinds of activity.
    """

    def __init__(
        self,
        pages: Sequence[Page],
        visits: Sequence[Visit],
        tabs: Sequence[Visit] = (),
        kinds: "Matrix | None" = None,
    ) -> None:
        self.kinds = kinds
        self.pages = pages
        self.index = {page.key: row for row, page in enumerate(pages)}
        self.visits = [visit for visit in visits if visit.page in self.index]
        self.tabs = [tab for tab in tabs if tab.page in self.index]
        self._derived: dict[Callable[[WorkingSet], Any], Any] = {}

    def __len__(self) -> int:
        return len(self.pages)

    def derived(self, make: "Callable[[WorkingSet], T]") -> T:
        """`make(self)`, worked out once however many signals ask for it."""
        if make not in self._derived:
            self._derived[make] = make(self)
        value: T = self._derived[make]
        return value

    @property
    def rows(self) -> Rows:
        return np.arange(len(self))

    @cached_property
    def timed(self) -> list[Visit]:
        """The visits that have a time, earliest first."""
        timed = [visit for visit in self.visits if visit.time is not None]
        return sorted(timed, key=lambda visit: visit.time or 0.0)

    @cached_property
    def visit_rows(self) -> Rows:
        """The page of each timed visit."""
        return np.array([self.index[visit.page] for visit in self.timed], dtype=np.intp)

    @cached_property
    def times(self) -> NDArray[np.float64]:
        return np.array([visit.time for visit in self.timed], dtype=np.float64)

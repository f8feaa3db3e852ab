"""The tracker's working set: the open tabs and the latest pages, with their visits."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from tabkin_mining.blocks import sketch
from tabkin_mining.live.archive import best
from tabkin_mining.records import Page, Visit
from tabkin_mining.stream import VISITS_PER_PAGE, WHOLE_VISITS

# Pages kept besides the open tabs; the oldest go in batches.
CAPACITY = 400
SLACK = 50
WORDS, MEANING = 256, 384


class Memory:
    def __init__(self) -> None:
        # Least recently seen or visited first.
        self.pages: dict[str, Page] = {}
        self.tabs: Sequence[Visit] = ()
        self._open: dict[str, Visit] = {}
        self._visits: dict[str, list[tuple[int, Visit]]] = {}
        self._count = 0
        self._slots: dict[str, int] = {}
        self._keys: list[str] = []
        self._free: list[int] = []
        self._unindexed: dict[str, None] = {}
        self._points = np.zeros((0, WORDS + MEANING), np.float32)

    def add(self, page: Page) -> None:
        self.pages[page.key] = page
        self._unindexed[page.key] = None

    def open(self, tabs: Sequence[Visit]) -> None:
        self.tabs = tabs
        self._open = {tab.page: tab for tab in tabs}

    def record(self, visit: Visit) -> None:
        """Keeps a visit to a known page, unless it has that one already."""
        if visit.page not in self.pages:
            return
        visits = self._visits.setdefault(visit.page, [])
        if visit.time is None or all(known.time != visit.time for _, known in visits):
            self._count += 1
            visits.append((self._count, replace(visit, dwell=None)))
            visits.sort(key=lambda each: each[1].time or 0.0)
            horizon = self._count - WHOLE_VISITS
            visits[:-VISITS_PER_PAGE] = [v for v in visits[:-VISITS_PER_PAGE] if v[0] > horizon]

    def touch(self, key: str) -> None:
        self.pages[key] = self.pages.pop(key)

    def visits(self, keys: Iterable[str]) -> list[Visit]:
        """In the order they came. An open tab that was never visited counts its last access."""
        unvisited, numbered = set(), []
        for key in keys:
            if key in self._visits:
                numbered += self._visits[key]
            else:
                unvisited.add(key)
        numbered.sort(key=lambda each: each[0])
        accessed = [tab for tab in self.tabs if tab.page in unvisited] if unvisited else []
        return accessed + [visit for _, visit in numbered]

    def openers(self, key: str) -> Iterator[str]:
        visits = [visit for _, visit in self._visits.get(key, ())]
        for visit in (*visits, self._open.get(key)):
            if visit and visit.opener in self.pages:
                yield visit.opener

    def similar(self, key: str, count: int, besides: Collection[str]) -> list[str]:
        self._index()
        scores = self._points[: len(self._keys)] @ self._points[self._slots[key]]
        scores[[*self._free, *(self._slots[other] for other in besides)]] = 0
        return [self._keys[slot] for slot in best(scores, count)]

    def evict(self, unplaced: Collection[str]) -> list[Page]:
        if len(self.pages) <= CAPACITY + SLACK + len(self._open):
            return []
        closed = [key for key in self.pages if key not in self._open and key not in unplaced][
            :-CAPACITY
        ]
        for key in closed:
            self._visits.pop(key, None)
            self._unindexed.pop(key, None)
            if key in self._slots:
                self._free.append(self._slots.pop(key))
        return [self.pages.pop(key) for key in closed]

    def _index(self) -> None:
        for key in self._unindexed:
            page = self.pages[key]
            slot = self._slot(key)
            self._points[slot] = 0
            self._points[slot, :WORDS] = sketch(page, WORDS)
            if page.vector is not None:
                self._points[slot, WORDS : WORDS + len(page.vector)] = page.vector[:MEANING]
        self._unindexed.clear()

    def _slot(self, key: str) -> int:
        if key not in self._slots:
            slot = self._slots[key] = self._free.pop() if self._free else len(self._keys)
            self._keys[slot : slot + 1] = [key]
            if slot == len(self._points):
                self._points = np.pad(self._points, ((0, CAPACITY + SLACK), (0, 0)))
        return self._slots[key]

"""The profiles of earlier tasks, searched for one that a new page resumes."""

from collections.abc import Collection, Mapping
from itertools import islice

import numpy as np

from tabkin_mining.bags import term_bag
from tabkin_mining.profiles import HEAD, Profile, pack, unpack
from tabkin_mining.records import Page

CAPACITY = 10_000
# Vectors are compared on their first dimensions only; the model then judges the few that are best.
PROBE = 128
CANDIDATES = 3


class Archive:
    def __init__(self, profiles: Mapping[str, bytes]) -> None:
        usable = (item for item in profiles.items() if len(item[1]) > HEAD.itemsize)
        self._packed = dict(islice(usable, CAPACITY))
        self._tasks = list(self._packed)
        self._rows = {task: row for row, task in enumerate(self._tasks)}
        self._added = len(self._tasks)
        self._terms = np.zeros((CAPACITY, *HEAD["terms"].shape), np.uint32)
        self._probes = np.zeros((CAPACITY, PROBE), np.float32)
        self._index(0, b"".join(packed[: HEAD.itemsize] for packed in self._packed.values()))

    def get(self, task: str) -> Profile | None:
        return unpack(task, self._packed[task]) if task in self._packed else None

    def put(self, task: str, profile: Profile) -> None:
        if task not in self._rows:
            row = self._rows[task] = self._added % CAPACITY
            self._added += 1
            for oldest in self._tasks[row : row + 1]:
                del self._rows[oldest], self._packed[oldest]
            self._tasks[row : row + 1] = [task]
        self._packed[task] = pack(profile)
        self._index(self._rows[task], self._packed[task][: HEAD.itemsize])

    def nearest(self, page: Page, present: Collection[str]) -> list[str]:
        """The tasks most like `page` in words and in meaning, other than those `present`."""
        count = len(self._tasks)
        if not count:
            return []
        scores = [self._shared_terms(page, count)]
        if page.vector is not None and len(page.vector) >= PROBE:
            scores.append(self._probes[:count] @ page.vector[:PROBE])
        found = []
        for score in scores:
            score[[self._rows[task] for task in present if task in self._rows]] = 0
            found += [self._tasks[row] for row in best(score, CANDIDATES)]
        return found

    def _shared_terms(self, page: Page, count: int) -> np.ndarray:
        terms, ids = self._terms[:count], term_bag(page).ids
        # A lookup by the low bits rules out nearly all, far sooner than a search would.
        likely = np.zeros(1 << 16, bool)
        likely[ids.astype(np.uint16)] = True
        hits = np.flatnonzero(likely.take(terms.astype(np.uint16)))
        hits = hits[np.isin(terms.take(hits), ids)]
        _, which, tasks = np.unique(terms.take(hits), return_inverse=True, return_counts=True)
        return np.bincount(hits // terms.shape[1], 1 / tasks[which], count)

    def _index(self, start: int, packed: bytes) -> None:
        heads = np.frombuffer(packed, HEAD)
        rows = slice(start, start + len(heads))
        self._terms[rows] = heads["terms"]
        self._probes[rows] = heads["vector"][:, :PROBE] * heads["scale"][:, None]


def best(scores: np.ndarray, count: int) -> list[int]:
    """The rows of the highest scores above zero."""
    rows = np.argpartition(-scores, min(count, len(scores) - 1))[:count]
    return sorted(rows[scores[rows] > 0].tolist())

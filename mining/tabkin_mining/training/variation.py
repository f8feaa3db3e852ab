"""Variations of labelled traces, so that the model meets more than it was given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from tabkin_mining.records import Page, Visit

# Pages, visits, and the task of each visit.
Labelled: TypeAlias = tuple[Sequence[Page], Sequence[Visit], Sequence[str | None]]


def page_labels(
    pages: Sequence[Page], visits: Sequence[Visit], tasks: Sequence[str | None]
) -> np.ndarray:
    """A number for the task that has two thirds of each page's visits, or -1."""
    codes: dict[str | None, int] = {None: -1}
    totals = Counter(visit.page for visit in visits)
    votes = Counter(zip((visit.page for visit in visits), tasks, strict=True))
    labels = {
        key: codes.setdefault(task, len(codes))
        for (key, task), count in votes.items()
        if 3 * count >= 2 * totals[key]
    }
    return np.array([labels.get(page.key, -1) for page in pages])


def variants(traces: Sequence[Labelled], random: np.random.Generator) -> Iterator[Labelled]:
    for trace in traces:
        yield trace
        yield _unencoded(trace)
        for _ in range(3):
            yield _excerpt(trace, 0, int(random.integers(2, len(trace[1]) + 2)))


def _unencoded(trace: Labelled) -> Labelled:
    pages, visits, tasks = trace
    return [replace(page, vector=None) for page in pages], visits, tasks


def _excerpt(trace: Labelled, start: int, end: int) -> Labelled:
    pages, visits, tasks = trace
    seen = {visit.page for visit in visits[start:end]}
    return [page for page in pages if page.key in seen], visits[start:end], tasks[start:end]

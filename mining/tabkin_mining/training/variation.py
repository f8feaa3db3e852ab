"""Variations of labelled traces, so that the model meets more than it was given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import TypeAlias

import numpy as np

from tabkin_mining.records import Page, Visit

UNENCODED = 0.25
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


def variants(trace: Labelled, count: int, random: Random) -> Iterator[Labelled]:
    """The trace itself, then `count` others."""
    yield trace
    for _ in range(count):
        varied, length = trace, len(trace[1])
        if random.random() < 0.3:
            varied = _reordered(varied, random)
        if random.random() < 0.7:
            # The tracker sees beginnings, whose last pages have nothing after them yet.
            start = random.choice((0, random.randrange(length) // 2))
            varied = _excerpt(varied, start, random.randint(start + 1, length))
        varied = _paced(varied, random.lognormvariate(0, 0.5))
        if random.random() < 0.08:
            varied = _untimed(varied)
        yield _unencoded(varied) if random.random() < UNENCODED else varied


def _reordered(trace: Labelled, random: Random) -> Labelled:
    """The runs of one task in another order, each visit keeping the pause before it."""
    pages, visits, tasks = trace
    times = [visit.time for visit in visits if visit.time is not None]
    if len(times) < len(visits):
        return trace
    runs = [list(run) for _, run in groupby(range(len(visits)), tasks.__getitem__)]
    order = [at for run in random.sample(runs, len(runs)) for at in run]
    moved = np.cumsum(np.diff(times, prepend=times[0] - 60)[order]).tolist()
    visits = [replace(visits[at], time=time) for at, time in zip(order, moved, strict=True)]
    return pages, visits, [tasks[at] for at in order]


def _paced(trace: Labelled, factor: float) -> Labelled:
    pages, visits, tasks = trace
    return pages, [replace(v, time=v.time and v.time * factor) for v in visits], tasks


def _untimed(trace: Labelled) -> Labelled:
    """As a list of tabs, in the order in which they were opened."""
    pages, visits, tasks = trace
    first = {visit.page: at for at, visit in reversed(list(enumerate(visits)))}
    order = sorted(first.values())
    return pages, [Visit(visits[at].page) for at in order], [tasks[at] for at in order]


def _unencoded(trace: Labelled) -> Labelled:
    pages, visits, tasks = trace
    return [replace(page, vector=None) for page in pages], visits, tasks


def _excerpt(trace: Labelled, start: int, end: int) -> Labelled:
    pages, visits, tasks = trace
    seen = {visit.page for visit in visits[start:end]}
    return [page for page in pages if page.key in seen], visits[start:end], tasks[start:end]

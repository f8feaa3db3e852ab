"""Variations of labelled traces, so that the model meets more than it was given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import TypeAlias

import numpy as np

from tabkin_mining.profiles import DAY, fold, long_ago
from tabkin_mining.records import Page, Visit

UNENCODED = 0.25
SPLICED_PAGES = 180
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
        varied = _some_tasks(trace, random) if random.random() < 0.3 else trace
        length = len(varied[1])
        if random.random() < 0.3:
            varied = _reordered(varied, random)
        if random.random() < 0.7:
            # The tracker sees beginnings, whose last pages have nothing after them yet.
            start = random.choice((0, random.randrange(length) // 2))
            varied = _only(varied, range(start, random.randint(start + 1, length)))
        varied = _paced(varied, random.lognormvariate(0, 0.5))
        if random.random() < 0.08:
            varied = _untimed(varied)
        elif random.random() < 0.2:
            varied = _folded(varied, random)
        yield _unencoded(varied) if random.random() < UNENCODED else varied


def spliced(traces: Sequence[Labelled], random: Random) -> Iterator[Labelled]:
    """Timed traces laid days apart, for many tasks at once. One label is taken for one task."""
    timed = [trace for trace in traces if all(visit.time is not None for visit in trace[1])]
    for start in range(0, len(timed), 2):
        pages: dict[str, Page] = {}
        visits: list[Visit] = []
        tasks: list[str | None] = []
        for day, (own, seen, labels) in enumerate(timed[start:] + timed[:start]):
            if len(pages) < SPLICED_PAGES:
                pages |= {page.key: page for page in own}
                shift = 3 * day * DAY - (seen[0].time or 0)
                visits += [replace(visit, time=(visit.time or 0) + shift) for visit in seen]
                tasks += labels
        whole: Labelled = list(pages.values()), visits, tasks
        yield random.choice((whole, _unencoded(whole), whole, _untimed(whole)))
        yield _folded(whole, random)


def few_tabs(trace: Labelled, count: int, random: Random) -> Iterator[Labelled]:
    """Small windows of the trace's pages that have text, in no meaningful order."""
    pages, visits, tasks = trace
    by_task: dict[int, list[Page]] = {}
    for page, label in zip(pages, page_labels(pages, visits, tasks).tolist(), strict=True):
        if page.read and label >= 0:
            by_task.setdefault(label, []).append(page)
    for _ in range(count if by_task else 0):
        labels = random.sample(list(by_task), min(random.randint(1, 4), len(by_task)))
        chosen = [
            (page, str(label))
            for label in labels
            for page in random.sample(
                by_task[label], min(random.randint(1, 5), len(by_task[label]))
            )
        ]
        random.shuffle(chosen)
        pace = random.choice((None, 1, 1, 6))
        window = (
            [page for page, _ in chosen],
            [Visit(page.key, pace and at * pace) for at, (page, _) in enumerate(chosen)],
            [label for _, label in chosen],
        )
        yield _unencoded(window) if random.random() < UNENCODED else window


def _some_tasks(trace: Labelled, random: Random) -> Labelled:
    """Without some of its tasks: what is left is no more divided for being alone."""
    tasks = list(dict.fromkeys(trace[2]))
    chosen = random.sample(tasks, random.randint(1, len(tasks)))
    return _only(trace, [at for at, task in enumerate(trace[2]) if task in chosen])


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


def _folded(trace: Labelled, random: Random) -> Labelled:
    """The earlier pages, or all, known only by their tasks' profiles, as if days later."""
    pages, visits, tasks = trace
    end = random.choice((len(visits), len(visits) // 2))
    by_key, later = {page.key: page for page in pages}, {visit.page for visit in visits[end:]}
    parts: dict[tuple[str | None, int], list[Page]] = {}
    for at, (visit, task) in enumerate(zip(visits[:end], tasks, strict=False)):
        if visit.page not in later and visit.page in by_key:
            parts.setdefault((task, 3 * at // len(visits)), []).append(by_key.pop(visit.page))
    order = random.sample(list(parts), len(parts))
    profiles = [fold(str(at), parts[part]).page for at, part in enumerate(order)]
    earlier = long_ago(profiles, visits[0].time or 0)
    if later and visits[0].time is None:
        earlier = [Visit(page.key) for page in profiles]
    labels = [*(task for task, _ in order), *tasks[end:]]
    return [*profiles, *by_key.values()], [*earlier, *visits[end:]], labels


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


def _only(trace: Labelled, kept: Sequence[int]) -> Labelled:
    pages, visits, tasks = trace
    seen = {visits[at].page for at in kept}
    return (
        [page for page in pages if page.key in seen],
        [visits[at] for at in kept],
        [tasks[at] for at in kept],
    )

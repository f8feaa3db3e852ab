"""Refits the weights of the signals to one person's corrections."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from tabkin_mining import swarm
from tabkin_mining.grouping import prepare
from tabkin_mining.model import WEIGHT_BOUNDS, Model
from tabkin_mining.records import Page, Visit
from tabkin_mining.scores import Groups

LEAST_CORRECTIONS = 4
MOST_CORRECTIONS = 100
MOST_PAGES = 250
HELD_OUT_EVERY = 3
MARGIN = 0.1
# The score that a weight must earn to double or halve: a few corrections fit anything.
PULL = 0.05
ROUNDS = 20


@dataclass(frozen=True)
class Learned:
    """`weights` are the old ones unless `accepted`.

    `before` and `after` are how well the old and the new weights place the held-out corrections,
    from 0 to 1. Both are None if there were too few corrections to try.
    """

    weights: tuple[float, ...]
    before: float | None
    after: float | None
    accepted: bool


def learn(
    model: Model,
    pages: Sequence[Page],
    visits: Sequence[Visit],
    decided: Mapping[str, str | None],
    members: Mapping[str, str],
    weights: Sequence[float] | None = None,
) -> Learned:
    """`decided` maps corrected pages, oldest first, to their task's id in `members`, or to None."""
    old = model.weights if weights is None else model.tuned(weights).weights
    known = {page.key for page in pages}
    corrected = [key for key in decided if key in known][-MOST_CORRECTIONS:]
    # A page in no task is a task of its own.
    tasks = {key: decided.get(key, members.get(key)) or f"\0{key}" for key in known}
    fitted, held_out = _split(corrected, tasks)
    if len(corrected) < LEAST_CORRECTIONS or not held_out:
        return Learned(old, None, None, False)
    pages = _nearby(pages, visits, corrected)
    prepared, tasks = prepare(pages, visits, model), {page.key: tasks[page.key] for page in pages}
    seen = {key: task for key, task in tasks.items() if key not in held_out}

    # Not ARI over all pages: most of their tasks are the present weights' own work.
    def score(trial: swarm.Vector) -> float:
        groups = prepared.group(np.exp2(trial).tolist())
        strayed = float(np.square(trial - np.log2(model.weights)).sum())
        return placement(fitted, seen, groups) - PULL * strayed

    # Weights are factors, so the swarm flies among their logarithms.
    low, high = np.log2(WEIGHT_BOUNDS)
    # A person mostly differs in one respect, so each weight has a particle at either bound.
    alone = np.eye(len(old))
    starts = np.vstack([np.log2(old), low * alone, high * alone])
    best = swarm.maximise(score, starts, (low, high), particles=len(starts), rounds=ROUNDS)
    new = tuple(np.exp2(best).tolist())
    before, after = (placement(held_out, tasks, prepared.group(each)) for each in (old, new))
    accepted = after > before + MARGIN
    return Learned(new if accepted else old, before, after, accepted)


def placement(keys: Sequence[str], tasks: Mapping[str, Hashable], groups: Groups) -> float:
    """The mean overlap (F1) between each page's group and its task, among the pages in `tasks`."""
    group_of = {key: group for group in groups for key in group}
    overlaps = []
    for key in keys:
        found = tasks.keys() & group_of.get(key, [key])
        wanted = {other for other, task in tasks.items() if task == tasks[key]}
        overlaps.append(2 * len(found & wanted) / (len(found) + len(wanted)))
    return fmean(overlaps)


def _split(corrected: Sequence[str], tasks: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """Whole tasks are held out: the pages of one merge are one correction, not many."""
    held_out = list(dict.fromkeys(tasks[key] for key in corrected))[1::HELD_OUT_EVERY]
    return (
        [key for key in corrected if tasks[key] not in held_out],
        [key for key in corrected if tasks[key] in held_out],
    )


def _nearby(pages: Sequence[Page], visits: Sequence[Visit], corrected: Sequence[str]) -> list[Page]:
    """The corrected pages, then those visited nearest to them, up to `MOST_PAGES`."""
    chosen = set(corrected)
    marks = np.array([at for at, visit in enumerate(visits) if visit.page in chosen])
    steps = dict.fromkeys(chosen, -1)
    for at, visit in enumerate(visits):
        nearest = int(np.abs(marks - at).min(initial=len(visits)))
        steps[visit.page] = min(nearest, steps.get(visit.page, nearest))
    kept = set(sorted(pages, key=lambda page: steps.get(page.key, len(visits)))[:MOST_PAGES])
    return [page for page in pages if page in kept]

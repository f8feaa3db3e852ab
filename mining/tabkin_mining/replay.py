"""Feeds a trace to the live tracker, a visit at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice

from tabkin_mining.describe import completed, describe, outline
from tabkin_mining.model import Model
from tabkin_mining.names import name_tasks
from tabkin_mining.records import Encoder, Entry, Page, Visit
from tabkin_mining.tracker import Tracker

CHUNK = 256
# A name is chosen from this many of the task's latest pages, against as many others.
NAMING_PAGES = 60


@dataclass(frozen=True, slots=True)
class Step:
    """What the popup would show after a visit. `moves` counts grouped pages that changed task."""

    task: str | None
    name: str | None
    confidence: float
    moves: int
    changes: Mapping[str, str | None]


def replay(
    entries: Sequence[Entry], encoder: Encoder | None, model: Model, named: bool = True
) -> Iterator[Step]:
    tracker = Tracker(model, map("t{}".format, count(1)).__next__)
    # What the host's store would remember of pages that have left the working set.
    members: dict[str, str] = {}
    sizes: Counter[str | None] = Counter()
    names = _Names(tracker)
    for page, visit in _arrivals(entries, encoder):
        tracker.see([page], members)
        tracker.visit(visit)
        changes = tracker.settle()
        moves = sum(key in members and sizes[members[key]] > 1 for key in changes)
        for key, task in changes.items():
            sizes[members.pop(key, None)] -= 1
            sizes[task] += 1
            if task is not None:
                members[key] = task
        task, confidence = tracker.current.task, tracker.current.confidence
        name = names.of(task, sizes[task]) if named and task else None
        yield Step(task, name, confidence, moves, changes)


def final_groups(steps: Iterable[Step]) -> list[list[str]]:
    """The tasks of two or more pages at the end of a replay."""
    members = {key: task for step in steps for key, task in step.changes.items()}
    tasks: dict[str | None, list[str]] = {}
    for key, task in members.items():
        tasks.setdefault(task, []).append(key)
    return [keys for task, keys in tasks.items() if task is not None and len(keys) > 1]


def _arrivals(entries: Sequence[Entry], encoder: Encoder | None) -> Iterator[tuple[Page, Visit]]:
    """Each visit with its page as known by then. Pages are described ahead, in chunks."""
    known: dict[str, Entry] = {}
    for start in range(0, len(entries), CHUNK):
        visits = outline(entries[start : start + CHUNK])[1]
        seen = []
        for entry, visit in zip(entries[start : start + CHUNK], visits, strict=True):
            known[visit.page] = completed(known.get(visit.page, entry), entry)
            seen.append(known[visit.page])
        distinct = list(dict.fromkeys(seen))
        pages = dict(zip(distinct, describe(distinct, encoder), strict=True))
        yield from zip((pages[entry] for entry in seen), visits, strict=True)


class _Names:
    """Names a task when it is first shown, and reconsiders when its size has changed."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._names: dict[str, str] = {}
        self._sizes: dict[str, int] = {}

    def of(self, task: str, size: int) -> str | None:
        if self._sizes.get(task) == size:
            return self._names.get(task)
        members, latest = self._tracker.members, list(self._tracker.pages.values())[::-1]
        own = list(islice((p for p in latest if members.get(p.key) == task), NAMING_PAGES))
        others = list(islice((p for p in latest if members.get(p.key) != task), NAMING_PAGES))
        if own:
            # A first page's name is a stopgap, which the second may improve on.
            kept = {task: self._names[task]} if self._sizes.get(task, 0) > 1 else {}
            rivals = set(members.values()) - {task}
            taken = {self._names[rival] for rival in rivals if rival in self._names}
            self._names |= name_tasks({task: own[::-1]}, kept, others, taken)
            self._sizes[task] = size
        return self._names.get(task)

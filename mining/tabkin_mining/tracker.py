"""The live engine: places pages as they come, and follows the task in front."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from tabkin_mining.grouping import group
from tabkin_mining.hubs import is_hub
from tabkin_mining.live import focus
from tabkin_mining.live.archive import Archive
from tabkin_mining.live.assignment import Assignment
from tabkin_mining.live.current import Belief
from tabkin_mining.live.memory import Memory
from tabkin_mining.live.placement import Fit, Likelihoods, Placement
from tabkin_mining.live.reasons import Reason, reasons
from tabkin_mining.model import Model
from tabkin_mining.profiles import fold, pack, profile_of
from tabkin_mining.records import Current, Page, Visit
from tabkin_mining.working_set import WorkingSet

__all__ = ["Tracker", "profile_of"]

# More new pages than this are grouped as a whole trace is.
FEW = 24
NOTHING: Mapping[str, Any] = MappingProxyType({})


class Snapshot(NamedTuple):
    """Never changed once made, so that another thread can read it."""

    belief: Belief
    tasks: Mapping[str, str]
    fits: Mapping[str, Fit]
    decided: Collection[str]
    hubs: Collection[str]

    def seeing(self, key: str) -> Likelihoods:
        if key not in self.decided:
            if key in self.hubs:
                return {}
            if key in self.fits:
                return self.fits[key].likelihoods
        return {None: 0.01, self.tasks.get(key): 1.0}


class Tracker:
    """A page that joins no task starts its own. Lone hubs and doubtful pages are in none."""

    def __init__(
        self,
        model: Model,
        new_id: Callable[[], str],
        granularity: float = 0.0,
        *,
        pages: Sequence[Page] = (),
        visits: Sequence[Visit] = (),
        members: Mapping[str, str] = NOTHING,
        decided: Mapping[str, str | None] = NOTHING,
        profiles: Mapping[str, bytes] = NOTHING,
    ) -> None:
        self._model, self._granularity = model, granularity
        self._memory, self._archive = Memory(), Archive(profiles)
        self._assignment = Assignment(new_id)
        self._members: dict[str, str] = {}
        self._fits: dict[str, Fit] = {}
        self._new: dict[str, None] = {}
        self._before = Belief()
        self._unfiltered: list[Visit] = []
        self._stale = False
        self.see(pages, members, decided)
        for visit in visits:
            self.visit(visit)
        self._stale = False
        self._publish()

    @property
    def members(self) -> Mapping[str, str]:
        return self._members

    @property
    def pages(self) -> Mapping[str, Page]:
        return self._memory.pages

    @property
    def current(self) -> Current:
        return self._snapshot.belief.current

    def see(
        self,
        pages: Sequence[Page],
        members: Mapping[str, str] = NOTHING,
        decided: Mapping[str, str | None] = NOTHING,
    ) -> None:
        assignment = self._assignment
        for page in pages:
            key, known = page.key, self.pages.get(page.key)
            self._memory.add(page)
            if key in decided:
                assignment.decide(key, decided[key])
                self._new.pop(key, None)
            elif known is None and key in members:
                assignment.tasks[key] = members[key]
            elif key not in assignment.decided and (known is None or _says_more(page, known)):
                self._new[key] = None
            if known is None and key in assignment.tasks:
                self._members[key] = assignment.tasks[key]
            (assignment.hubs.add if is_hub(page) else assignment.hubs.discard)(key)

    def set_open(self, tabs: Sequence[Visit]) -> None:
        self._memory.open(tabs)

    def recall(self, visits: Sequence[Visit]) -> None:
        for visit in visits:
            self._memory.record(visit)

    def visit(self, visit: Visit) -> None:
        if visit.page not in self.pages:
            return
        self._stale |= not self._unfiltered or self._unfiltered[-1].page != visit.page
        self._memory.record(visit)
        self._memory.touch(visit.page)
        self._unfiltered.append(visit)

    def settle(self, afresh: bool = False) -> dict[str, str | None]:
        """Places what is new and moves what clearly must. Returns the changes."""
        self._evict()
        if afresh or len(self._new) > FEW:
            self._regroup(afresh)
        elif self._new or self._stale:
            self._place()
        self._new, self._stale = {}, False
        before, self._members = self._members, self._assignment.members()
        self._publish()
        changes: dict[str, str | None] = {key: None for key in before if key not in self._members}
        return changes | {k: task for k, task in self._members.items() if before.get(k) != task}

    def peek(self, key: str, time: float | None) -> Current | None:
        """What `current` would be after a visit to this placed page. Safe from any thread."""
        snapshot = self._snapshot
        if not (key in snapshot.tasks or key in snapshot.decided or key in snapshot.hubs):
            return None
        return snapshot.belief.after(snapshot.seeing(key), time).current

    def profile(self, task: str) -> bytes:
        pages = [self.pages[key] for key, own in self._members.items() if own == task]
        return pack(fold(task, pages, self._archive.get(task)))

    def why(self, key: str) -> list[Reason]:
        if key not in self._members:
            return []
        mates = [k for k, task in self._members.items() if task == self._members[key] and k != key]
        keys = list(dict.fromkeys([key, *mates[-focus.RECENT :], *focus.latest(self._memory)]))
        ws = focus.working_set(self._memory, keys, (), self._model.kinds)
        return reasons(ws, 0, np.flatnonzero(np.isin(keys, mates)))

    def _place(self) -> None:
        tasks, front = self._assignment.tasks, next((v.page for v in self._unfiltered[::-1]), None)
        recent = dict.fromkeys([*focus.latest(self._memory), *self._new])
        young = list(self._new) or list(recent)[-1:]
        older = focus.older(self._memory, young, recent)
        ws, profiles = self._with_profiles([*older, *recent], young)
        # Older pages are seen without their context, so they stay where they are.
        held = {key: tasks[key] for key in older if key in tasks} | profiles
        placement = Placement.of(ws, self._model, self._granularity)
        fits = self._assignment.step(placement, self._new, held, front)
        self._fits = {key: fits[key] for key in recent}

    def _regroup(self, afresh: bool) -> None:
        ws, profiles = self._with_profiles(list(self.pages), list(self._new))
        stay = {} if afresh else {k: t for k, t in self._members.items() if k not in self._new}
        fixed = stay | profiles | self._assignment.decided
        found = group(ws.pages, ws.visits, self._model, self._granularity, fixed, ws.tabs)
        grouped = {key for task in found for key in task}
        self._assignment.adopt(found + [[key] for key in self.pages if key not in grouped], fixed)
        self._fits = {}

    def _with_profiles(
        self, keys: Sequence[str], young: Sequence[str]
    ) -> tuple[WorkingSet, dict[str, str]]:
        """The pages of `keys` and the earlier tasks that the `young` ones might resume."""
        tasks = self._assignment.tasks
        # One or two pages may be all that is left of a task, and its profile then knows more.
        sizes = Counter(tasks[key] for key in keys if key in tasks)
        present = {task for task, size in sizes.items() if size > 2}
        profiles = focus.resumable(self._archive, [self.pages[key] for key in young], present)
        ws = focus.working_set(self._memory, keys, profiles, self._model.kinds)
        return ws, focus.tasks_of(profiles)

    def _evict(self) -> None:
        gone: dict[str, list[Page]] = {}
        for page in self._memory.evict(self._new):
            self._members.pop(page.key, None)
            if task := self._assignment.forget(page.key):
                gone.setdefault(task, []).append(page)
        for task, pages in gone.items():
            self._archive.put(task, fold(task, pages, self._archive.get(task)))

    def _publish(self) -> None:
        """Filters the visits since the last time. The latest is kept, as its page may yet move."""
        now = self._assignment
        snapshot = Snapshot(self._before, dict(now.tasks), self._fits, {*now.decided}, {*now.hubs})
        belief = self._before
        for visit in self._unfiltered:
            self._before, belief = belief, belief.after(snapshot.seeing(visit.page), visit.time)
        del self._unfiltered[:-1]
        self._snapshot = snapshot._replace(belief=belief)


def _says_more(page: Page, known: Page) -> bool:
    return page.read > known.read or (not known.read and page.terms.keys() != known.terms.keys())

"""The live engine: places pages as they come, and follows the task in front."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from tabkin_mining.grouping import group
from tabkin_mining.hubs import is_hub
from tabkin_mining.live.archive import PREFIX, Archive
from tabkin_mining.live.current import Belief
from tabkin_mining.live.identity import identify
from tabkin_mining.live.memory import Memory
from tabkin_mining.live.placement import Placement
from tabkin_mining.live.reasons import Reason, reasons
from tabkin_mining.model import Model
from tabkin_mining.profiles import fold, long_ago, pack, profile_of
from tabkin_mining.records import Current, Page, Visit
from tabkin_mining.working_set import WorkingSet

__all__ = ["Tracker", "profile_of"]

# The focus, which is all that one step compares: the latest pages, and others like the new ones.
RECENT = 80
SIMILAR = 16
# More new pages than this are grouped as a whole trace is.
FEW = 24
# A decided page keeps its task's id against any number of others.
BINDING = 1e6
NOTHING: Mapping[str, Any] = MappingProxyType({})


class Snapshot(NamedTuple):
    """Never changed once made, so that another thread can read it."""

    belief: Belief
    members: Mapping[str, str]
    likelihoods: Mapping[str, Mapping[str | None, float]]

    def seeing(self, key: str) -> Mapping[str | None, float]:
        return self.likelihoods.get(key, {None: 0.05, self.members.get(key): 1.0})


class Tracker:
    """Every placed page has a task, at first often its own. Hubs may have none."""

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
        self._model, self._new_id, self._granularity = model, new_id, granularity
        self._memory, self._archive = Memory(), Archive(profiles)
        self._members: dict[str, str] = {}
        self._decided: dict[str, str | None] = {}
        self._likelihoods: dict[str, Mapping[str | None, float]] = {}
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
        for page in pages:
            key, known = page.key, self.pages.get(page.key)
            self._memory.add(page)
            if key in decided:
                self._decided[key] = decided[key]
            task = self._decided.get(key, self._members.get(key, members.get(key)))
            if task is None:
                self._members.pop(key, None)
            else:
                self._members[key] = task
            if key in self._decided:
                self._likelihoods.pop(key, None)
            elif is_hub(page):
                self._likelihoods[key] = {}
            changed = known is not None and _says_more(page, known)
            if key not in self._decided and (changed or (known is None and task is None)):
                self._new[key] = None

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
        before = dict(self._members)
        if afresh or len(self._new) > FEW:
            self._regroup(afresh)
        elif self._new or self._stale:
            self._place()
        self._new, self._stale = {}, False
        keys = [*self._members, *(key for key in before if key not in self._members)]
        changes = {k: self._members.get(k) for k in keys if before.get(k) != self._members.get(k)}
        self._evict(keep=changes)
        self._publish()
        return changes

    def peek(self, key: str, time: float | None) -> Current | None:
        """What `current` would be after a visit to this placed page. Safe from any thread."""
        snapshot = self._snapshot
        if key not in snapshot.members and key not in snapshot.likelihoods:
            return None
        return snapshot.belief.after(snapshot.seeing(key), time).current

    def profile(self, task: str) -> bytes:
        pages = [self.pages[key] for key, own in self._members.items() if own == task]
        return pack(fold(task, pages, self._archive.get(task)))

    def why(self, key: str) -> list[Reason]:
        if key not in self._members:
            return []
        mates = [k for k, task in self._members.items() if task == self._members[key] and k != key]
        keys = list(dict.fromkeys([key, *mates[-RECENT:], *islice(reversed(self.pages), RECENT)]))
        others = np.flatnonzero(np.isin(keys, mates))
        return reasons(self._working_set(keys), 0, others)

    def _working_set(self, keys: Sequence[str], profiles: Sequence[Page] = ()) -> WorkingSet:
        visits = self._memory.visits(keys)
        times = [visit.time for visit in visits if visit.time is not None]
        earlier = long_ago(profiles, min(times)) if times else []
        pages = [*profiles, *(self.pages[key] for key in keys)]
        return WorkingSet(pages, earlier + visits, self._memory.tabs, self._model.kinds)

    def _place(self) -> None:
        recent = dict.fromkeys([*reversed(list(islice(reversed(self.pages), RECENT))), *self._new])
        older = self._older(recent)
        present = {self._members[key] for key in (*older, *recent) if key in self._members}
        profiles = self._resumable([self.pages[key] for key in self._young(recent)], present)
        ws = self._working_set([*older, *recent], profiles)
        placement = Placement.of(ws, self._model, self._granularity)
        members = {key: self._members[key] for key in ws.index if key in self._members}
        members |= {page.key: page.key.removeprefix(PREFIX) for page in profiles}
        # Pages outside the latest are seen without their context, so they stay, unless alone.
        sizes = Counter(self._members.values())
        held = {k: t for k, t in members.items() if k not in recent and sizes[t] != 1}
        fixed = held | {key: self._decided[key] for key in ws.index if key in self._decided}
        settled = {key: task for key, task in members.items() if key not in self._new}
        members = self._adopt(placement.clusters(settled, fixed), members, fixed, held)
        wanted = {key for key in recent if key not in self._decided and not is_hub(self.pages[key])}
        self._likelihoods = {key: each for key, each in self._likelihoods.items() if not each}
        self._likelihoods |= placement.likelihoods(members, wanted)

    def _young(self, recent: Iterable[str]) -> list[str]:
        """The pages to find earlier company for: the new ones, and the one in front."""
        return list(self._new) or list(recent)[-1:]

    def _older(self, recent: Mapping[str, None]) -> list[str]:
        older: dict[str, None] = {}
        if len(self.pages) > len(recent):
            young = self._young(recent)
            for key in young:
                count = max(SIMILAR // len(young), 4)
                older |= dict.fromkeys(self._memory.similar(key, count, recent))
                older |= dict.fromkeys(k for k in self._memory.openers(key) if k not in recent)
        return list(older)

    def _resumable(self, pages: Sequence[Page], present: set[str]) -> list[Page]:
        tasks = dict.fromkeys(t for page in pages for t in self._archive.nearest(page, present))
        return [profile.page for task in tasks if (profile := self._archive.get(task))]

    def _regroup(self, afresh: bool) -> None:
        keys = list(self.pages)
        stay = {} if afresh else {k: t for k, t in self._members.items() if k not in self._new}
        fixed: dict[str, str | None] = {**stay, **self._decided}
        ws = self._working_set(keys)
        found = group(ws.pages, ws.visits, self._model, self._granularity, fixed, ws.tabs)
        grouped = {key for task in found for key in task}
        found += [[key] for key in keys if key not in grouped]
        self._adopt(found, dict(self._members), fixed, {})
        self._likelihoods = {key: each for key, each in self._likelihoods.items() if not each}

    def _adopt(
        self,
        found: Sequence[Sequence[str]],
        members: Mapping[str, str],
        fixed: Mapping[str, str | None],
        held: Mapping[str, str],
    ) -> dict[str, str]:
        alone = {key for key, task in fixed.items() if task is None}
        lone_hubs = {k for k, *rest in found if not rest and self._likelihoods.get(k) == {}}
        loose = alone | lone_hubs.difference(fixed)
        claims = dict.fromkeys(self._new, 0.5) | dict.fromkeys(fixed, BINDING)
        placed = identify([c for c in found if c[0] not in loose], members, claims, self._new_id)
        for key in loose:
            self._members.pop(key, None)
        self._members |= {key: task for key, task in placed.items() if key in self.pages}
        return placed

    def _evict(self, keep: Mapping[str, str | None]) -> None:
        if len(keep) > FEW:
            return  # The caller has yet to read the pages that were just placed.
        gone: dict[str, list[Page]] = {}
        for page in self._memory.evict():
            self._decided.pop(page.key, None)
            self._likelihoods.pop(page.key, None)
            if task := self._members.pop(page.key, None):
                gone.setdefault(task, []).append(page)
        for task, pages in gone.items():
            self._archive.put(task, fold(task, pages, self._archive.get(task)))

    def _publish(self) -> None:
        """Filters the visits since the last time. The latest is kept, as its page may yet move."""
        snapshot = Snapshot(self._before, dict(self._members), dict(self._likelihoods))
        belief = self._before
        for visit in self._unfiltered:
            self._before, belief = belief, belief.after(snapshot.seeing(visit.page), visit.time)
        del self._unfiltered[:-1]
        self._snapshot = snapshot._replace(belief=belief)


def _says_more(page: Page, known: Page) -> bool:
    return page.read > known.read or (not known.read and page.terms.keys() != known.terms.keys())

"""Which task each page of the working set is in, and how readily that changes."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence

from tabkin_mining.live.identity import identify
from tabkin_mining.live.placement import Fit, Placement

# Steps for which a doubtful page stays out of its likely task's group.
WAIT = 5
# Steps for which the model must ask before grouped pages move.
PATIENCE = 6
# An allowance of moves is earned step by step, and spent when this share of a move is covered.
FIRST_MOVES, MOVES_PER_STEP, MOST_MOVES = 3.0, 0.04, 20.0
SHARE = 0.25


class Assignment:
    def __init__(self, new_id: Callable[[], str]) -> None:
        self._new_id = new_id
        # The best guess for every placed page, including those that wait.
        self.tasks: dict[str, str] = {}
        self.decided: dict[str, str | None] = {}
        # Hubs by their address or title. One that joins nothing gets no task of its own.
        self.hubs: set[str] = set()
        self._waiting: dict[str, int] = {}
        self._asked: dict[str, int] = {}
        self._allowance = FIRST_MOVES

    def members(self) -> dict[str, str]:
        members = dict(self.tasks)
        for key in self._waiting:
            members.pop(key, None)
        return members

    def decide(self, key: str, task: str | None) -> None:
        self.forget(key)
        self.decided[key] = task
        if task is not None:
            self.tasks[key] = task

    def forget(self, key: str) -> str | None:
        for each in (self.decided, self._waiting, self._asked):
            each.pop(key, None)
        self.hubs.discard(key)
        return self.tasks.pop(key, None)

    def adopt(self, clusters: Sequence[Sequence[str]], fixed: Mapping[str, str | None]) -> None:
        """Takes these clusters as they are, with nothing left waiting."""
        self._waiting.clear()
        self._asked.clear()
        self._take(clusters, fixed)

    def step(
        self,
        placement: Placement,
        new: Collection[str],
        held: Mapping[str, str],
        front: str | None,
    ) -> dict[str, Fit]:
        """Places the `new` pages and revises the others, but for those `held`."""
        sizes = Counter(self.tasks.values())
        fixed = {
            **held,
            **{key: self.decided[key] for key in placement.keys if key in self.decided},
        }
        grouped = {
            key: self.tasks[key]
            for key in placement.keys
            if sizes[self.tasks.get(key, "")] > 1 and key not in new and key not in self._waiting
        }
        self._take(placement.place(grouped | fixed, new), grouped | fixed)
        self._revise(placement, fixed, grouped)
        fits = placement.fits({**self.tasks, **held})
        if front is not None and front in new and front not in grouped:
            self._waiting[front] = round(WAIT * placement.maturity)
        self._release(fits)
        return fits

    def _take(self, clusters: Sequence[Sequence[str]], fixed: Mapping[str, str | None]) -> None:
        known = self.tasks | {key: task for key, task in fixed.items() if task is not None}
        for keys, task in zip(clusters, identify(clusters, known, fixed), strict=True):
            self._move([key for key in keys if key not in fixed], task, alone=len(keys) == 1)

    def _move(self, keys: Sequence[str], task: str | None, alone: bool) -> None:
        for key in keys:
            if alone and key in self.hubs:
                self.tasks.pop(key, None)
            else:
                task = self.tasks[key] = task or self._new_id()

    def _revise(
        self, placement: Placement, fixed: Mapping[str, str | None], grouped: Collection[str]
    ) -> None:
        known = self.tasks | {key: task for key, task in fixed.items() if task is not None}
        clusters = placement.revise(known, fixed)
        asked: dict[str, int] = {}
        for keys, task in zip(clusters, identify(clusters, known, fixed), strict=True):
            moving = [key for key in keys if key not in fixed and self.tasks.get(key) != task]
            times = {key: self._asked.get(key, 0) + 1 for key in moving}
            cost = sum(key in grouped for key in moving)
            patience = PATIENCE * placement.maturity
            affordable = not cost or cost * SHARE <= self._allowance or placement.maturity < 1
            if affordable and sum(times.values()) >= len(moving) * patience:
                self._allowance -= cost
                self._move(moving, task, alone=len(keys) == 1)
            else:
                asked |= times
        self._asked = asked
        self._allowance = min(self._allowance + MOVES_PER_STEP, MOST_MOVES)

    def _release(self, fits: Mapping[str, Fit]) -> None:
        """Ends the wait of pages that now fit, that waited long enough, or whose task is theirs."""
        shown = set(self.members().values())
        self._waiting = {
            key: left - 1
            for key, left in self._waiting.items()
            if key in fits and self.tasks.get(key) in shown
            if key in self._asked or (left > 0 and not fits[key].sure)
        }

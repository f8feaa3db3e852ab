"""What the model makes of the pages in focus."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tabkin_mining.features import Evidence, pairs_of
from tabkin_mining.linkage import clusters, threshold
from tabkin_mining.model import Model
from tabkin_mining.network import probability
from tabkin_mining.odds import pair_odds
from tabkin_mining.records import Matrix
from tabkin_mining.stream import Stream
from tabkin_mining.working_set import Rows, WorkingSet

Likelihoods: TypeAlias = Mapping[str | None, float]

# Log-odds against a new page joining: it is cheap to join later, and dear to leave.
CAUTION = 0.8
# Log-odds against any joining, as what is live cannot be taken back.
RESERVE = 1.0
# Log-odds for keeping a task whole, and against merging two.
HOLD = 0.8
APART = 1.0
# These grow up to this many visits, or twice as many pages: at first there is little to upset.
MATURE = 12
# A page joins at once if its chance is this high, or its content is like that of the task.
SURE = 0.8
# How much likelier a page is under its own task than its odds alone would say.
OWN = 2.0
# A page unlike its task is a hub once it has been an aside from this many tasks.
HUB_SOURCES = 2


@dataclass(frozen=True)
class Fit:
    """How a page sits in its task. A hub has no `likelihoods`."""

    sure: bool
    likelihoods: Likelihoods


@dataclass(frozen=True)
class Placement:
    keys: Sequence[str]
    odds: Matrix
    alike: NDArray[np.bool_]
    order: Rows
    granularity: float

    @classmethod
    def of(cls, ws: WorkingSet, model: Model, granularity: float) -> "Placement":
        odds, alike = np.zeros(0, np.float32), np.zeros((len(ws), len(ws)), bool)
        if len(ws) > 1:
            evidence = Evidence(ws, model.signals)
            odds, alike = pair_odds(evidence, model), evidence.alike
        return cls(list(ws.index), odds, alike, ws.derived(Stream).rows, granularity)

    @property
    def maturity(self) -> float:
        return min(max(len(self.order) / MATURE, len(self.keys) / MATURE - 1), 1) ** 2

    def place(self, fixed: Mapping[str, str | None], new: Collection[str]) -> list[list[str]]:
        """Clusters in which only the pages that are not `fixed` have moved."""
        pairs, fresh = pairs_of(len(self.keys)), np.array([key in new for key in self.keys])
        return self._clusters(-CAUTION * (fresh[pairs.left] | fresh[pairs.right]), fixed)

    def revise(self, tasks: Mapping[str, str], fixed: Mapping[str, str | None]) -> list[list[str]]:
        """Clusters that lean towards the present `tasks`."""
        pairs, (_, codes) = pairs_of(len(self.keys)), _codes(self.keys, tasks)
        grouped = (np.bincount(codes)[codes] > 1) & (codes > 0)
        same = grouped[pairs.left] & (codes[pairs.left] == codes[pairs.right])
        apart = np.where(grouped[pairs.left] & grouped[pairs.right], APART, CAUTION / 2)
        return self._clusters(np.where(same, HOLD, -apart), fixed)

    def fits(self, tasks: Mapping[str, str]) -> dict[str, Fit]:
        """For each page, how likely it is under its own task, its best rival, and a new one."""
        ids, codes = _codes(self.keys, tasks)
        rows, bar = np.arange(len(codes)), threshold(self.granularity)
        belongs = np.eye(len(ids), dtype=np.float32)[codes]
        chance = pairs_of(len(codes)).square(probability(self.odds))
        fit = chance @ belongs / np.maximum(belongs.sum(axis=0) - belongs, 1)
        alike = (self.alike & (codes[:, None] == codes)).any(axis=1)
        sure = alike | (fit[rows, codes] >= SURE)
        own = (OWN * np.maximum(fit[rows, codes], bar + 0.1)) ** 2
        fit[rows, codes] = fit[:, 0] = 0
        rivals, rivalry = fit.argmax(axis=1), fit.max(axis=1) ** 2 + 1e-3
        hubs = ~alike & (self._sources(codes, len(ids)) >= HUB_SOURCES)
        lines = zip(*(each.tolist() for each in (codes, own, rivals, rivalry)), strict=True)
        likelihoods = [{None: 0.01, ids[rival]: b, ids[code]: a} for code, a, rival, b in lines]
        return {
            key: Fit(bool(sure[row]), {} if hubs[row] else likelihoods[row])
            for row, key in enumerate(self.keys)
        }

    def _sources(self, codes: Rows, count: int) -> Rows:
        """From how many tasks the person has looked at each page and gone straight back."""
        before, page, after = codes[self.order[:-2]], self.order[1:-1], codes[self.order[2:]]
        back = (before == after) & (before > 0) & (self.order[:-2] != page)
        sources = np.zeros((len(codes), count), bool)
        sources[page[back], before[back]] = True
        total: Rows = sources.sum(axis=1)
        return total

    def _clusters(self, bias: np.ndarray, fixed: Mapping[str, str | None]) -> list[list[str]]:
        found = clusters(
            self.keys, self.odds + self.maturity * (bias - RESERVE), self.granularity, fixed
        )
        return [[self.keys[row] for row in rows] for rows in found]


def _codes(keys: Sequence[str], tasks: Mapping[str, str]) -> tuple[list[str | None], Rows]:
    """The tasks, and each page's number among them; 0 for a page that has none."""
    codes: dict[str | None, int] = {None: 0}
    numbers = np.array([codes.setdefault(tasks.get(key), len(codes)) for key in keys])
    return list(codes), numbers

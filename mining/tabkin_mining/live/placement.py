"""Reclusters the pages in focus, with a bias towards leaving them where they are."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tabkin_mining.features import Evidence, pairs_of
from tabkin_mining.linkage import clusters, threshold
from tabkin_mining.model import Model
from tabkin_mining.network import probability
from tabkin_mining.odds import pair_odds
from tabkin_mining.records import Matrix
from tabkin_mining.working_set import WorkingSet

# Log-odds for pages that share a task, and against pages of two different tasks.
HOLD = 1.0
APART = 0.3
# How much likelier a page is under its own task than its odds alone would say.
OWN = 3.0


@dataclass(frozen=True)
class Placement:
    keys: Sequence[str]
    odds: Matrix
    granularity: float

    @classmethod
    def of(cls, ws: WorkingSet, model: Model, granularity: float) -> "Placement":
        odds = np.zeros(0, np.float32)
        if len(ws) > 1:
            odds = pair_odds(Evidence(ws, model.signals), model)
        return cls(list(ws.index), odds, granularity)

    def clusters(
        self, settled: Mapping[str, str], fixed: Mapping[str, str | None]
    ) -> list[list[str]]:
        """`settled` pages lean towards their tasks; `fixed` ones cannot leave."""
        _, codes = _codes(self.keys, settled)
        grouped = (np.bincount(codes)[codes] > 1) & (codes > 0)
        pairs = pairs_of(len(self.keys))
        both = grouped[pairs.left] & grouped[pairs.right]
        bias = both * np.where(codes[pairs.left] == codes[pairs.right], HOLD, -APART)
        found = clusters(self.keys, self.odds + bias, self.granularity, fixed)
        return [[self.keys[row] for row in rows] for rows in found]

    def likelihoods(
        self, members: Mapping[str, str], wanted: Collection[str]
    ) -> dict[str, dict[str | None, float]]:
        """For each wanted page, how well it fits its own task, its best rival, and a new one."""
        tasks, codes = _codes(self.keys, members)
        belongs = np.eye(len(tasks), dtype=np.float32)[codes]
        chance = pairs_of(len(self.keys)).square(probability(self.odds))
        fit = chance @ belongs / np.maximum(belongs.sum(axis=0) - belongs, 1)
        fit[:, 0] = 0
        rows, bar = np.arange(len(codes)), threshold(self.granularity)
        alone = belongs.sum(axis=0)[codes] == 1
        own = np.where(alone, bar, OWN * np.maximum(fit[rows, codes], bar)) ** 2
        fit[rows, codes] = 0
        rivals = fit.argmax(axis=1)
        return {
            key: {None: 0.01, tasks[rivals[row]]: float(fit[row, rivals[row]] ** 2) + 1e-3}
            | {tasks[codes[row]]: float(own[row])}
            for row, key in enumerate(self.keys)
            if key in wanted
        }


def _codes(keys: Sequence[str], members: Mapping[str, str]) -> tuple[list[str | None], np.ndarray]:
    """The tasks, and each page's number among them; 0 for a page that has none."""
    codes: dict[str | None, int] = {None: 0}
    numbers = np.array([codes.setdefault(members.get(key), len(codes)) for key in keys])
    return list(codes), numbers

"""Average-linkage clustering of pair odds, under the person's own decisions."""

from collections.abc import Hashable, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from tabkin_mining.features import pairs_of
from tabkin_mining.network import log_odds, probability
from tabkin_mining.records import Matrix

Decided: TypeAlias = Mapping[str, Hashable | None]

# Two clusters join while the mean chance that their pages share a task is above this.
JOIN = 0.31
# Log-odds that the ends of the "fewer or more groups" setting add or take away.
GRANULARITY = 1.5
NEVER = 1e9


def threshold(granularity: float) -> float:
    return float(probability(np.array(log_odds(JOIN) + GRANULARITY * granularity)))


def clusters(
    keys: Sequence[str], odds: Matrix, granularity: float, decided: Decided
) -> list[list[int]]:
    """The rows of each cluster, single pages included."""
    if len(keys) < 2:
        return [[row] for row in range(len(keys))]
    distance = 1.001 - probability(odds).astype(np.float64)
    if any(key in decided for key in keys):
        _constrain(distance, keys, decided)
    labels = fcluster(linkage(distance, "average"), 1.001 - threshold(granularity), "distance")
    found: dict[int, list[int]] = {}
    for row, label in enumerate(labels.tolist()):
        found.setdefault(label, []).append(row)
    return list(found.values())


def _constrain(distance: np.ndarray, keys: Sequence[str], decided: Decided) -> None:
    free, alone = -1, 0
    codes: dict[Hashable, int] = {None: alone}
    labels = np.array(
        [codes.setdefault(decided[key], len(codes)) if key in decided else free for key in keys]
    )
    pairs = pairs_of(len(keys))
    left, right = labels[pairs.left], labels[pairs.right]
    both = (left != free) & (right != free)
    distance[both] = np.where(left == right, 0, NEVER)[both]
    distance[(left == alone) | (right == alone)] = NEVER

"""Seeliger, Schmidt, Schweizer and Mühlhäuser, "What Belongs Together Comes Together" (IUI 2016).

Each signal becomes a distance and is divided by its mean. A weighted sum of these is clustered
agglomeratively, and a particle swarm finds the weights that best match a person's own groups.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tabkin_mining import swarm
from tabkin_mining.baselines import cut, groups_of, tree_of
from tabkin_mining.records import Matrix
from tabkin_mining.scores import Truth
from tabkin_mining.signals import signal
from tabkin_mining.signals.a3 import a3
from tabkin_mining.working_set import WorkingSet

ACTIVITY = ("a1", "a2", "a3")
CONTENT = ("tfidf", "title", "path")
HYBRID = ("tfidf", "path", *ACTIVITY)
TRAINING_THRESHOLD = 0.7
THRESHOLDS = tuple(step / 100 for step in range(101))
DEFAULT_THRESHOLD = 1.0


@dataclass(frozen=True)
class Distances:
    """A square matrix for each signal, between the pages in `keys`."""

    keys: Sequence[str]
    layers: Matrix

    def groups(self, weights: swarm.Vector, threshold: float) -> list[list[str]]:
        return self.sweep(weights, [threshold])[0]

    def sweep(self, weights: swarm.Vector, thresholds: Sequence[float]) -> list[list[list[str]]]:
        """The groups at each threshold."""
        tree = tree_of(np.tensordot(summing_to_one(weights), self.layers, 1))
        return [groups_of(zip(self.keys, cut(tree, at), strict=True)) for at in thresholds]


def distances(ws: WorkingSet, signals: Sequence[str]) -> Distances:
    layers = [normalised(signal(name)(ws, ws.rows)) for name in signals]
    return Distances([page.key for page in ws.pages], np.array(layers))


def normalised(relatedness: Matrix) -> Matrix:
    """Distances with a mean of 1. What is unknown is average, and so says nothing either way."""
    distance = 1 - relatedness.clip(0, 1)
    np.fill_diagonal(distance, np.nan)
    known = distance[~np.isnan(distance)]
    if not known.any():
        return np.ones(distance.shape, np.float32)
    scaled: Matrix = np.nan_to_num(distance / known.mean(), nan=1.0)
    return scaled


def summing_to_one(weights: swarm.Vector) -> swarm.Vector:
    total = weights.sum()
    return weights / total if total else np.full(len(weights), 1 / len(weights))


def fit(
    examples: Sequence[tuple[Distances, Truth]], seed: int, threshold: float = TRAINING_THRESHOLD
) -> swarm.Vector:
    """The weights with the best mean ARI at a fixed threshold."""

    def score(weights: swarm.Vector) -> float:
        return float(np.mean([t.ari(d.groups(weights, threshold)) for d, t in examples]))

    equal = np.full(len(examples[0][0].layers), 0.5)
    return summing_to_one(swarm.maximise(score, equal, (0.0, 1.0), seed))


def group(ws: WorkingSet, granularity: float = 0.0) -> list[list[str]]:
    """With equal weights, which is close to what the paper's swarm found (its figure 5).

    The threshold is the person's setting: `granularity` runs from -1 (fewer groups) to 1 (more).
    """
    threshold = DEFAULT_THRESHOLD - (0.3 if granularity > 0 else 0.05) * granularity
    return distances(ws, HYBRID).groups(np.ones(len(HYBRID)), threshold)


def untrained(ws: WorkingSet) -> list[list[str]]:
    """The baseline: four signals with equal weights, where A3 also counts pages seen once."""
    some = distances(ws, ("tfidf", "path", "a2"))
    layers = np.array([*some.layers, normalised(a3(ws, ws.rows, least_visits=1))])
    return Distances(some.keys, layers).groups(np.ones(len(layers)), 1.0)

"""What the last network is told of each two fragments: sets of pages that surely share a task."""

from collections.abc import Iterator

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from tabkin_mining.features import Evidence, pairs_of
from tabkin_mining.hubs import hubs
from tabkin_mining.network import Feature, Features, probability
from tabkin_mining.profiles import PREFIX
from tabkin_mining.records import Matrix
from tabkin_mining.signals.switches import switch_graph


class Fragments:
    def __init__(self, evidence: Evidence, odds: Matrix, sure: float) -> None:
        self._evidence = evidence
        chance = probability(odds)
        tree = linkage(1.001 - chance.astype(np.float64), "average")
        self.labels = fcluster(tree, 1.001 - sure, "distance") - 1
        self._chance = evidence.pairs.square(chance)
        self._sizes = np.bincount(self.labels).astype(np.float32)
        self.pairs = pairs_of(len(self._sizes))
        self._belongs = np.eye(len(self._sizes), dtype=np.float32)[self.labels]
        self._order = np.argsort(self.labels, kind="stable")
        self._starts = (np.cumsum(self._sizes) - self._sizes).astype(np.intp)

    def features(self) -> Features:
        return self._evidence.trace | dict(self._features())

    def _features(self) -> Iterator[Feature]:
        evidence, pairs, signals = self._evidence, self.pairs, self._evidence.signals
        ws = evidence.ws
        yield "context.encoded", float(np.mean(evidence.features["context.encoded"]))
        yield "context.timed", float(np.mean(evidence.features["context.timed"]))
        yield "context.foreign", float(np.mean(evidence.features["context.foreign"]))
        folded = np.array([page.key.startswith(PREFIX) for page in ws.pages], np.float32)
        yield from pairs.extremes("context.profile", folded @ self._belongs / self._sizes)
        yield "context.fragments", float(np.log(min(len(self._sizes), 60)))
        yield from pairs.extremes("context.pages", np.log(self._sizes))
        yield from pairs.extremes("context.hub", ws.derived(hubs) @ self._belongs / self._sizes)
        mean = np.clip(self._mean(self._chance), 0.003, 0.997)
        yield "second", pairs.of(np.log(mean / (1 - mean)))
        yield "second.best", pairs.of(self._best(self._chance))
        yield from self._standing("second", mean)
        for name in ("tfidf", "spelling", "contrast", "meaning", "kind", "site"):
            if name in signals:
                mean = self._mean(signals[name])
                length = np.sqrt(np.abs(mean.diagonal()) + 0.02)
                cosine = np.clip(mean / length / length[:, None], -1, 1).astype(np.float32)
                yield name, pairs.of(cosine)
                if name in ("tfidf", "contrast"):
                    yield f"{name}.best", pairs.of(self._best(signals[name]))
                    yield from self._standing(name, cosine)
                    # Without each page's likeness to itself, and with a middling one in its place.
                    own = (mean.diagonal() - 0.8 / self._sizes).astype(np.float32)
                    yield from pairs.extremes(f"context.{name}_cohesion", own)
        for name in ("gap", "together"):
            if name in signals:
                yield name, pairs.of(self._mean(signals[name]))
                yield f"{name}.best", pairs.of(self._best(signals[name]))
        if "switches" in signals:
            graph = self._belongs.T @ ws.derived(switch_graph) @ self._belongs
            traffic = graph.sum(axis=1) + 1
            yield "switches", np.log1p(pairs.of(graph))
            yield "switches.share", pairs.of(graph / np.minimum(traffic, traffic[:, None]))
            yield from pairs.extremes("context.inward", graph.diagonal() / traffic)

    def spread(self, between: Matrix, within: Matrix) -> Matrix:
        """Odds for each two pages: `between` for their fragments, unless they are in one."""
        pairs = self._evidence.pairs
        left, right = self.labels[pairs.left], self.labels[pairs.right]
        return np.where(left == right, within, self.pairs.square(between)[left, right])

    def _mean(self, square: Matrix) -> Matrix:
        shares = self._belongs / self._sizes
        mean: Matrix = shares.T @ square @ shares
        return mean

    def _best(self, square: Matrix) -> Matrix:
        rows = np.maximum.reduceat(square[self._order], self._starts)
        best: Matrix = np.maximum.reduceat(rows.T[self._order], self._starts)
        return best

    def _standing(self, name: str, square: Matrix) -> Iterator[Feature]:
        """How a pair compares with the best that either fragment could do."""
        best = (square - 9 * np.eye(len(square), dtype=np.float32)).max(axis=1)
        yield from self.pairs.extremes(f"context.{name}_rival", best)

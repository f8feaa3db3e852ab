"""What the second network is told: how the likely companions of two pages relate."""

from collections.abc import Iterator

import numpy as np

from tabkin_mining.features import Evidence, Feature
from tabkin_mining.hubs import hubs
from tabkin_mining.network import probability
from tabkin_mining.records import Matrix
from tabkin_mining.stream import Stream
from tabkin_mining.vectors import unit

POOLED = ("tfidf", "spelling", "contrast", "kind", "site", "switches", "together")


def neighbour_features(evidence: Evidence, odds: Matrix) -> Iterator[Feature]:
    pairs, ws = evidence.pairs, evidence.ws
    chance = pairs.square(probability(odds), diagonal=1)
    yield "first", np.clip(odds, -6, 6)
    # A hub is nobody's companion, so it cannot glue two tasks together.
    close = chance**3 * ~ws.derived(hubs)
    np.fill_diagonal(close, 1)
    mass = close.sum(axis=1)
    shares = close / mass[:, None]
    yield from pairs.extremes("context.companions", np.log(mass))
    yield from pairs.extremes("context.best", (chance - np.eye(len(ws), dtype=np.float32)).max(1))
    direction = unit(close)
    yield "first.shared", pairs.of(direction @ direction.T)
    yield "first.pooled", pairs.of(shares @ chance @ shares.T)
    for name in POOLED:
        if name in evidence.signals:
            pooled = shares @ evidence.signals[name] @ shares.T
            length = np.sqrt(np.abs(pooled.diagonal()) + 0.02)
            yield f"{name}.pooled", np.clip(pairs.of(pooled / length / length[:, None]), -1, 1)
    if "steps" in evidence.signals:
        yield "steps.unbroken", pairs.of(_unbroken(ws.derived(Stream), chance))


def _unbroken(stream: Stream, chance: Matrix) -> Matrix:
    """The chance that no change of task lies between two pages' closest visits."""
    lengths = np.zeros(len(stream.rows))
    lengths[1:] = np.log(chance[stream.rows[:-1], stream.rows[1:]] + 1e-3) ** 2
    unbroken: Matrix = np.nan_to_num(np.exp(-np.sqrt(stream.apart(lengths))))
    return unbroken

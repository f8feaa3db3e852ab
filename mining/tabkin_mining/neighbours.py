"""What the second network is told: how the likely companions of two pages relate."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from tabkin_mining.features import Evidence
from tabkin_mining.hubs import hubs
from tabkin_mining.network import Feature, Features, probability
from tabkin_mining.records import Matrix
from tabkin_mining.stream import Stream
from tabkin_mining.vectors import unit

POOLED = ("tfidf", "spelling", "contrast", "kind", "site", "switches", "together")


def neighbour_features(evidence: Evidence, first: Matrix, staying: Matrix) -> Features:
    """From the first network's odds for each pair, and the boundary network's for each step."""
    return evidence.features | dict(_features(evidence, first, staying))


def _features(evidence: Evidence, odds: Matrix, staying: Matrix) -> Iterator[Feature]:
    pairs, ws = evidence.pairs, evidence.ws
    chance = pairs.square(probability(odds), diagonal=1)
    yield "first", np.clip(odds, -6, 6)
    stream = ws.derived(Stream)
    hazards = np.append(0, np.logaddexp(0, -staying))[: len(stream.rows)]
    unbroken = np.nan_to_num(np.exp(-stream.apart(hazards)))
    yield "stretch", pairs.of(unbroken)
    yield "stretch.sharp", pairs.of(np.nan_to_num(np.exp(-np.sqrt(stream.apart(hazards**2)))))
    stretch = _same_stretch(stream, hazards)
    yield "stretch.share", pairs.of(stretch)
    # A hub is nobody's companion, so it cannot glue two tasks together.
    close = np.maximum(chance**3, stretch**1.5 * stream.timed) * ~ws.derived(hubs)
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


def _same_stretch(stream: Stream, hazards: Matrix) -> Matrix:
    """The chance that no change of task lies between a visit to one page and a visit to another."""
    position = np.cumsum(hazards**1.5).astype(np.float32)
    unbroken = np.exp(-np.minimum(np.abs(position[:, None] - position), 20))
    count = len(stream.rows)
    weights = 1 / stream.counts[stream.rows].astype(np.float32)
    visits = sparse.csc_array((weights, stream.rows, np.arange(count + 1)), (stream.size, count))
    shares: Matrix = visits @ (visits @ unbroken).T
    return shares

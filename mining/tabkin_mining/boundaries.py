"""What the boundary network is told of each step from one visit to the next."""

from collections.abc import Iterator

import numpy as np

from tabkin_mining.features import Evidence
from tabkin_mining.hubs import hubs
from tabkin_mining.network import Feature, Features, probability
from tabkin_mining.records import Matrix
from tabkin_mining.signals.gap import nearness
from tabkin_mining.signals.query import searches
from tabkin_mining.stream import Stream

REACH = 6
# How fast a visit's say falls with its distance from the step.
FADES = {"near": 0.5, "far": 0.9}


def step_features(evidence: Evidence, first: Matrix) -> Features:
    """A value for each visit but the earliest. `first` are the first network's odds."""
    chance = evidence.pairs.square(probability(first), diagonal=1)
    return evidence.trace | dict(_steps(evidence, chance))


def _steps(evidence: Evidence, chance: Matrix) -> Iterator[Feature]:
    ws, stream = evidence.ws, evidence.ws.derived(Stream)
    rows = stream.rows
    left, right = rows[:-1], rows[1:]
    yield "first", chance[left, right]
    yield "first.same", (left == right).astype(np.float32)
    if "gap" in evidence.signals:
        yield "gap", np.nan_to_num(nearness(stream.gaps[1:].astype(np.float32)))
    for name in ("tfidf", "spelling", "contrast", "site", "query"):
        if name in evidence.signals:
            yield name, evidence.signals[name][left, right]
    yield from _across("first", chance, rows)
    yield from _across("content", evidence.content, rows)
    new = np.zeros(len(rows), np.float32)
    new[np.unique(rows, return_index=True)[1]] = 1
    marks = {"search": ws.derived(searches)[rows], "hub": ws.derived(hubs)[rows], "new": new}
    for name, values in marks.items():
        yield f"context.{name}_before", values[:-1].astype(np.float32)
        yield f"context.{name}_after", values[1:].astype(np.float32)
    yield "context.ahead", np.reciprocal(np.arange(len(left), 0, -1, dtype=np.float32))


def _across(name: str, square: Matrix, rows: np.ndarray) -> Iterator[Feature]:
    """How alike the visits on the two sides of each step are, and those within each side."""
    places = np.arange(1, len(rows))[:, None] + np.arange(-REACH, REACH)
    window = rows.take(places, mode="clip")
    alike = square[window[:, :, None], window[:, None, :]]
    inside = (places >= 0) & (places < len(rows))
    distance = np.abs(np.arange(-REACH, REACH) + 0.5)
    for reach, fade in FADES.items():
        say = (inside * fade**distance).astype(np.float32)
        sides = np.zeros((len(say), 2, 2 * REACH), np.float32)
        sides[:, 0, :REACH], sides[:, 1, REACH:] = say[:, :REACH], say[:, REACH:]
        sides /= sides.sum(axis=2, keepdims=True)
        means = sides @ alike @ sides.transpose(0, 2, 1)
        yield f"{name}.{reach}", means[:, 0, 1]
        yield f"context.{name}_{reach}_before", means[:, 0, 0]
        yield f"context.{name}_{reach}_after", means[:, 1, 1]

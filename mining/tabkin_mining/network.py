"""A small neural network: one hidden layer from features to log-odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from tabkin_mining.records import Matrix

# A feature has a value for each example, or one for all of them.
Feature: TypeAlias = "tuple[str, Matrix | float]"
Features: TypeAlias = "dict[str, Matrix | float]"
CHUNK = 4096


@dataclass(frozen=True, eq=False)
class Network:
    """`hidden` has a row for each unit and a column for each of `features`."""

    features: tuple[str, ...]
    hidden: Matrix
    bias: Matrix
    output: Matrix
    offset: float

    def __call__(self, features: Features) -> Matrix:
        """Log-odds for each example."""
        count = max(len(values) for values in features.values() if isinstance(values, np.ndarray))
        odds = np.empty(count, np.float32)
        # In chunks, which stay in the processor's cache.
        for start in range(0, count, CHUNK):
            chunk = slice(start, start + CHUNK)
            units = self.hidden @ table(features, self.features, chunk)
            odds[chunk] = self.output @ np.maximum(units, -self.bias[:, None], out=units)
        return odds + np.float32(self.offset + self.output @ self.bias)


def table(features: Features, names: Sequence[str], examples: "slice | np.ndarray") -> Matrix:
    """A row for each of `names`, and a column for each of the chosen examples."""
    chosen = [features[name] for name in names]
    lines = [each[examples] if isinstance(each, np.ndarray) else each for each in chosen]
    count = next(len(line) for line in lines if isinstance(line, np.ndarray))
    rows = np.empty((len(names), count), np.float32)
    for at, line in enumerate(lines):
        rows[at] = line
    return rows


def probability(odds: Matrix) -> Matrix:
    return (0.5 + 0.5 * np.tanh(odds / 2)).astype(np.float32, copy=False)


def log_odds(chance: float) -> float:
    return float(np.log(chance / (1 - chance)))

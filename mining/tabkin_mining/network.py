"""A small neural network: one hidden layer from features to log-odds."""

from dataclasses import dataclass

import numpy as np

from tabkin_mining.records import Matrix

CHUNK = 2048


@dataclass(frozen=True, eq=False)
class Network:
    """`hidden` has a row for each unit and a column for each of `features`."""

    features: tuple[str, ...]
    hidden: Matrix
    bias: Matrix
    output: Matrix
    offset: float

    def __call__(self, table: Matrix) -> Matrix:
        """Log-odds for each column of `table`, which has a row for each feature."""
        odds = np.empty(table.shape[1], np.float32)
        # In chunks, which stay in the processor's cache.
        for start in range(0, len(odds), CHUNK):
            units = self.hidden @ table[:, start : start + CHUNK]
            np.maximum(units, -self.bias[:, None], out=units)
            odds[start : start + CHUNK] = self.output @ units
        return odds + np.float32(self.offset + self.output @ self.bias)


def probability(odds: Matrix) -> Matrix:
    chance: Matrix = 0.5 + 0.5 * np.tanh(odds / 2)
    return chance


def log_odds(chance: float) -> float:
    return float(np.log(chance / (1 - chance)))

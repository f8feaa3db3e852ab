"""Fits a network by gradient descent, keeping it monotone in the evidence."""

from collections.abc import Sequence

import numpy as np

from tabkin_mining.network import Network, probability
from tabkin_mining.records import Matrix

UNITS = 32
MEMBERS = 4
STEPS = 2500
BATCH = 256
RATE = 0.02
DECAY = 7e-4


def fit(
    names: Sequence[str], examples: Matrix, same: Matrix, random: np.random.Generator
) -> Network:
    """`examples` has a row for each pair. The mean of several networks is itself a network."""
    centre, scale = examples.mean(axis=0), examples.std(axis=0) + 1e-2
    standard = (examples - centre) / scale
    evidence = np.array([not name.startswith("context.") for name in names])
    members = [_descend(standard, same, evidence, random) for _ in range(MEMBERS)]
    hidden, bias, output, offsets = (np.concatenate(part) for part in zip(*members, strict=True))
    hidden /= scale
    return Network(
        tuple(names), hidden, bias - hidden @ centre, output / MEMBERS, float(offsets.mean())
    )


def _descend(
    examples: Matrix, same: Matrix, evidence: np.ndarray, random: np.random.Generator
) -> list[Matrix]:
    """Adam on the log loss. A unit's evidence weights keep the sign of its output weight."""
    sign = np.resize(np.array([1, -1], np.float32), UNITS)
    signs = sign[:, None] * evidence
    start = random.normal(0, 0.15, signs.shape)
    values = [np.array(each, np.float32) for each in (start, np.zeros(UNITS), 0.2 * sign, [0])]
    means, squares = ([np.zeros_like(value) for value in values] for _ in range(2))
    for step, batch in enumerate(random.integers(len(same), size=(STEPS, BATCH)), 1):
        rate = RATE * (1 - step / STEPS) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        slopes = _gradients(values, examples[batch], same[batch])
        for value, mean, square, slope in zip(values, means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            value -= rate * mean / (np.sqrt(square) + 1e-7)
        values[0][values[0] * signs < 0] = 0
        values[2][values[2] * sign < 0] = 0
    for value in values:
        value[np.abs(value) < 1e-5] = 0  # Denormal numbers would slow every later product.
    return values


def _gradients(values: Sequence[Matrix], examples: Matrix, same: Matrix) -> list[Matrix]:
    hidden, bias, output, offset = values
    units = np.maximum(examples @ hidden.T + bias, 0)
    error = (probability(units @ output + offset) - same) / len(same)
    back = error[:, None] * output * (units > 0)
    return [
        back.T @ examples + DECAY * hidden,
        back.sum(axis=0),
        error @ units + DECAY * output,
        error.sum(keepdims=True),
    ]

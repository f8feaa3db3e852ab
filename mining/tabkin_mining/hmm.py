"""Decoding under the sticky macro model of Slaney et al. (section 3.2)."""

import math

import numpy as np
from numpy.typing import NDArray


def viterbi(evidence: NDArray[np.float64], stay: float) -> tuple[NDArray[np.intp], float]:
    """The likeliest state at each step, and that path's log-likelihood.

    `evidence` holds log-likelihoods, a line for each step and a column for each state. A state
    lasts with probability `stay`, at least 1 / states; all others are equally likely to follow.
    """
    steps, states = evidence.shape
    if states == 1:
        return np.zeros(steps, np.intp), float(evidence.sum())
    keep, switch = math.log(stay), math.log((1 - stay) / (states - 1))
    best = np.empty_like(evidence)
    best[0] = evidence[0] - math.log(states)
    for step in range(1, steps):
        before = best[step - 1]
        # Every switch costs the same, so only the leading state is worth leaving.
        best[step] = np.maximum(before + keep, before.max() + switch) + evidence[step]
    leaders = best.argmax(axis=1)
    path = leaders.copy()
    for step in range(steps - 2, -1, -1):
        if best[step, path[step + 1]] + keep >= best[step, leaders[step]] + switch:
            path[step] = path[step + 1]
    return path, float(best[-1].max())

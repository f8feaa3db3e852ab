"""Particle swarm optimisation. This is the only module that imports pyswarms."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import resources

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]

# The constriction coefficients of Clerc and Kennedy; the paper gives none.
OPTIONS = {"w": 0.73, "c1": 1.5, "c2": 1.5}


def maximise(
    score: Callable[[Vector], float],
    starts: Vector,
    bounds: tuple[float, float],
    seed: int = 0,
    particles: int = 5,
    rounds: int = 50,
) -> Vector:
    """The best position found. A particle begins at each of `starts`, the rest at random.

    The defaults are those of Seeliger et al.
    """
    with _contained(seed):
        from pyswarms.single import GlobalBestPSO

        starts = np.atleast_2d(starts)
        count, dimensions = starts.shape
        positions = np.random.uniform(*bounds, (particles, dimensions))
        positions[:count] = starts
        limits = tuple(np.full(dimensions, bound) for bound in bounds)
        swarm = GlobalBestPSO(
            particles, dimensions, OPTIONS, limits, bh_strategy="nearest", init_pos=positions
        )
        _, best = swarm.optimize(lambda at: -np.array([*map(score, at)]), rounds, verbose=False)
    return np.array(best)


@contextmanager
def _contained(seed: int) -> Iterator[None]:
    """Keeps pyswarms from writing `report.log`, taking over logging and reseeding numpy."""
    state, setting = np.random.get_state(), os.environ.get("LOG_CFG")
    os.environ["LOG_CFG"] = str(resources.files(__package__) / "swarm_logging.yaml")
    np.random.seed(seed)
    try:
        yield
    finally:
        np.random.set_state(state)
        del os.environ["LOG_CFG"]
        if setting is not None:
            os.environ["LOG_CFG"] = setting

"""Slaney, Subrahmonia and Maglio, "Modeling Multitasking Users".

Each visit is a unit-length LSI vector. A task is a Gaussian mixture over these (the micro model),
and a sticky Markov chain moves between tasks (the macro model). Viterbi EM fits both at once.
"""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.mixture import GaussianMixture
from sklearn.preprocessing import normalize

from tabkin_mining.baselines import groups_of
from tabkin_mining.hmm import viterbi
from tabkin_mining.signals.lsa import latent_vectors
from tabkin_mining.working_set import WorkingSet

STAY = 0.96  # The paper's stretches last about 25 pages.
COMPONENTS = 2
ITERATIONS = 10
RESTARTS = 3
# A page visited twice is the same point twice, on which a component would collapse.
LEAST_VARIANCE = 0.01

Points = NDArray[np.float64]
Path = NDArray[np.intp]


@dataclass(frozen=True)
class Step:
    """One round of EM. `repaired` says that an empty state was refilled before it."""

    path: Path
    likelihood: float
    repaired: bool


def group(ws: WorkingSet, tasks: int, seed: int = 0) -> list[list[str]]:
    """Each page goes to the state that most of its visits were in."""
    tasks = min(tasks, len(ws.visits) // COMPONENTS)
    if tasks < 1:
        return []
    path = segment(features(ws, tasks), tasks, STAY, seed)
    votes: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for visit, state in zip(ws.visits, path, strict=True):
        votes[visit.page][state] += 1
    return groups_of((key, states.most_common(1)[0][0]) for key, states in votes.items())


def features(ws: WorkingSet, tasks: int) -> Points:
    """A point for each visit, with a dimension for each task as in the paper's experiment.

    Terms are not weighted by rarity, which would favour a few near-copies over a whole topic.
    """
    # The constant term keeps the matrix from being empty.
    histograms = DictVectorizer().fit_transform([{"": 0.0, **page.terms} for page in ws.pages])
    rows = [ws.index[visit.page] for visit in ws.visits]
    return latent_vectors(normalize(histograms), tasks)[rows].astype(np.float64)


def segment(points: Points, states: int, stay: float, seed: int, restarts: int = RESTARTS) -> Path:
    """The state of each point, from the likeliest of several runs."""
    random = np.random.default_rng(seed)
    ends = [[*train(points, states, stay, random)][-1] for _ in range(restarts)]
    return max(ends, key=lambda step: step.likelihood).path


def train(points: Points, states: int, stay: float, random: np.random.Generator) -> Iterator[Step]:
    """Section 3.2, until the segmentation is stable."""
    path = random_segments(len(points), states, random)
    mixtures: dict[int, GaussianMixture] = {}
    for _ in range(ITERATIONS):
        whole = repaired(path, states, random)
        for state in range(states):
            mixtures[state] = _refitted(mixtures.get(state), points[whole == state], random)
        evidence = np.column_stack([mixture.score_samples(points) for mixture in mixtures.values()])
        decoded, likelihood = viterbi(evidence, stay)
        yield Step(decoded, likelihood, not np.array_equal(whole, path))
        if np.array_equal(decoded, whole):
            return
        path = decoded


def random_segments(length: int, states: int, random: np.random.Generator) -> Path:
    """Section 3.3. The cuts are drawn so that no segment is too short, not redrawn until so."""
    spare = length - states * COMPONENTS
    cuts = np.sort(random.integers(0, spare + 1, states - 1))
    return np.repeat(np.arange(states), np.diff([0, *cuts, spare]) + COMPONENTS)


def repaired(path: Path, states: int, random: np.random.Generator) -> Path:
    """Section 3.4: an empty state takes the largest state's points, up to a random moment."""
    path = path.copy()
    for state in np.setdiff1d(np.arange(states), path):
        largest = np.flatnonzero(path == np.bincount(path).argmax())
        path[largest[: random.integers(1, len(largest))]] = state
    return path


def _refitted(
    earlier: GaussianMixture | None, points: Points, random: np.random.Generator
) -> GaussianMixture:
    """The M-step. A mixture fitted anew can be worse than the last, which is then kept."""
    points = np.resize(points, (max(len(points), COMPONENTS), points.shape[1]))
    mixture = GaussianMixture(
        COMPONENTS,
        covariance_type="diag",
        reg_covar=LEAST_VARIANCE,
        init_params="k-means++",
        random_state=int(random.integers(1 << 31)),
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        mixture.fit(points)
    return earlier if earlier and earlier.score(points) > mixture.score(points) else mixture

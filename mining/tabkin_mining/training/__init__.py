"""Learns a model from labelled traces."""

from collections.abc import Collection, Sequence
from random import Random

import numpy as np

from tabkin_mining.features import Evidence, table
from tabkin_mining.model import LEARNED, Model
from tabkin_mining.neighbours import neighbour_features
from tabkin_mining.network import Network
from tabkin_mining.records import Encoder, Matrix
from tabkin_mining.training.descent import fit
from tabkin_mining.training.kinds import kind_vectors
from tabkin_mining.training.simulation import simulated
from tabkin_mining.training.variation import Labelled, page_labels, variants
from tabkin_mining.working_set import WorkingSet

PAIRS_PER_TRACE = 250
VARIANTS = 7


def train(
    traces: Sequence[Labelled],
    seed: int = 0,
    without: Collection[str] = (),
    encoder: Encoder | None = None,
) -> Model:
    """Fits to `traces`, to variations of them and to simulated ones, leaving out some signals."""
    random = np.random.default_rng(seed)
    signals = tuple(name for name in LEARNED if name not in without)
    kinds, chance = kind_vectors(encoder), Random(seed)
    varied = [each for trace in traces if trace[1] for each in variants(trace, VARIANTS, chance)]
    varied += [each for trace in simulated(encoder) for each in variants(trace, 1, chance)]
    lessons = [
        (Evidence(WorkingSet(pages, visits, (), kinds), signals), page_labels(pages, visits, tasks))
        for pages, visits, tasks in varied
        if len(pages) > 1
    ]
    first = _fit(lessons, None, random)
    return Model(first, _fit(lessons, first, random), kinds, signals)


def _fit(
    lessons: Sequence[tuple[Evidence, np.ndarray]],
    first: Network | None,
    random: np.random.Generator,
) -> Network:
    names: list[str] = []
    examples: list[Matrix] = []
    answers: list[Matrix] = []
    for evidence, labels in lessons:
        features, count = evidence.features, len(evidence.pairs.left)
        if first:
            odds = first(table(features, first.features, count))
            features = features | dict(neighbour_features(evidence, odds))
        names = list(features)
        left, right = labels[evidence.pairs.left], labels[evidence.pairs.right]
        scored = np.flatnonzero((left >= 0) & (right >= 0))
        if len(scored):
            chosen = random.choice(scored, min(PAIRS_PER_TRACE, 15 * len(scored)))
            examples.append(table(features, names, count)[:, chosen].T)
            answers.append((left == right)[chosen].astype(np.float32))
    return fit(names, np.concatenate(examples), np.concatenate(answers), random)

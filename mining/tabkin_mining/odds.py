"""The log-odds that each two pages share a task."""

import math

import numpy as np

from tabkin_mining.boundaries import step_features
from tabkin_mining.features import Evidence
from tabkin_mining.fragments import Fragments
from tabkin_mining.model import FAMILIES, REASONED, Model
from tabkin_mining.neighbours import neighbour_features
from tabkin_mining.records import Matrix
from tabkin_mining.signals import signal

# The mean chance at which pages are taken as one fragment.
SURE = 0.55
# The say of the last network against the one before it.
MIX = 0.85
# Log-odds against joining, shared out over the pages: a few show little of what is usual.
DOUBT = 2.0


def pair_odds(evidence: Evidence, model: Model) -> Matrix:
    """In the order of `evidence.pairs`."""
    return learned_odds(evidence, model) + added_odds(evidence, model)


def learned_odds(evidence: Evidence, model: Model) -> Matrix:
    """From the four networks, each of which builds on those before."""
    first = model.first(evidence.features)
    staying = model.boundary(step_features(evidence, first))
    second = model.second(neighbour_features(evidence, first, staying))
    fragments = Fragments(evidence, second, SURE)
    merged = fragments.spread(model.merge(fragments.features()), second)
    return MIX * merged + (1 - MIX) * second


def added_odds(evidence: Evidence, model: Model) -> Matrix:
    """From the signals whose weight is reasoned, and from the person's own weights."""
    ws, pairs = evidence.ws, evidence.pairs
    *weights, joining = model.weights
    added = np.full(len(pairs.left), math.log2(joining) - DOUBT / len(ws), np.float32)
    for names, weight in zip(FAMILIES.values(), weights, strict=True):
        learned = [evidence.signals[name] for name in names if name in evidence.signals]
        if learned and weight != 1:
            values = pairs.of(np.sum(learned, axis=0))
            standard = (values - values.mean()) / (values.std() + 0.02)
            added += math.log2(weight) * np.clip(standard, -3, 3)
        for name in names:
            if name in REASONED:
                added += weight * REASONED[name] * pairs.of(signal(name)(ws, ws.rows))
    return added

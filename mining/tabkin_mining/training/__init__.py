"""Learns a model from labelled traces."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

import numpy as np

from tabkin_mining.model import LEARNED, Model
from tabkin_mining.network import Features, Network, table
from tabkin_mining.records import Encoder, Matrix
from tabkin_mining.training.descent import fit
from tabkin_mining.training.kinds import kind_vectors
from tabkin_mining.training.lesson import Lesson
from tabkin_mining.training.simulation import simulated
from tabkin_mining.training.variation import Labelled, few_tabs, spliced, variants

# Variations of each given trace, and small windows drawn from it.
VARIANTS = 28
WINDOWS = 5
# Examples drawn from a trace whatever its length, unless that would repeat each too often.
EXAMPLES = 200
REPEATS = 20


def train(
    traces: Sequence[Labelled],
    seed: int = 0,
    without: Collection[str] = (),
    encoder: Encoder | None = None,
) -> Model:
    """Fits to `traces`, to variations of them and to simulated ones, leaving out some signals."""
    random, drawing = Random(seed), np.random.default_rng(seed)
    signals, kinds = tuple(name for name in LEARNED if name not in without), kind_vectors(encoder)
    traces = [trace for trace in traces if trace[1]]
    varied = [each for trace in traces for each in variants(trace, VARIANTS, random)]
    varied += [each for trace in traces for each in few_tabs(trace, WINDOWS, random)]
    varied += [each for trace in simulated(encoder) for each in variants(trace, 3, random)]
    varied += spliced(traces, random)
    lessons = [Lesson(trace, kinds, signals) for trace in varied if len(trace[0]) > 1]
    first = _fit((each.pairs() for each in lessons), drawing)
    boundary = _fit((each.steps(first) for each in lessons), drawing)
    second = _fit((each.neighbours(boundary) for each in lessons), drawing)
    merge = _fit((each.merges(second, random) for each in lessons), drawing)
    return Model(first, boundary, second, merge, kinds, signals)


def _fit(lessons: Iterable[tuple[Features, Matrix]], random: np.random.Generator) -> Network:
    names: list[str] = []
    examples, answers = [], []
    for features, truth in lessons:
        names = list(features)
        known = np.flatnonzero(~np.isnan(truth))
        if len(known):
            chosen = random.choice(known, min(EXAMPLES, REPEATS * len(known)))
            examples.append(table(features, names, chosen).T)
            answers.append(truth[chosen])
    return fit(names, np.concatenate(examples), np.concatenate(answers), random)

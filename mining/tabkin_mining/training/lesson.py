"""One labelled trace as examples for each of the four networks."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tabkin_mining.boundaries import step_features
from tabkin_mining.features import Evidence
from tabkin_mining.fragments import Fragments
from tabkin_mining.neighbours import neighbour_features
from tabkin_mining.network import Features, Network
from tabkin_mining.records import Matrix
from tabkin_mining.stream import Stream
from tabkin_mining.training.variation import Labelled, page_labels
from tabkin_mining.working_set import WorkingSet


class Lesson:
    """Each stage takes the network fitted to the one before, and gives features and answers.

    An answer is 1 for the same task, 0 for another, and NaN where the labels do not say.
    """

    def __init__(self, trace: Labelled, kinds: Matrix, signals: Sequence[str]) -> None:
        pages, visits, tasks = trace
        ws = WorkingSet(pages, visits, (), kinds)
        self._evidence = Evidence(ws, signals)
        labels, pairs = page_labels(pages, visits, tasks), self._evidence.pairs
        self._same = _agree(labels[pairs.left], labels[pairs.right])
        codes: dict[str | None, int] = {None: -1}
        code = {v: codes.setdefault(t, len(codes)) for v, t in zip(visits, tasks, strict=True)}
        order = np.array([code[visit] for visit in ws.timed or ws.visits])[ws.derived(Stream).kept]
        self._stays = _agree(order[:-1], order[1:])

    def pairs(self) -> tuple[Features, Matrix]:
        return self._evidence.features, self._same

    def steps(self, first: Network) -> tuple[Features, Matrix]:
        self._first = first(self._evidence.features)
        self._steps = step_features(self._evidence, self._first)
        return self._steps, self._stays

    def neighbours(self, boundary: Network) -> tuple[Features, Matrix]:
        self._neighbours = neighbour_features(self._evidence, self._first, boundary(self._steps))
        return self._neighbours, self._same

    def merges(self, second: Network, random: Random) -> tuple[Features, Matrix]:
        """An example for each two pages in different fragments, so that large ones weigh more."""
        fragments = Fragments(self._evidence, second(self._neighbours), random.uniform(0.45, 0.8))
        numbers = np.arange(len(fragments.pairs.left), dtype=np.float32)
        which = fragments.spread(numbers, np.full_like(self._same, -1)).astype(np.intp)
        apart = which >= 0
        features: Features = {
            name: values[which[apart]] if isinstance(values, np.ndarray) else values
            for name, values in fragments.features().items()
        }
        return features, self._same[apart]


def _agree(left: np.ndarray, right: np.ndarray) -> Matrix:
    return np.where((left < 0) | (right < 0), np.nan, left == right).astype(np.float32)

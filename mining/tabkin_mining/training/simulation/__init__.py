"""Simulated traces, for the ways of browsing that few labelled traces show."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from tabkin_mining.describe import observe
from tabkin_mining.records import Encoder, Entry, Matrix
from tabkin_mining.training.simulation import habits
from tabkin_mining.training.variation import Labelled

COUNTS = {
    habits.queries: 40,
    habits.projects: 40,
    habits.research: 50,
    habits.lookups: 50,
    habits.chapters: 30,
    habits.first_tabs: 180,
    habits.window: 70,
    habits.same_sites: 60,
}


@lru_cache(maxsize=2)
def simulated(encoder: Encoder | None) -> list[Labelled]:
    random = Random(0)
    remembering = None if encoder is None else _Remembering(encoder)
    traces = [habit(random) for habit, count in COUNTS.items() for _ in range(count)]
    return [_labelled(trace, remembering) for trace in traces]


def _labelled(trace: Sequence[Entry], encoder: Encoder | None) -> Labelled:
    return *observe(trace, encoder), [entry.task for entry in trace]


class _Remembering:
    """Encodes each text once, as the same pages come up in many traces."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._vectors: dict[str, Matrix] = {}

    def encode(self, texts: Sequence[str]) -> Matrix:
        if new := [text for text in texts if text not in self._vectors]:
            self._vectors.update(zip(new, self._encoder.encode(new), strict=True))
        return np.array([self._vectors[text] for text in texts])

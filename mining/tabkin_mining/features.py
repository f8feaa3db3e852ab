"""What the first network is told of each pair of pages.

A feature named `signal` or `signal.view` is evidence: more of it never lowers the odds. One named
`context.*` describes the pages or the whole working set, and sets how far evidence is trusted.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from tabkin_mining.hubs import hubs
from tabkin_mining.network import Feature
from tabkin_mining.profiles import PREFIX
from tabkin_mining.records import Matrix, Page
from tabkin_mining.signals import signal
from tabkin_mining.signals.query import searches
from tabkin_mining.stream import Stream
from tabkin_mining.working_set import Rows, WorkingSet

CONTENT = ("tfidf", "spelling", "meaning", "contrast", "kind")
# Most cosines of words are near zero, where small differences matter.
SPARSE = ("tfidf", "spelling")
ALIKE = {"tfidf": 0.15, "contrast": 0.3}


class Pairs:
    """Each two pages once, in the order that scipy calls condensed."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.left, self.right = np.triu_indices(size, 1)
        self._flat = self.left * size + self.right

    def of(self, square: Matrix) -> Matrix:
        return square.take(self._flat)

    def extremes(self, name: str, values: Matrix) -> Iterator[Feature]:
        left, right = values.take(self.left), values.take(self.right)
        yield f"{name}_low", np.minimum(left, right)
        yield f"{name}_high", np.maximum(left, right)

    def square(self, values: Matrix, diagonal: float = 0) -> Matrix:
        square = np.zeros((self.size, self.size), np.float32)
        square.put(self._flat, values)
        square = square + square.T
        np.fill_diagonal(square, diagonal)
        return square


@lru_cache(maxsize=8)
def pairs_of(size: int) -> Pairs:
    return Pairs(size)


class Evidence:
    """The signals of a working set of two or more pages, and the features made of them."""

    def __init__(self, ws: WorkingSet, signals: Sequence[str]) -> None:
        self.ws = ws
        self.pairs = pairs_of(len(ws))
        self.signals = {name: _known(signal(name)(ws, ws.rows)) for name in signals}
        self.content = np.zeros((len(ws), len(ws)), np.float32)
        for name in ("tfidf", "spelling", "meaning"):
            self.content += self.signals.get(name, 0)
        self.trace = dict(self._trace())
        self.features = dict([*self._evidence(), *self._pages()]) | self.trace

    @cached_property
    def alike(self) -> NDArray[np.bool_]:
        """Whether two different pages plainly have content in common."""
        alike = np.zeros(self.content.shape, bool)
        for name in ALIKE.keys() & self.signals:
            alike |= self.signals[name] > ALIKE[name]
        np.fill_diagonal(alike, False)
        return alike

    def _evidence(self) -> Iterator[Feature]:
        for name, square in self.signals.items():
            scaled = np.sqrt(square) if name in SPARSE else square
            values = self.pairs.of(scaled)
            yield name, values
            if name in CONTENT or name in ("gap", "pause"):
                yield f"{name}.relative", self._relative(scaled, values)

    def _relative(self, square: Matrix, values: Matrix) -> Matrix:
        """How far a pair stands out from the other pairs that its two pages are in."""
        others = len(square) - 1
        mean = (square.sum(axis=1) - square.diagonal()) / others
        squares = (np.square(square).sum(axis=1) - square.diagonal() ** 2) / others
        spread = np.sqrt(np.maximum(squares - mean**2, 0) + 0.003)
        left, right = self.pairs.left, self.pairs.right
        centre, scale = mean.take(left) + mean.take(right), spread.take(left) + spread.take(right)
        relative: Matrix = np.clip((2 * values - centre) / scale, -4, 4)
        return relative

    def _pages(self) -> Iterator[Feature]:
        ws, stream = self.ws, self.ws.derived(Stream)
        terms = np.array([len(page.terms) for page in ws.pages], np.float32)
        yield from self.pairs.extremes("context.terms", np.log1p(terms))
        yield from self.pairs.extremes("context.visits", np.log1p(stream.counts, dtype=np.float32))
        hub = ws.derived(hubs).astype(np.float32)
        yield "context.hub", hub.take(self.pairs.left) + hub.take(self.pairs.right)
        encoded = np.array([page.vector is not None for page in ws.pages], np.float32)
        yield "context.encoded", encoded.take(self.pairs.left) * encoded.take(self.pairs.right)
        foreign = np.array([_foreign(page) for page in ws.pages], np.float32)
        yield (
            "context.foreign",
            np.minimum(foreign.take(self.pairs.left), foreign.take(self.pairs.right)),
        )
        folded = np.array([page.key.startswith(PREFIX) for page in ws.pages], np.float32)
        yield from self.pairs.extremes("context.profile", folded)
        timed = np.minimum(stream.counts, stream.timed, dtype=np.float32)
        yield "context.timed", timed.take(self.pairs.left) * timed.take(self.pairs.right)

    def _trace(self) -> Iterator[Feature]:
        stream = self.ws.derived(Stream)
        yield "context.size", float(np.log(min(len(self.ws), 250)))
        yield "context.revisits", 1 - np.count_nonzero(stream.counts) / max(len(stream.rows), 1)
        yield "context.read", float(np.mean([page.read for page in self.ws.pages]))
        yield "context.searches", float(self.ws.derived(searches).mean())
        gaps = stream.gaps[1:] if stream.timed else np.zeros(0)
        yield "context.breaks", float(np.sqrt((gaps > 4 * 3600).sum() / (len(gaps) + 2)))
        yield "context.pauses", float(np.sqrt((gaps > 600).sum() / (len(gaps) + 2)))
        yield "context.haste", float((gaps < 4).sum() / (len(gaps) + 0.5))
        yield "context.likeness", float(self.pairs.of(self.content).mean())
        yield from self._agreement(self.content, stream.rows)

    def _agreement(self, content: Matrix, order: Rows) -> Iterator[Feature]:
        """How much more alike consecutive pages are than any two."""
        everywhere = self.pairs.of(content)
        consecutive = content[order[:-1], order[1:]][order[:-1] != order[1:]]
        lead = (consecutive - everywhere.mean()).sum() / (len(consecutive) + 4)
        yield "context.agreement", float(np.tanh(lead / (everywhere.std() + 0.05)))
        yield "context.lead", float(np.tanh(lead))


def _foreign(page: Page) -> float:
    """The share of its leading terms in scripts that the default encoder cannot read."""
    terms = list(islice(page.terms, 8))
    return sum(term[0] > "\u036f" for term in terms) / max(len(terms), 1)


def _known(square: Matrix) -> Matrix:
    """Unknown is no evidence; the context features tell it from evidence against."""
    return np.where(np.isnan(square), np.float32(0), square)

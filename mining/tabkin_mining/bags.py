"""Weighted sets of strings, hashed so that a page's bag is built once and compared often."""

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tabkin_mining.records import Matrix, Page
from tabkin_mining.working_set import Rows

# Unseen pages that rarity is reckoned against: in a small window on one subject, the words that
# every page shares are the subject.
UNSEEN_PAGES = 8


class Bag(NamedTuple):
    ids: NDArray[np.uint32]
    weights: Matrix


_terms: WeakKeyDictionary[Page, Bag] = WeakKeyDictionary()


def bag(weights: Mapping[str, float]) -> Bag:
    ids = [zlib.crc32(item.encode(errors="replace")) for item in weights]
    return Bag(np.array(ids, np.uint32), np.array(list(weights.values()), np.float32))


def term_bag(page: Page) -> Bag:
    if page not in _terms:
        _terms[page] = bag(page.terms)
    return _terms[page]


def weighted_by_rarity(bags: Sequence[Bag]) -> sparse.csr_array:
    """A unit-length TF-IDF row for each bag."""
    sizes = [len(each.ids) for each in bags]
    rows = np.repeat(np.arange(len(bags)), sizes)
    ids = np.concatenate([each.ids for each in bags])
    _, columns, counts = np.unique(ids, return_inverse=True, return_counts=True)
    weights = np.concatenate([each.weights for each in bags])
    weights = weights * np.log((len(bags) + UNSEEN_PAGES) / counts)[columns]
    weights /= np.sqrt(np.bincount(rows, weights**2))[rows] + 1e-9
    layout = (weights.astype(np.float32), columns, np.cumsum([0, *sizes]))
    return sparse.csr_array(layout, (len(bags), len(counts) + 1))


def cosines(unit: sparse.csr_array, rows: Rows) -> Matrix:
    products: Matrix = (unit @ unit.T).toarray()[rows]
    return products

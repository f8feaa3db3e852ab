"""Simple ways to group, which Tabkin is measured against."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from tabkin_mining.records import Encoder, Matrix, Page, Visit

PAUSE = 600.0
FIREFOX_CUT = 0.85
FIREFOX_SEPARATOR = re.compile(r"\s+[|–-]\s+")


def by_site(pages: Sequence[Page]) -> list[list[str]]:
    return groups_of((page.key, page.site) for page in pages if page.site)


def by_pause(visits: Sequence[Visit]) -> list[list[str]]:
    """A page stays with the sitting in which it was first seen."""
    first: dict[str, int] = {}
    for visit, sitting in zip(visits, sittings(visits), strict=True):
        first.setdefault(visit.page, sitting)
    return groups_of(first.items())


def sittings(visits: Sequence[Visit]) -> list[int]:
    """A number for each visit, which rises after ten minutes with no new visit."""
    numbers, sitting, last = [], 0, None
    for visit in visits:
        if visit.time is not None:
            sitting += last is not None and visit.time - last > PAUSE
            last = visit.time
        numbers.append(sitting)
    return numbers


def firefox(pages: Sequence[Page], encoder: Encoder) -> list[list[str]]:
    """Firefox's method for a whole window, on our encoder and with no cap on the groups."""
    vectors = title_vectors(pages, encoder)
    numbers = cut(tree_of(1 - vectors @ vectors.T), FIREFOX_CUT)
    return groups_of(zip((page.key for page in pages), numbers, strict=True))


def title_vectors(pages: Sequence[Page], encoder: Encoder) -> Matrix:
    return encoder.encode([firefox_title(page.title) for page in pages])


def firefox_title(title: str) -> str:
    *first, last = FIREFOX_SEPARATOR.split(title)
    rest = " ".join(first)
    return rest if len(last) < 20 and len(rest) > 5 else title


def nearest_title(pages: Sequence[Page], visits: Sequence[Visit], encoder: Encoder) -> list[int]:
    """Live: a new page joins the cluster whose titles are nearest on average, or starts one."""
    vectors = dict(zip((page.key for page in pages), title_vectors(pages, encoder), strict=True))
    sums, sizes = np.zeros_like([*vectors.values()]), np.zeros(len(pages))
    placed: dict[str, int] = {}
    for key in dict.fromkeys(visit.page for visit in visits):
        used = np.count_nonzero(sizes)
        distances = 1 - sums[:used] @ vectors[key] / sizes[:used]
        placed[key] = int(np.argmin([*distances, FIREFOX_CUT]))
        sums[placed[key]] += vectors[key]
        sizes[placed[key]] += 1
    return [placed[visit.page] for visit in visits]


def tree_of(distances: NDArray[np.floating]) -> NDArray[np.float64]:
    """The average-linkage tree of a square matrix."""
    if len(distances) < 2:
        return np.empty((0, 4))
    tree: NDArray[np.float64] = linkage(squareform(distances, checks=False).clip(0), "average")
    return tree


def cut(tree: NDArray[np.float64], threshold: float) -> list[int]:
    """The cluster of each leaf, after the merges at distances below `threshold`."""
    below = threshold - 1e-6  # Pairs with no evidence lie at it, up to rounding.
    return list(fcluster(tree, below, "distance").tolist()) if len(tree) else [1]


def groups_of(placed: Iterable[tuple[str, Hashable]]) -> list[list[str]]:
    """The keys that share a label, where two or more do."""
    groups = defaultdict(list)
    for key, label in placed:
        groups[label].append(key)
    return [group for group in groups.values() if len(group) > 1]

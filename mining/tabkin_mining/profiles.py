"""A task's profile: its pages folded into one made-up page, which signals judge like any other."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tabkin_mining.bags import bag
from tabkin_mining.records import Page, Visit
from tabkin_mining.vectors import stacked

# What the key of a made-up page starts with. No real key does.
PREFIX = " "
SKETCH = 384
INDEXED_TERMS = 12
TITLE_TERMS = 5
TERM_BYTES = 480
# An earlier profile weighs as this many pages at most, so that a task can drift.
MEMORY = 20
DAY = 86_400
# Of fixed size, so that thousands of profiles are searched without being unpacked.
HEAD = np.dtype(
    [
        ("count", "<u2"),
        ("size", "<u2"),
        ("scale", "<f4"),
        ("terms", "<u4", INDEXED_TERMS),
        ("vector", "i1", SKETCH),
    ]
)


class Profile(NamedTuple):
    page: Page
    pages: int


def fold(key: str, pages: Sequence[Page], earlier: Profile | None = None) -> Profile:
    weights = [1] * len(pages)
    if earlier:
        pages, weights = [earlier.page, *pages], [min(earlier.pages, MEMORY), *weights]
    total = sum(weights)
    terms: dict[str, float] = {}
    for page, weight in zip(pages, weights, strict=True):
        for term, value in page.terms.items():
            terms[term] = terms.get(term, 0) + value * weight / total
    # As many terms as its pages have, since the model reads their number as how much is known.
    count = round(1.5 * max((len(page.terms) for page in pages), default=0))
    top = sorted(terms, key=lambda term: -terms[term])[: min(count, 64)]
    vectors = stacked(pages)
    known = np.array(weights, np.float32) * ~np.isnan(vectors[:, 0])
    # Not scaled to unit length: its product with a page is the mean cosine with the task's pages.
    vector = known @ np.nan_to_num(vectors) / known.sum() if known.any() else None
    sites = Counter(page.site for page in pages).most_common(1)
    site = sites[0][0] if sites and 2 * sites[0][1] > len(pages) else ""
    return Profile(_made_up(key, site, {term: terms[term] for term in top}, vector), total)


def profile_of(pages: Sequence[Page]) -> bytes:
    return pack(fold("", pages))


def long_ago(pages: Sequence[Page], before: float) -> list[Visit]:
    """Visits that set profiles days apart from each other and from the present."""
    return [Visit(page.key, before - 2 * DAY * (len(pages) - at)) for at, page in enumerate(pages)]


def pack(profile: Profile) -> bytes:
    page, head = profile.page, np.zeros((), HEAD)
    head["count"] = min(profile.pages, MEMORY)
    ids = bag(page.terms).ids[:INDEXED_TERMS]
    head["terms"][: len(ids)] = ids
    rest = b""
    if page.vector is not None:
        head["size"], head["scale"] = len(page.vector), np.abs(page.vector).max() / 127 + 1e-9
        levels = np.round(page.vector / head["scale"]).astype(np.int8)
        head["vector"][: len(levels)], rest = levels[:SKETCH], levels[SKETCH:].tobytes()
    ends = np.cumsum([len(term.encode()) + 7 for term in page.terms])
    kept = zip(page.terms.items(), ends, strict=True)
    terms = {term: max(round(100 * weight), 1) for (term, weight), end in kept if end <= TERM_BYTES}
    tail = json.dumps([page.site[:64], terms], ensure_ascii=False, separators=(",", ":"))
    return head.tobytes() + rest + tail.encode(errors="replace")


def unpack(key: str, packed: bytes) -> Profile:
    head = np.frombuffer(packed, HEAD, 1)[0]
    size = int(head["size"])
    levels = np.frombuffer(packed, np.int8, size, HEAD.itemsize - SKETCH)
    site, terms = json.loads(packed[HEAD.itemsize + max(size - SKETCH, 0) :])
    weights = {term: weight / 100 for term, weight in terms.items()}
    vector = levels * head["scale"] if size else None
    return Profile(_made_up(key, site, weights, vector), int(head["count"]))


def _made_up(key: str, site: str, terms: dict[str, float], vector: np.ndarray | None) -> Page:
    return Page(PREFIX + key, site, " ".join(list(terms)[:TITLE_TERMS]), site, terms, vector)

"""Why a page is in its task: what it truly has in common with the task's other pages."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np

from tabkin_mining.signals.meaning import meaning
from tabkin_mining.stream import Stream
from tabkin_mining.working_set import Rows, WorkingSet

Reason: TypeAlias = dict[str, Any]
Weighed: TypeAlias = Iterator[tuple[float, Reason]]

TERMS = 4
ALIKE = 0.35
SOON_SECONDS = 300


def reasons(ws: WorkingSet, row: int, others: Rows) -> list[Reason]:
    """Strongest first. Pages of `ws` outside the task show which terms are common anyway."""
    if not len(others):
        return []
    finders = (_opener, _terms, _meaning, _site, _activity)
    found = [each for finder in finders for each in finder(ws, row, others)]
    return [reason for _, reason in sorted(found, key=lambda each: -each[0])]


def _opener(ws: WorkingSet, row: int, others: Rows) -> Weighed:
    sources = {v.opener for v in (*ws.visits, *ws.tabs) if v.page == ws.pages[row].key}
    for page in [ws.pages[other] for other in others if ws.pages[other].key in sources][:1]:
        yield 1.0, {"kind": "opener", "title": page.title or page.url}


def _terms(ws: WorkingSet, row: int, others: Rows) -> Weighed:
    lead = {}
    for term, weight in ws.pages[row].terms.items():
        has = np.array([term in page.terms for page in ws.pages])
        inside = has[others].sum()
        outside = (has.sum() - inside - 1) / max(len(ws) - len(others) - 1, 1)
        if inside / len(others) > 2 * outside:
            lead[term] = weight * (inside / len(others) - outside)
    if top := sorted(lead, key=lambda term: -lead[term])[:TERMS]:
        yield min(sum(lead[term] for term in top) / 2, 0.9), {"kind": "terms", "terms": top}


def _meaning(ws: WorkingSet, row: int, others: Rows) -> Weighed:
    cosines = np.nan_to_num(meaning(ws, np.array([row]))[0, others])
    if cosines.max() >= ALIKE:
        page = ws.pages[others[cosines.argmax()]]
        yield 0.8 * cosines.max(), {"kind": "meaning", "title": page.title or page.url}


def _site(ws: WorkingSet, row: int, others: Rows) -> Weighed:
    site = ws.pages[row].site
    if site and (same := sum(ws.pages[other].site == site for other in others)):
        yield 0.4 * same / len(others), {"kind": "site", "site": site}


def _activity(ws: WorkingSet, row: int, others: Rows) -> Weighed:
    stream = ws.derived(Stream)
    own, theirs = stream.rows == row, np.isin(stream.rows, others)
    between = (own[:-1] & theirs[1:]) | (theirs[:-1] & own[1:])
    count = int((between & (stream.gaps[1:] <= SOON_SECONDS)).sum())
    if count > 1:
        yield min(0.15 * count, 0.8), {"kind": "switches", "count": count}
    if (np.abs(stream.times[own, None] - stream.times[theirs]) <= SOON_SECONDS).any():
        yield 0.2, {"kind": "time"}

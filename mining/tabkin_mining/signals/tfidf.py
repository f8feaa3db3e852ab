"""Cosine of the pages' terms, weighted by rarity (Seeliger et al., C1)."""

import numpy as np
from scipy import sparse

from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet


def tfidf(ws: WorkingSet, rows: Rows) -> Matrix:
    matrix = ws.derived(term_matrix)
    cosine: Matrix = (matrix[rows] @ matrix.T).toarray()
    return cosine


def term_matrix(ws: WorkingSet) -> sparse.csr_array:
    """A unit-length TF-IDF row for each page."""
    ids: dict[str, int] = {}
    columns = np.array([ids.setdefault(t, len(ids)) for p in ws.pages for t in p.terms], np.intp)
    weights = np.array([w for page in ws.pages for w in page.terms.values()])
    rows = np.repeat(ws.rows, [len(page.terms) for page in ws.pages])
    weights *= np.log((len(ws) + 1) / np.bincount(columns))[columns]
    weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
    return sparse.csr_array((weights, (rows, columns)), (len(ws), len(ids) + 1), np.float32)

"""Cosine of the pages' terms, weighted by rarity (Seeliger et al., C1)."""

from scipy import sparse

from tabkin_mining.bags import cosines, term_bag, weighted_by_rarity
from tabkin_mining.records import Matrix
from tabkin_mining.working_set import Rows, WorkingSet


def tfidf(ws: WorkingSet, rows: Rows) -> Matrix:
    return cosines(ws.derived(term_matrix), rows)


def term_matrix(ws: WorkingSet) -> sparse.csr_array:
    """A unit-length TF-IDF row for each page."""
    return weighted_by_rarity([term_bag(page) for page in ws.pages])

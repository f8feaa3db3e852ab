"""Latent semantic analysis: TF-IDF in its strongest directions (Seeliger et al., C2)."""

import math

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from tabkin_mining.records import Matrix
from tabkin_mining.signals.tfidf import term_matrix
from tabkin_mining.working_set import Rows, WorkingSet


def lsa(ws: WorkingSet, rows: Rows) -> Matrix:
    vectors = latent_vectors(ws.derived(term_matrix), topic_count(ws))
    vectors[~vectors.any(axis=1)] = np.nan
    cosine: Matrix = (vectors[rows] @ vectors.T).clip(0, 1)
    return cosine


def topic_count(ws: WorkingSet) -> int:
    """The paper's 150 would be more topics than a window has pages."""
    return min(150, 1 + math.isqrt(len(ws)))


def latent_vectors(terms: sparse.csr_array, dimensions: int) -> Matrix:
    """A unit-length vector for each page; zero for a page that has no part in these directions."""
    left, strengths, _ = randomized_svd(terms, dimensions, random_state=0)
    vectors = left * strengths
    # Scaling up mere rounding error would give such a page a direction at random.
    vectors[np.linalg.norm(vectors, axis=1) < 1e-4] = 0
    unit: Matrix = normalize(vectors).astype(np.float32)
    return unit

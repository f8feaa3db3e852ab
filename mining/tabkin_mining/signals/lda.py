"""Topic mixtures, compared by Jensen-Shannon divergence (Seeliger et al., C3)."""

import math

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction import DictVectorizer

from tabkin_mining.records import Matrix
from tabkin_mining.signals.lsa import topic_count
from tabkin_mining.working_set import Rows, WorkingSet


def lda(ws: WorkingSet, rows: Rows) -> Matrix:
    known = np.array([bool(page.terms) for page in ws.pages])
    relatedness = np.full((len(rows), len(ws)), np.nan, np.float32)
    if known.any():
        # A term's weight is 1 + log(count).
        counts = [{term: math.exp(w - 1) for term, w in page.terms.items()} for page in ws.pages]
        # Flat priors: with sparse ones, a few dozen pages keep the topics they drew at random.
        topics = LatentDirichletAllocation(
            topic_count(ws), doc_topic_prior=1, topic_word_prior=1, max_iter=30, random_state=0
        )
        mixtures = topics.fit_transform(DictVectorizer().fit_transform(counts))
        # scipy gives the root of the divergence in nats (NaN if it rounds below zero).
        bits = np.nan_to_num(cdist(mixtures[rows], mixtures, "jensenshannon")) ** 2 / math.log(2)
        np.copyto(relatedness, 1 - bits, where=np.outer(known[rows], known))
    return relatedness

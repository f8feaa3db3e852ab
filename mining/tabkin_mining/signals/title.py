"""The cosine of the titles' words (Seeliger et al., C4)."""

from tabkin_mining.papers.overlap import cosine, incidence
from tabkin_mining.records import Matrix
from tabkin_mining.stopwords import meaningful
from tabkin_mining.words import words
from tabkin_mining.working_set import Rows, WorkingSet


def title(ws: WorkingSet, rows: Rows) -> Matrix:
    return cosine(incidence(filter(meaningful, words(page.title)) for page in ws.pages), rows)

"""The words that two addresses share (Seeliger et al., C5)."""

from urllib.parse import unquote_plus

from tabkin_mining.papers.overlap import dice, incidence
from tabkin_mining.records import Matrix
from tabkin_mining.stopwords import meaningful
from tabkin_mining.words import words
from tabkin_mining.working_set import Rows, WorkingSet

ADDRESS_CHARS = 500


def path(ws: WorkingSet, rows: Rows) -> Matrix:
    addresses = (unquote_plus(page.url[:ADDRESS_CHARS]) for page in ws.pages)
    return dice(incidence(filter(meaningful, words(address)) for address in addresses), rows)

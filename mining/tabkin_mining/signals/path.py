"""How much of two addresses is the same, from the site down (Seeliger et al., C5)."""

from itertools import accumulate

from tabkin_mining.describe import PATH
from tabkin_mining.papers.overlap import dice, incidence
from tabkin_mining.records import Matrix, Page
from tabkin_mining.working_set import Rows, WorkingSet

MAX_DEPTH = 16


def path(ws: WorkingSet, rows: Rows) -> Matrix:
    return dice(incidence(map(_folders, ws.pages)), rows)


def _folders(page: Page) -> list[str]:
    """The site, then each folder on the way to the page, then the page."""
    found = PATH.match(page.url)
    steps = [page.site, *(found[1].split("/") if found else [])]
    return list(accumulate([f"{step}/" for step in steps if step][:MAX_DEPTH]))

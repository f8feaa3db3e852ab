"""The methods of grouping that `group --method` and `evaluate` offer."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tabkin.errors import TabkinError
from tabkin_mining.records import Page, Visit

if TYPE_CHECKING:
    from tabkin_mining.model import Model
    from tabkin_mining.working_set import WorkingSet

# The papers compare every page with every other.
MAX_PAPER_PAGES = 3_000
MAX_PAPER_VISITS = 30_000

Pages = Sequence[Page]
Visits = Sequence[Visit]
Groups = list[list[str]]


def _tabkin(pages: Pages, visits: Visits, model: "Model", granularity: float) -> Groups:
    from tabkin_mining import grouping

    return grouping.group(pages, visits, model, granularity)


def _seeliger(pages: Pages, visits: Visits, model: "Model", granularity: float) -> Groups:
    from tabkin_mining.papers import seeliger

    return seeliger.group(paper_sized(pages, visits), granularity)


def _slaney(pages: Pages, visits: Visits, model: "Model", granularity: float) -> Groups:
    from tabkin_mining.papers import slaney

    ws = paper_sized(pages, visits)
    # The paper is told the number of tasks. Here it comes from clustering.
    return slaney.group(ws, len(_tabkin(pages, visits, model, granularity)))


METHODS: dict[str, Callable[[Pages, Visits, "Model", float], Groups]] = {
    "tabkin": _tabkin,
    "seeliger": _seeliger,
    "slaney": _slaney,
}


def group_by(method: str, pages: Pages, visits: Visits, granularity: float = 0.0) -> Groups:
    from tabkin.parameters import shipped

    return METHODS[method](pages, visits, shipped(), granularity) if pages else []


def within_paper_limits(pages: Pages, visits: Visits) -> bool:
    return len(pages) <= MAX_PAPER_PAGES and len(visits) <= MAX_PAPER_VISITS


def paper_sized(pages: Pages, visits: Visits) -> "WorkingSet":
    from tabkin_mining.working_set import WorkingSet

    if not within_paper_limits(pages, visits):
        raise TabkinError(
            f"The papers' methods take at most {MAX_PAPER_PAGES:,} pages and "
            f"{MAX_PAPER_VISITS:,} visits; this has {len(pages):,} and {len(visits):,}.",
            "too_large",
        )
    return WorkingSet(pages, visits)

"""Groups a whole trace at once."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from types import MappingProxyType
from typing import TypeAlias

from tabkin_mining import blocks
from tabkin_mining.features import Evidence
from tabkin_mining.linkage import Decided, clusters
from tabkin_mining.model import Model
from tabkin_mining.odds import adjusted, learned_odds
from tabkin_mining.profiles import fold, long_ago
from tabkin_mining.records import Matrix, Page, Visit
from tabkin_mining.working_set import WorkingSet

# Up to this many pages, every two are compared.
AT_ONCE = 400
# Linking stops once a round leaves more than this share of the clusters.
PROGRESS = 0.7
# Added to the granularity there, as each cluster meets its likeliest few hundred out of thousands.
RESERVE = 1.0
Judged: TypeAlias = tuple[Evidence, Matrix]
UNDECIDED: Decided = MappingProxyType({})


def group(
    pages: Sequence[Page],
    visits: Sequence[Visit],
    model: Model,
    granularity: float = 0.0,
    decided: Decided = UNDECIDED,
    tabs: Sequence[Visit] = (),
) -> list[list[str]]:
    """The page keys of each task of two or more pages. The rest is ungrouped.

    Pages that `decided` gives one label stay together, apart from other labels; None is alone.
    """
    judged = _judged(_working_sets(pages, visits, tabs, model), model)
    return _tasks(pages, judged, model, granularity, decided)


class Prepared:
    """A trace with its signals worked out, to be grouped again and again."""

    def __init__(self, pages: Sequence[Page], visits: Sequence[Visit], model: Model) -> None:
        self._pages, self._model = pages, model
        self._judged = list(_judged(_working_sets(pages, visits, (), model), model))

    def group(
        self,
        weights: Sequence[float] | None = None,
        granularity: float = 0.0,
        decided: Decided = UNDECIDED,
    ) -> list[list[str]]:
        model = self._model if weights is None else self._model.tuned(weights)
        return _tasks(self._pages, self._judged, model, granularity, decided)


def prepare(pages: Sequence[Page], visits: Sequence[Visit], model: Model) -> Prepared:
    return Prepared(pages, visits, model)


def _working_sets(
    pages: Sequence[Page], visits: Sequence[Visit], tabs: Sequence[Visit], model: Model
) -> Iterator[WorkingSet]:
    parts = [pages] if len(pages) <= AT_ONCE else _blocks(WorkingSet(pages, visits))
    part_of = {page.key: at for at, part in enumerate(parts) for page in part}
    shares: list[list[Visit]] = [[] for _ in parts]
    for visit in visits:
        if visit.page in part_of:
            shares[part_of[visit.page]].append(visit)
    for part, share in zip(parts, shares, strict=True):
        yield WorkingSet(part, share, tabs, model.kinds)


def _blocks(whole: WorkingSet) -> list[Sequence[Page]]:
    if 2 * len(whole.timed) < len(whole):
        return blocks.by_content(whole.pages)
    rows = dict.fromkeys([*whole.visit_rows.tolist(), *range(len(whole))])
    return blocks.in_order([whole.pages[row] for row in rows])


def _judged(sets: Iterable[WorkingSet], model: Model) -> Iterator[Judged]:
    for evidence in (Evidence(ws, model.signals) for ws in sets if len(ws) > 1):
        yield evidence, learned_odds(evidence, model)


def _tasks(
    pages: Sequence[Page],
    judged: Iterable[Judged],
    model: Model,
    granularity: float,
    decided: Decided,
) -> list[list[str]]:
    found = _clusters(judged, model, granularity, decided)
    if len(pages) > AT_ONCE:
        found = _linked(_united(found, decided), model, granularity, decided)
    row = {page.key: at for at, page in enumerate(pages)}
    tasks = [sorted((p.key for p in each), key=row.__getitem__) for each in found if len(each) > 1]
    return sorted(tasks, key=lambda task: row[task[0]])


def _clusters(
    judged: Iterable[Judged], model: Model, granularity: float, decided: Decided
) -> list[list[Page]]:
    return [
        [each.ws.pages[row] for row in rows]
        for each, odds in judged
        for rows in clusters(list(each.ws.index), adjusted(odds, each, model), granularity, decided)
    ]


def _label(pages: Sequence[Page], decided: Decided) -> list[Hashable | None]:
    """The cluster's one decided label, if it has any."""
    return [decided[page.key] for page in pages if page.key in decided][:1]


def _united(found: list[list[Page]], decided: Decided) -> list[list[Page]]:
    """Joins the clusters of different blocks that were decided to be one task."""
    united: dict[tuple[bool, Hashable], list[Page]] = {}
    for at, pages in enumerate(found):
        label = next(iter(_label(pages, decided)), None)
        united.setdefault((False, at) if label is None else (True, label), []).extend(pages)
    return list(united.values())


def _linked(
    found: list[list[Page]], model: Model, granularity: float, decided: Decided
) -> list[list[Page]]:
    """Joins clusters across blocks, by grouping their profiles as tasks from different days."""
    profiles = [fold(str(at), pages).page for at, pages in enumerate(found)]
    pages_of = {profile.key: pages for profile, pages in zip(profiles, found, strict=True)}
    labels = {key: label for key, pages in pages_of.items() for label in _label(pages, decided)}
    parts = blocks.by_content(profiles)
    sets = (WorkingSet(part, long_ago(part, 0), (), model.kinds) for part in parts)
    links = _clusters(_judged(sets, model), model, granularity + RESERVE, labels) or [profiles]
    joined = [[page for profile in each for page in pages_of[profile.key]] for each in links]
    if len(parts) > 1 and len(joined) < PROGRESS * len(found):
        return _linked(joined, model, granularity, decided)
    return joined

"""The main tables: Tabkin beside each baseline, for whole traces and live."""

from collections.abc import Iterator, Sequence

from tabkin.evaluation.judges import Case, Judge
from tabkin.evaluation.methods import METHODS, Groups, within_paper_limits
from tabkin.evaluation.tables import Table, Tally
from tabkin.evaluation.traces import Trace, suites
from tabkin_mining import baselines, scores
from tabkin_mining.papers import seeliger
from tabkin_mining.replay import final_groups, replay
from tabkin_mining.working_set import WorkingSet

PAPERS = {"seeliger": "Seeliger et al., equal weights", "slaney": "Slaney et al."}
FIREFOX_NOTE = (
    "Firefox's method runs on stock MiniLM, not Mozilla's model, without its cap of three groups."
)
SHIPPED_NOTE = (
    '"As shipped" is in sample on the traces that the shipped parameters were fitted to: '
    "there it is no measure of quality."
)
MOVES, GAP = "moves per 100 visits", "page ARI lost by replaying"


class Scores:
    def __init__(self, columns: Sequence[str], note: str) -> None:
        self.pages = {name: Tally(f"Page {name}", columns) for name in scores.MEASURES}
        self.live = Tally("Live ARI", columns)
        self.stability = Tally("Stability", columns, note)

    def add_groups(self, row: str, trace: Trace, groups: Groups, seed: int = 0) -> None:
        found = trace.truth.found(groups)
        for name, score in scores.MEASURES.items():
            self.pages[name].add(row, trace.suite, score(trace.truth.labels, found), seed)

    def add_live(self, row: str, trace: Trace, shown: scores.Labels, seed: int = 0) -> None:
        self.live.add(row, trace.suite, scores.live_ari(trace.entries, shown), seed)


def tables(traces: Sequence[Trace], judges: Sequence[Judge]) -> list[Table]:
    notes = [FIREFOX_NOTE, *(SHIPPED_NOTE for judge in judges if not judge.trains)]
    found = Scores(list(suites(traces)), " ".join(notes))
    for trace in traces:
        for row, groups in _baselines(trace.as_given):
            found.add_groups(row, trace.as_given, groups)
        for row, shown in _live_baselines(trace.as_given) if trace.timed else ():
            found.add_live(row, trace, shown)
    for judge in judges:
        for case in judge.cases(judge.name):
            _add_tabkin(found, judge.name, case)
    return [tally.table() for tally in (*found.pages.values(), found.live, found.stability)]


def paper_methods(judge: Judge, columns: Sequence[str]) -> list[Table]:
    tally = Tally("The papers' page ARI", columns)
    for case in judge.cases("The papers' methods"):
        for method, row in PAPERS.items():
            tally.add(row, case.trace.suite, case.trace.truth.ari(grouped(case, method)), case.seed)
    return [tally.table()]


def grouped(case: Case, method: str = "tabkin") -> Groups:
    return METHODS[method](case.trace.pages, case.trace.visits, case.model, 0.0)


def _baselines(trace: Trace) -> Iterator[tuple[str, Groups]]:
    if any(page.site for page in trace.pages):
        yield "By site", baselines.by_site(trace.pages)
    if trace.timed:
        yield "By pause", baselines.by_pause(trace.visits)
    if within_paper_limits(trace.pages, trace.visits):
        if trace.encoder:
            yield "Firefox's method", baselines.firefox(trace.pages, trace.encoder)
        yield "The 2016 paper, untrained", seeliger.untrained(WorkingSet(trace.pages, trace.visits))


def _live_baselines(trace: Trace) -> Iterator[tuple[str, scores.Labels]]:
    yield "By pause", baselines.sittings(trace.visits)
    if trace.encoder and within_paper_limits(trace.pages, trace.visits):
        nearest = baselines.nearest_title(trace.pages, trace.visits, trace.encoder)
        yield "Nearest title cluster so far", nearest


def _add_tabkin(found: Scores, row: str, case: Case) -> None:
    trace, groups = case.trace, grouped(case)
    found.add_groups(row, trace, groups, case.seed)
    if trace.timed:
        steps = list(replay(trace.entries, trace.encoder, case.model, named=False))
        found.add_live(row, trace, [step.task for step in steps], case.seed)
        moves = 100 * sum(step.moves for step in steps) / len(steps)
        gap = trace.truth.ari(groups) - trace.truth.ari(final_groups(steps))
        found.stability.add(f"{row}: {MOVES}", trace.suite, moves, case.seed)
        found.stability.add(f"{row}: {GAP}", trace.suite, gap, case.seed)

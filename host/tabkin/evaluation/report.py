"""Runs what was asked for."""

from collections.abc import Collection, Iterator, Sequence

from tabkin.errors import TabkinError
from tabkin.evaluation import (
    ablations,
    corrections,
    naming,
    quality,
    seeliger_experiment,
    slaney_experiment,
)
from tabkin.evaluation.judges import JUDGES
from tabkin.evaluation.tables import Table
from tabkin.evaluation.traces import Trace, suites

EXTRAS = ("signals", "ablations", "corrections", "papers", "names")


def tables(traces: Sequence[Trace], asked: Collection[str], seeds: int) -> Iterator[Table]:
    """`asked` holds names from `JUDGES`, at least one, and `EXTRAS`. The first judge runs those."""
    judges = [make(traces, seeds) for name, make in JUDGES.items() if name in asked]
    columns = list(suites(traces))
    if not judges[0].trains and {"signals", "ablations"} & {*asked}:
        raise TabkinError("--signals and --ablations fit new models: add --folds.")
    if not {*EXTRAS} & {*asked}:
        yield from quality.tables(traces, judges)
    if "signals" in asked:
        yield from ablations.single_signals(judges[0], columns)
    if "ablations" in asked:
        yield from ablations.ablations(judges[0], columns)
    if "corrections" in asked:
        yield from corrections.tables(judges[0], columns)
    if "papers" in asked:
        yield from quality.paper_methods(judges[0], columns)
        yield from seeliger_experiment.tables(traces, seeds)
        yield from slaney_experiment.tables(traces)
    if "names" in asked:
        yield from naming.tables(traces)

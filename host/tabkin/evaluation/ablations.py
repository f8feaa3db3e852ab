"""What each signal is worth: the model fitted anew with it alone, and without it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tabkin.evaluation.judges import Judge
from tabkin.evaluation.quality import grouped
from tabkin.evaluation.tables import Table, Tally
from tabkin_mining.model import FAMILIES, LEARNED

EVERYTHING = "All signals"


def single_signals(judge: Judge, suites: Sequence[str]) -> list[Table]:
    left_out = {name: set(LEARNED) - {name} for name in LEARNED}
    return [_tally("Page ARI of one signal", judge, suites, left_out).table()]


def ablations(judge: Judge, suites: Sequence[str]) -> list[Table]:
    """Signals are left out by family, as those of one family stand in for each other."""
    families = ([name for name in names if name in LEARNED] for names in FAMILIES.values())
    left_out = {", ".join(family): family for family in families if family}
    tally = _tally("Page ARI without", judge, suites, left_out)
    for case in judge.cases("No encoder"):
        bare = replace(case.trace, pages=[replace(page, vector=None) for page in case.trace.pages])
        score = bare.truth.ari(grouped(replace(case, trace=bare)))
        tally.add("The encoder, not fitted anew", bare.suite, score, case.seed)
    return [tally.table()]


def _tally(
    title: str, judge: Judge, suites: Sequence[str], left_out: Mapping[str, Collection[str]]
) -> Tally:
    tally = Tally(title, suites)
    for row, without in {EVERYTHING: (), **left_out}.items():
        for case in judge.cases(row, without):
            tally.add(row, case.trace.suite, case.trace.truth.ari(grouped(case)), case.seed)
    return tally

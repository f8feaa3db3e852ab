"""The evaluation of Seeliger et al., with a suite in the place of a participant.

As in the paper, each score is the best over all thresholds, which flatters every row alike.
"""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from tabkin.evaluation.methods import paper_sized
from tabkin.evaluation.tables import Table, Tally
from tabkin.evaluation.traces import Trace, suites
from tabkin_mining.papers import seeliger
from tabkin_mining.papers.seeliger import Distances
from tabkin_mining.scores import MEASURES
from tabkin_mining.swarm import Vector

RANDOM = "R: Random"
# Sparse word vectors put most distances near the mean, so at the paper's training threshold of 0.7
# TF-IDF joins nothing and the swarm drops it.
RETRAINED = "Hybrid, trained at 1.0"
# Each row's signals, and the paper's ARI, AMI and RI: its table 4, then its tables 5 to 7.
SINGLE = {
    "C1: TF-IDF": (("tfidf",), (0.3962, 0.3706, 0.5606)),
    "C2: LSA": (("lsa",), (0.3475, 0.3317, 0.5300)),
    "C3: LDA": (("lda",), (0.3350, 0.3361, 0.5226)),
    "C4: Title": (("title",), (0.2004, 0.2202, 0.4640)),
    "C5: Path": (("path",), (0.2604, 0.2891, 0.4737)),
    "A1: Context applications": (("a1",), (0.1418, 0.2314, 0.4704)),
    "A2: Used together": (("a2",), (0.1824, 0.1931, 0.3562)),
    "A3: Parallel work": (("a3",), (0.1917, 0.2950, 0.3671)),
    RANDOM: ((), (0.0289, 0.0396, 0.4194)),
}
COMBINED = {
    "Hybrid": (seeliger.HYBRID, (0.5287, 0.5079, 0.6636)),
    RETRAINED: (seeliger.HYBRID, ()),
    "Activity only": (seeliger.ACTIVITY, (0.3205, 0.3522, 0.5582)),
    "Content only": (seeliger.CONTENT, (0.3374, 0.3532, 0.5582)),
}
PAPER = "The paper"
NOTE = (
    "Cells are ARI / AMI / RI at each trace's best threshold. Signals alone are scored on whole "
    "suites; combinations are weighted on a suite's earlier half and scored on its later half."
)


def tables(traces: Sequence[Trace], seeds: int) -> list[Table]:
    by_suite = suites(traces)
    results = Table("Seeliger et al.", [PAPER, *by_suite], note=NOTE)
    for row, (_, published) in (SINGLE | COMBINED).items():
        results.rows[row] = {PAPER: _cell([published]) or "n/a"}
    weights = Tally("Seeliger et al.: hybrid weights", by_suite)
    for suite, members in by_suite.items():
        for row, (signals, _) in SINGLE.items():
            results.rows[row][suite] = _cell([_best(t, signals, np.ones(1)) for t in members])
        earlier, later = _halves(members)
        for row, (signals, _) in COMBINED.items() if earlier and later else ():
            examples = [(_distances(trace, signals), trace.truth) for trace in earlier]
            threshold = 1.0 if row == RETRAINED else seeliger.TRAINING_THRESHOLD
            fitted = [seeliger.fit(examples, seed, threshold) for seed in range(seeds)]
            results.rows[row][suite] = _cell([_best(t, signals, w) for t in later for w in fitted])
            if row == "Hybrid":
                for name, weight in zip(signals, np.mean(fitted, axis=0), strict=True):
                    weights.add(name, suite, float(weight))
    return [results, weights.table()]


def _halves(traces: Sequence[Trace]) -> tuple[list[Trace], list[Trace]]:
    if len(traces) == 1:
        middle = len(traces[0].entries) // 2
        parts = [traces[0].part(slice(middle)), traces[0].part(slice(middle, None))]
        traces = parts if all(len(part.truth.keys) > 1 for part in parts) else []
    return list(traces[: len(traces) // 2]), list(traces[len(traces) // 2 :])


def _distances(trace: Trace, signals: Sequence[str]) -> Distances:
    ws = paper_sized(trace.pages, trace.visits)
    if signals:
        return seeliger.distances(ws, signals)
    noise = np.random.default_rng(0).random((len(ws), len(ws)), np.float32)
    return Distances(list(ws.index), seeliger.normalised(noise)[np.newaxis])


def _best(trace: Trace, signals: Sequence[str], weights: Vector) -> list[float]:
    swept = _distances(trace, signals).sweep(weights, seeliger.THRESHOLDS)
    distinct = {tuple(trace.truth.found(groups)) for groups in swept}
    return [max(score(trace.truth.labels, f) for f in distinct) for score in MEASURES.values()]


def _cell(results: Sequence[Sequence[float]]) -> str:
    return " / ".join(f"{fmean(scores):z.2f}" for scores in zip(*results, strict=True))

"""Which model scores which trace, so that none is scored by a model that was fitted to it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from tqdm import tqdm

from tabkin.errors import TabkinError
from tabkin.evaluation.traces import Trace, suites
from tabkin.parameters import shipped
from tabkin_mining.model import Model
from tabkin_mining.training import train

FOLDS = 3


@dataclass(frozen=True)
class Case:
    trace: Trace
    model: Model
    seed: int = 0


@dataclass
class Judge:
    """Each of `parts` is scored by a model fitted to the others; by the shipped one if alone."""

    name: str
    parts: Sequence[Sequence[Trace]]
    seeds: int = 1
    _models: dict[tuple[int, int, frozenset[str]], Model] = field(default_factory=dict)

    @property
    def trains(self) -> bool:
        return len(self.parts) > 1

    def cases(self, doing: str, without: Collection[str] = ()) -> Iterator[Case]:
        """`doing` labels the progress bar; `without` are signals to train and group without."""
        seeds = range(self.seeds if self.trains else 1)
        work = [
            (s, at, trace) for s in seeds for at, part in enumerate(self.parts) for trace in part
        ]
        for seed, at, trace in tqdm(work, doing, leave=False, disable=None):
            yield Case(trace, self._model(seed, at, frozenset(without)), seed)

    def _model(self, seed: int, held_out: int, without: frozenset[str]) -> Model:
        if not self.trains:
            return shipped()
        if (seed, held_out, without) not in self._models:
            rest = [t for at, part in enumerate(self.parts) if at != held_out for t in part]
            labelled = [(t.pages, t.visits, [entry.task for entry in t.entries]) for t in rest]
            self._models[seed, held_out, without] = train(labelled, seed, without, rest[0].encoder)
        return self._models[seed, held_out, without]


def by_folds(traces: Sequence[Trace], seeds: int) -> Judge:
    """Folds are consecutive thirds of each suite."""
    if len(traces) < FOLDS:
        raise TabkinError(f"Cross-validation needs {FOLDS} traces. Use --shipped for fewer.")
    folds: list[list[Trace]] = [[] for _ in range(FOLDS)]
    for members in suites(traces).values():
        for place, trace in enumerate(members):
            third = folds[place * FOLDS // len(members)]
            (third if len(members) >= FOLDS else min(folds, key=len)).append(trace)
    return Judge(f"Tabkin, {FOLDS}-fold by trace", folds, seeds)


def by_suite(traces: Sequence[Trace], seeds: int) -> Judge:
    parts = list(suites(traces).values())
    if len(parts) < 2:
        raise TabkinError("Leaving a suite out needs two suites, each a folder of traces.")
    return Judge("Tabkin, suite left out", parts, seeds)


def as_shipped(traces: Sequence[Trace], seeds: int) -> Judge:
    return Judge("Tabkin, as shipped", [traces], seeds)


JUDGES: dict[str, Callable[[Sequence[Trace], int], Judge]] = {
    "folds": by_folds,
    "suite_out": by_suite,
    "shipped": as_shipped,
}

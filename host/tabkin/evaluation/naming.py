"""Names, given to the labelled tasks so that no mistake in grouping is counted against them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np

from tabkin.evaluation.tables import Table, Tally
from tabkin.evaluation.traces import Trace, suites
from tabkin_mining.baselines import groups_of
from tabkin_mining.names import name_tasks
from tabkin_mining.names.titles import runs
from tabkin_mining.records import Page
from tabkin_mining.stopwords import meaningful
from tabkin_mining.words import words

Tasks = Mapping[str, Sequence[Page]]
NOTE = (
    "A name points to its label if, by the encoder, no other label of the trace is nearer. "
    "Only traces whose labels are words are compared with them. Renames are counted as a task "
    "grows from its second page to its last."
)


def tables(traces: Sequence[Trace]) -> list[Table]:
    tally = Tally("Names", suites(traces), NOTE)
    given = Table("Names given", ["Names"])
    for trace in traces:
        if tasks := _tasks(trace):
            names = name_tasks(tasks)
            given.rows[f"{trace.suite}/{trace.name}"] = {"Names": "; ".join(names.values())}
            for row, score in _scores(trace, tasks, names):
                tally.add(row, trace.suite, score)
    return [given, tally.table()]


def _tasks(trace: Trace) -> Tasks:
    labels = dict(zip(trace.truth.keys, trace.truth.labels, strict=True))
    pages = {page.key: page for page in trace.pages}
    return {labels[keys[0]]: [pages[key] for key in keys] for keys in groups_of(labels.items())}


def _scores(trace: Trace, tasks: Tasks, names: Mapping[str, str]) -> Iterator[tuple[str, float]]:
    for label, name in names.items():
        yield "Words in a name", len(name.replace(" & ", " ").split())
        yield "Renames of a task", _renames(tasks[label], trace.pages)
    if any(character.isdigit() for label in tasks for character in label):
        return
    commonest = {label: _commonest_word(pages) for label, pages in tasks.items()}
    for way, chosen in {"Tabkin": names, "Commonest title word": commonest}.items():
        for label, name in chosen.items():
            yield f"{way}: shares a word with its label", bool(_stems(name) & _stems(label))
        if trace.encoder:
            named, labels = (
                trace.encoder.encode([*chosen.values()]),
                trace.encoder.encode([*chosen]),
            )
            for place, cosines in enumerate(named @ labels.T):
                yield f"{way}: cosine to its label", float(cosines[place])
                yield f"{way}: points to its label", bool(np.argmax(cosines) == place)


def _renames(pages: Sequence[Page], everything: Sequence[Page]) -> int:
    keys = {page.key for page in pages}
    others = [page for page in everything if page.key not in keys][-300:]
    names: list[dict[str, str]] = [{}]
    for size in range(2, min(len(pages), 100) + 1):
        names.append(name_tasks({"": pages[:size]}, names[-1], others))
    return sum(before != after for before, after in pairwise(names[1:]))


def _commonest_word(pages: Sequence[Page]) -> str:
    counts = Counter(word for page in pages for word in words(page.title) if meaningful(word))
    return max(counts, key=counts.__getitem__, default="")


def _stems(text: str) -> set[str]:
    return {word.stem for run in runs(text) for word in run}

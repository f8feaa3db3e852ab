"""Section 4 of Slaney et al.: three topics, browsed in order twice, with neutral pages between."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

import numpy as np
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import confusion_matrix

from tabkin.evaluation.tables import Table
from tabkin.evaluation.traces import Trace, suites
from tabkin_mining.describe import observe
from tabkin_mining.papers import slaney
from tabkin_mining.records import Entry
from tabkin_mining.working_set import WorkingSet

TOPICS = 3
MOST_PAGES, LEAST_PAGES = 20, 12
NEUTRAL_EVERY = 3  # The paper's 155 pages were about 120 on a topic and 35 others.
RUNS = 10
NEUTRAL = (
    Entry("https://search.example/", "Search", text="Search the web. Images Maps News Settings"),
    Entry("https://mail.example/", "Inbox", text="Compose Inbox Sent Drafts Spam Trash Settings"),
    Entry("https://id.example/", "Sign in", text="Email Password Forgot password? Create account"),
    Entry("https://print.example/", "Print", text="Destination Copies Layout Colour Settings"),
)
WAYS = {
    "With the constraint": (slaney.STAY, slaney.RESTARTS),
    "With it, one start only": (slaney.STAY, 1),
    "Without it": (1 / TOPICS, slaney.RESTARTS),
}
NOTE = (
    f"The median over {RUNS} seeds, and in how many of them no visit was wrong. A neutral page "
    "belongs to the topic around it. The paper: no errors with the constraint, about 25% without."
)


def tables(traces: Sequence[Trace]) -> list[Table]:
    table = Table("Slaney et al.: wrong visits", ["Visits", "Neutral", *WAYS], note=NOTE)
    for suite, members in suites(traces).items():
        for topics in triples(members):
            entries = browsing(list(topics.values()))
            neutral = len(entries) - 2 * sum(map(len, topics.values()))
            row = table.rows[f"{suite}: {', '.join(topics)}"] = {}
            row.update({"Visits": str(len(entries)), "Neutral": str(neutral)})
            for way, (stay, restarts) in WAYS.items():
                counts = [errors(entries, stay, seed, restarts) for seed in range(RUNS)]
                row[way] = f"{median(counts):g} (none in {counts.count(0)})"
    return [table]


def browsing(topics: Sequence[Sequence[Entry]]) -> list[Entry]:
    """Each visit is labelled with its topic's number."""
    entries: list[Entry] = []
    for number, pages in [*enumerate(topics)] * 2:
        for place, page in enumerate(pages):
            between = place and place % NEUTRAL_EVERY == 0
            visited = [NEUTRAL[len(entries) // 4 % len(NEUTRAL)], page] if between else [page]
            entries += [replace(entry, task=str(number)) for entry in visited]
    return entries


def errors(entries: Sequence[Entry], stay: float, seed: int, restarts: int) -> int:
    """Wrong visits under the best matching of states to topics (section 3.6)."""
    points = slaney.features(WorkingSet(*observe(entries, None)), TOPICS)
    path = slaney.segment(points, TOPICS, stay, seed, restarts)
    agreed = confusion_matrix([int(entry.task or 0) for entry in entries], path)
    return len(entries) - int(np.sum(agreed[linear_sum_assignment(agreed, maximize=True)]))


def triples(traces: Sequence[Trace]) -> Iterator[dict[str, list[Entry]]]:
    """The labels with the most pages of text, three at a time. A label is one topic in a suite."""
    pages: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
    for trace in traces:
        for entry, visit in zip(trace.entries, trace.visits, strict=True):
            if entry.text and entry.task is not None:
                pages[entry.task].setdefault(visit.page, entry)
    labels = [label for label in pages if len(pages[label]) >= LEAST_PAGES]
    labels.sort(key=lambda label: -len(pages[label]))
    for end in range(TOPICS, len(labels) + 1, TOPICS):
        yield {label: [*pages[label].values()][:MOST_PAGES] for label in labels[end - TOPICS : end]}

"""How well a grouping agrees with labels. An ungrouped page or visit is a group of one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from tabkin_mining.keys import page_key
from tabkin_mining.records import Entry

Labels = Sequence[Hashable | None]
Groups = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Truth:
    """The labelled pages of a trace: the key and the label of each.

    A page is an address or title as given, so two of them can share a key.
    """

    keys: list[str]
    labels: list[str]

    def found(self, groups: Groups) -> list[int | None]:
        place = {key: number for number, group in enumerate(groups) for key in group}
        return [place.get(key) for key in self.keys]

    def ari(self, groups: Groups) -> float:
        return ari(self.labels, self.found(groups))

    def only(self, keys: Iterable[str]) -> "Truth":
        wanted = set(keys)
        rows = [row for row, key in enumerate(self.keys) if key in wanted]
        return Truth([self.keys[row] for row in rows], [self.labels[row] for row in rows])


def truth_of(entries: Sequence[Entry], key: Callable[[str, str], str] = page_key) -> Truth:
    """A page's label is the one on at least two thirds of its labelled visits."""
    votes: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for entry in entries:
        if entry.task is not None:
            votes[entry.url, "" if entry.url else entry.title][entry.task] += 1
    truth = Truth([], [])
    for (url, title), counts in votes.items():
        ((label, count),) = counts.most_common(1)
        if 3 * count >= 2 * counts.total():
            truth.keys.append(key(url, title))
            truth.labels.append(label)
    return truth


def live_ari(entries: Sequence[Entry], shown: Labels) -> float:
    """ARI over the labelled visits; `shown` is the task that was current at each visit."""
    rows = [row for row, entry in enumerate(entries) if entry.task is not None]
    return ari([entries[row].task for row in rows], [shown[row] for row in rows])


def ari(labels: Labels, found: Labels) -> float:
    """The adjusted Rand index, from counts: the swarm calls this thousands of times."""
    both, labelled, grouped, pairs = _pair_counts(labels, found)
    if both == labelled == grouped:
        return 1.0
    chance = labelled * grouped / pairs
    return (both - chance) / ((labelled + grouped) / 2 - chance)


def ri(labels: Labels, found: Labels) -> float:
    both, labelled, grouped, pairs = _pair_counts(labels, found)
    return 1 - (labelled + grouped - 2 * both) / pairs if pairs else 1.0


def ami(labels: Labels, found: Labels) -> float:
    from sklearn.metrics import adjusted_mutual_info_score

    return float(adjusted_mutual_info_score(_numbered(labels), _numbered(found)))


MEASURES = {"ARI": ari, "AMI": ami, "RI": ri}


def _pair_counts(labels: Labels, found: Labels) -> tuple[int, int, int, int]:
    """Pairs that are together in both, in `labels`, in `found`; and all pairs."""
    first, second = _numbered(labels), _numbered(found)
    both = _together(zip(first, second, strict=True))
    return both, _together(first), _together(second), len(first) * (len(first) - 1) // 2


def _together(labels: Iterable[Hashable]) -> int:
    return sum(count * (count - 1) // 2 for count in Counter(labels).values())


def _numbered(labels: Labels) -> list[int]:
    first: dict[Hashable, int] = {}
    return [
        row if label is None else first.setdefault(label, row) for row, label in enumerate(labels)
    ]

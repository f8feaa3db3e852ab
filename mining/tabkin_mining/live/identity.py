"""Gives clusters the ids that their pages already have."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence


def identify(
    clusters: Sequence[Sequence[str]],
    members: Mapping[str, str],
    claims: Mapping[str, float],
    new_id: Callable[[], str],
) -> dict[str, str]:
    """Each id goes to the cluster that has most of its pages, which count 1 unless in `claims`."""
    votes: dict[tuple[int, str], float] = Counter()
    for at, keys in enumerate(clusters):
        for key in keys:
            if key in members:
                votes[at, members[key]] += claims.get(key, 1)
    ids: dict[int, str] = {}
    taken = set()
    for at, task in sorted(votes, key=lambda vote: -votes[vote]):
        if at not in ids and task not in taken:
            ids[at] = task
            taken.add(task)
    tasks = [ids[at] if at in ids else new_id() for at in range(len(clusters))]
    return {key: task for keys, task in zip(clusters, tasks, strict=True) for key in keys}

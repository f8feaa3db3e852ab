"""Gives clusters the ids that their pages already have."""

from collections.abc import Collection, Mapping, Sequence

# A page that cannot move keeps its task's id against any number of others.
BINDING = 1_000_000


def identify(
    clusters: Sequence[Sequence[str]], tasks: Mapping[str, str], fixed: Collection[str]
) -> list[str | None]:
    """Each id goes to the cluster that has most of its pages. None calls for a new id."""
    votes: dict[tuple[int, str], int] = {}
    for at, keys in enumerate(clusters):
        for key in keys:
            if key in tasks:
                vote = at, tasks[key]
                votes[vote] = votes.get(vote, 0) + (BINDING if key in fixed else 1)
    ids: list[str | None] = [None] * len(clusters)
    taken = set()
    for at, task in sorted(votes, key=lambda vote: -votes[vote]):
        if ids[at] is None and task not in taken:
            ids[at] = task
            taken.add(task)
    return ids

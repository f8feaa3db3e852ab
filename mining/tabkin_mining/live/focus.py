"""Chooses the few pages that one step compares, so that its cost does not grow with the rest."""

from collections.abc import Collection, Sequence
from itertools import islice

from tabkin_mining.live.archive import Archive
from tabkin_mining.live.memory import Memory
from tabkin_mining.profiles import PREFIX, long_ago
from tabkin_mining.records import Matrix, Page
from tabkin_mining.working_set import WorkingSet

RECENT = 80
SIMILAR = 16
# Earlier tasks are looked up for this many of the new pages.
PROBES = 12


def latest(memory: Memory) -> list[str]:
    return list(islice(reversed(memory.pages), RECENT))[::-1]


def older(memory: Memory, keys: Sequence[str], recent: Collection[str]) -> list[str]:
    """Pages beyond the `recent` that resemble `keys`, or opened them."""
    found: dict[str, None] = {}
    if len(memory.pages) > len(recent):
        for key in keys:
            found |= dict.fromkeys(memory.similar(key, max(SIMILAR // len(keys), 4), recent))
            found |= dict.fromkeys(other for other in memory.openers(key) if other not in recent)
    return list(found)


def resumable(archive: Archive, pages: Sequence[Page], present: Collection[str]) -> list[Page]:
    """The profiles of the earlier tasks that `pages` might resume."""
    probes = pages[:: len(pages) // PROBES + 1]
    tasks = dict.fromkeys(task for page in probes for task in archive.nearest(page, present))
    return [profile.page for task in tasks if (profile := archive.get(task))]


def tasks_of(profiles: Sequence[Page]) -> dict[str, str]:
    return {page.key: page.key.removeprefix(PREFIX) for page in profiles}


def working_set(
    memory: Memory, keys: Sequence[str], profiles: Sequence[Page], kinds: Matrix
) -> WorkingSet:
    visits = memory.visits(keys)
    times = [visit.time for visit in visits if visit.time is not None]
    earlier = long_ago(profiles, min(times)) if times else []
    pages = [*profiles, *(memory.pages[key] for key in keys)]
    return WorkingSet(pages, earlier + visits, memory.tabs, kinds)

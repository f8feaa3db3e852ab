"""Sorts a file's pages into tasks afresh."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, islice, zip_longest

from tabkin.collection import Collection, Task, distinct
from tabkin.formats.source import limit
from tabkin.formats.text import target
from tabkin_mining.describe import describe, outline
from tabkin_mining.keys import page_key, site_of
from tabkin_mining.names import name_tasks
from tabkin_mining.records import Encoder, Entry, Page, Visit

Progress = Callable[[int, int], None]
Grouper = Callable[[list[Page], list[Visit]], list[list[str]]]
BATCH = 64
FETCHERS = 8
MAX_FETCHED = 20_000
CONTRAST_PAGES = 2_000


def regroup(
    collection: Collection, group: Grouper, encoder: Encoder | None, progress: Progress, fetch: bool
) -> Collection:
    """The same addresses, each once, in new tasks. Uses up the collection's visits."""
    entries, visits = outline(collection.take_entries())
    fetchable = {entry.url for entry in entries.values() if fetch}
    pages = described(entries, encoder, progress, fetchable)
    found = sorted(group(list(pages.values()), visits), key=len, reverse=True)
    groups = {f"t{number}": keys for number, keys in enumerate(found, 1)}
    tasks = {id: Task(name, id=id) for id, name in names(groups, pages).items()}
    homes = {key: tasks[id].pages for id, keys in groups.items() for key in keys}
    result = Collection(list(tasks.values()))
    for link in distinct(collection.links()):
        homes.get(page_key(link.url, link.title), result.ungrouped).append(link)
    return result


def steps(pages: int) -> int:
    """A step for describing each page, and a share for the grouping that follows."""
    return pages + pages // 3 + 1


def described(
    entries: dict[str, Entry],
    encoder: Encoder | None,
    progress: Progress,
    fetchable: Container[str],
) -> dict[str, Page]:
    """In the order given. A page that lacks text is fetched if its address is `fetchable`.

    Empties `entries` as it goes: a large file's texts and its pages would not both fit in memory.
    """
    keys = list(entries)
    lacking = [k for k, e in entries.items() if e.url in fetchable and not e.text and target(e.url)]
    limit(len(lacking), MAX_FETCHED, "pages to fetch")
    fetched = _fetched([entries.pop(key) for key in lacking]) if lacking else ()
    stream = chain(map(entries.pop, list(entries)), fetched)
    pages: dict[str, Page] = {}
    progress(0, steps(len(keys)))
    while batch := list(islice(stream, FETCHERS if lacking else BATCH)):
        pages |= {page.key: page for page in describe(batch, encoder)}
        progress(len(pages), steps(len(keys)))
    return {key: pages[key] for key in keys}


def names(
    groups: dict[str, list[str]], pages: dict[str, Page], taken: Sequence[str] = ()
) -> dict[str, str]:
    inside = set(chain(*groups.values()))
    others = list(islice((p for key, p in pages.items() if key not in inside), CONTRAST_PAGES))
    members = {task: [pages[key] for key in keys] for task, keys in groups.items()}
    return name_tasks(members, others=others, taken=taken)


def _fetched(entries: list[Entry]) -> Iterator[Entry]:
    from tabkin.fetcher import Fetcher

    sites: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        sites[site_of(target(entry.url))].append(entry)
    # Sites take turns, so that one site's rate does not hold up the others.
    mixed = [entry for turn in zip_longest(*sites.values()) for entry in turn if entry]
    fetcher, pool = Fetcher(), ThreadPoolExecutor(FETCHERS)
    try:
        yield from pool.map(lambda e: replace(e, text=fetcher.text(target(e.url)) or ""), mixed)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)

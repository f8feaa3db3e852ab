"""Sorts a file's pages into tasks afresh."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import chain, islice, zip_longest

from tabkin.collection import Collection, Link, Task, distinct
from tabkin.formats.source import limit
from tabkin.formats.text import target
from tabkin_mining.describe import completed, describe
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
    """The same addresses, each once, in new tasks."""
    links: dict[str, list[Link]] = defaultdict(list)
    for link in distinct(collection.links()):
        links[page_key(link.url, link.title)].append(link)
    entries, visits = outline(collection.entries())
    fetchable = {entry.url for entry in entries.values() if fetch}
    pages = described(list(entries.values()), encoder, progress, fetchable)
    found = sorted(group(list(pages.values()), visits), key=len, reverse=True)
    groups = {f"t{number}": keys for number, keys in enumerate(found, 1)}
    order = {key: position for position, key in enumerate(links)}
    tasks = [
        Task(
            name,
            [x for key in sorted(groups[id], key=order.__getitem__) for x in links.pop(key)],
            id,
        )
        for id, name in names(groups, pages).items()
    ]
    return Collection(tasks, list(chain(*links.values())), collection.visits)


def outline(entries: Sequence[Entry]) -> tuple[dict[str, Entry], list[Visit]]:
    """Each page by its key, as fully as it was ever seen, and the visits."""
    key_of = cache(page_key)
    fullest: dict[str, Entry] = {}
    visits = []
    for entry in entries:
        key, opener = key_of(entry.url, "" if entry.url else entry.title), key_of(entry.opener, "")
        fullest[key] = completed(fullest.get(key, entry), entry)
        visits.append(Visit(key, entry.time, entry.dwell, opener, entry.tab, entry.window))
    return fullest, visits


def described(
    entries: list[Entry], encoder: Encoder | None, progress: Progress, fetchable: Container[str]
) -> dict[str, Page]:
    """By key, in the order given. Pages that lack text are fetched if their address is listed."""
    wanted = [entry.url in fetchable and not entry.text and target(entry.url) for entry in entries]
    limit(sum(map(bool, wanted)), MAX_FETCHED, "pages to fetch")
    ready = (entry for entry, url in zip(entries, wanted, strict=True) if not url)
    lacking = [entry for entry, url in zip(entries, wanted, strict=True) if url]
    stream = chain(ready, _fetched(lacking) if lacking else ())
    pages: dict[str, Page] = {}
    # One step is left over for the grouping that follows.
    progress(0, len(entries) + 1)
    while batch := list(islice(stream, FETCHERS if lacking else BATCH)):
        pages |= {page.key: page for page in describe(batch, encoder)}
        progress(len(pages), len(entries) + 1)
    if not lacking:
        return pages
    return {(key := page_key(entry.url, entry.title)): pages[key] for entry in entries}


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

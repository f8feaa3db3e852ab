"""Adds a file to a store: the slow work first, then one transaction."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabkin import encoder, sorting
from tabkin.collection import Collection, Decided, Link, of_visits
from tabkin.formats import reading
from tabkin.importing.admission import Admission
from tabkin.importing.placing import Placing
from tabkin.sorting import Progress
from tabkin.store import Store, learning, pages, transfer_in
from tabkin.store.transfer_in import Added, Arrival, Known
from tabkin_mining.describe import outline
from tabkin_mining.grouping import group
from tabkin_mining.keys import page_key
from tabkin_mining.profiles import profile_of
from tabkin_mining.records import Encoder, Entry, Page, Visit

__all__ = ["Added", "add", "import_bytes", "import_visits"]

PROFILE_PAGES = 200


def import_bytes(store: Store, name: str, data: bytes, progress: Progress) -> Added:
    return add(store, reading.read_bytes(name, data), progress, store.settings.fetch)


def import_visits(store: Store, entries: Sequence[Entry], progress: Progress) -> Added:
    return add(store, of_visits(list(entries)), progress)


def add(
    store: Store,
    collection: Collection,
    progress: Progress,
    fetch: bool = False,
    load_encoder: Callable[[], Encoder | None] = encoder.load,
) -> Added:
    """Uses up the collection."""
    admission = Admission(store.settings.excluded_sites)
    admission.apply(collection)
    links = _by_key(collection)
    entries, visits = outline(collection.take_entries())
    known = transfer_in.known(store, links)
    # A cleaned address is not the one that was saved, and may be what is left of a one-time link.
    fetchable = {link.url for link in links.values() if fetch} - admission.altered
    entries = {k: e for k, e in entries.items() if _gains(e, known.get(k), e.url in fetchable)}
    described = sorting.described(entries, load_encoder() if entries else None, progress, fetchable)
    placing, features = _place(store, collection, links, known, described, visits)
    profiles = _finish_tasks(store, placing, features)
    arrivals = (Arrival(k, x, placing.places.get(k), described.get(k)) for k, x in links.items())
    added = transfer_in.write(store, list(placing.created.values()), profiles, arrivals, visits)
    progress(sorting.steps(len(described)), sorting.steps(len(described)))
    return replace(added, left_out=len(admission.left_out))


def _place(
    store: Store,
    collection: Collection,
    links: dict[str, Link],
    known: dict[str, Known],
    described: dict[str, Page],
    visits: list[Visit],
) -> tuple[Placing, dict[str, Page]]:
    """Rules come first, then the file's groups, then the engine. Also returns the pages used."""
    placing = Placing(store, known)
    placing.follow_rules(links)
    for task in collection.tasks:
        placing.keep(task, collection.stored)
    placing.keep_out(collection.ungrouped)
    loose = _loose(collection, placing, known)
    needed = {*loose, *placing.places} - described.keys()
    features = described | {stored.page.key: stored.page for stored in pages.load(store, needed)}
    for keys in _groups(store, [features[key] for key in loose if key in features], visits, known):
        placing.adopt(keys)
    return placing, features


def _by_key(collection: Collection) -> dict[str, Link]:
    links: dict[str, Link] = {}
    for link in collection.links():
        first = links.setdefault(page_key(link.url, link.title), link)
        first.title = first.title or link.title
    return links


def _gains(entry: Entry, known: Known | None, fetchable: bool) -> bool:
    """Whether the file can say more about the page than the store does."""
    if known is None or not known.described:
        return True
    return not known.read and bool(entry.text or fetchable or (entry.title and not known.titled))


def _loose(collection: Collection, placing: Placing, known: dict[str, Known]) -> list[str]:
    """The pages for the engine. Without a new one, sorting again would only shuffle the strays."""
    grouped = {page_key(x.url, x.title) for task in collection.tasks for x in task.pages}
    keys = dict.fromkeys(page_key(link.url, link.title) for link in collection.ungrouped)
    loose = [key for key in keys if key not in grouped and key not in placing.places]
    return [] if collection.stored or all(key in known for key in loose) else loose


def _groups(
    store: Store, loose: list[Page], visits: list[Visit], known: dict[str, Known]
) -> list[list[str]]:
    keys = {page.key for page in loose}
    if len(keys) < 2:
        return []
    decided = {k: known[k].task for k in keys & known.keys() if known[k].decided == Decided.USER}
    theirs = [visit for visit in visits if visit.page in keys]
    return group(loose, theirs, learning.personal_model(store), store.settings.granularity, decided)


def _finish_tasks(store: Store, placing: Placing, features: dict[str, Page]) -> dict[str, bytes]:
    """Names the new tasks that have no name, and returns the profiles of all new tasks."""
    members = {t: [k for k in keys if k in features] for t, keys in placing.members().items()}
    created = placing.created
    taken = [*store.column("SELECT name FROM tasks"), *(task.name for task in created.values())]
    unnamed = {task: keys for task, keys in members.items() if keys and not created[task].name}
    for task, name in sorting.names(unnamed, features, taken).items():
        created[task].name = name
    samples = {t: keys[:: len(keys) // PROFILE_PAGES + 1] for t, keys in members.items() if keys}
    return {task: profile_of([features[key] for key in keys]) for task, keys in samples.items()}

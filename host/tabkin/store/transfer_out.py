"""Reads a store, or a part of it, for export."""

from collections import defaultdict
from collections.abc import Sequence
from sys import intern

from tabkin.collection import Collection, Decided, Link, SavedTab, Task
from tabkin.store import pages, tasks
from tabkin.store.database import AMONG, Store, among
from tabkin_mining.keys import site_of
from tabkin_mining.records import Entry


def collect(
    store: Store, ids: Sequence[str] | None, open_urls: Sequence[str] | None, with_visits: bool
) -> Collection:
    """Those tasks, or the pages of those tabs, or with neither everything."""
    where, parameters = "1", []
    if ids is not None:
        where, parameters = f"task {AMONG}", [among(ids)]
    elif open_urls is not None:
        where, parameters = f"key {AMONG}", [among(map(pages.key_of, open_urls))]
    with store.db.atomic():  # One snapshot, whatever a running host writes meanwhile.
        found = _tasks(store, ids)
        collection = Collection(stored=True)
        sql = f"""SELECT task, url, title, added, last_seen, decided FROM pages WHERE {where}
                  ORDER BY seconds DESC, id"""
        for task, url, title, added, seen, decided in store.db.execute(sql, parameters):
            links = found[task].pages if task in found else collection.ungrouped
            links.append(Link(url, title, added, seen, Decided(decided)))
        if open_urls is None:
            _add_tabs_and_rules(store, found)
        if with_visits:
            collection.visits = _visits(store, where, parameters)
    collection.tasks = [task for task in found.values() if task.pages or open_urls is None]
    return collection


def _tasks(store: Store, ids: Sequence[str] | None) -> dict[str, Task]:
    for task in ids or ():
        tasks.require(store, task)
    where = f"id {AMONG}" if ids is not None else f"id {AMONG} OR {tasks.ESTABLISHED}"
    rows = store.rows(
        f"""SELECT id, name, color, last_seen, named, kept, grouped, put_away FROM tasks
            WHERE {where} ORDER BY last_seen DESC, rowid""",
        among(store.settings.site_rules.values() if ids is None else ids),
    )
    return {
        id: Task(name, [], id, color, bool(named), bool(kept), bool(grouped), bool(away), seen)
        for id, name, color, seen, named, kept, grouped, away in rows
    }


def _add_tabs_and_rules(store: Store, found: dict[str, Task]) -> None:
    tabs = defaultdict(list)
    for task, *tab in store.rows(
        """SELECT saved.task, saved.url, title, container
           FROM saved_tabs AS saved JOIN pages ON id = page ORDER BY saved.task, position"""
    ):
        tabs[task].append(SavedTab(*tab))
    for task in found.values():
        task.tabs = tabs[task.id]
    for site, task in store.settings.site_rules.items():
        if task in found:
            found[task].sites.append(site)


def _visits(store: Store, where: str, parameters: list[str]) -> list[Entry]:
    rows = store.rows(f"SELECT id, url, title, site FROM pages WHERE {where}", *parameters)
    about = {
        id: (url, title, "" if site == site_of(url) else site) for id, url, title, site in rows
    }
    sql = f"""SELECT page, time, dwell, opener, coalesce(tab, ''), coalesce(window, '') FROM visits
              WHERE {"1" if not parameters else f"page IN (SELECT id FROM pages WHERE {where})"}
              ORDER BY time"""
    entries = []
    for page, time, dwell, opener, tab, window in store.db.execute(sql, parameters):
        url, title, app = about[page]
        origin = about[opener][0] if opener in about else ""
        tab, window = intern(str(tab)), intern(str(window))
        entries.append(Entry(url, title, time, dwell, "", origin, tab, window, app))
    return entries

"""Removing records. Rows go at once; `upkeep.scrub` then removes their bytes from every file."""

import math
import shutil
from dataclasses import dataclass

from tabkin.errors import TabkinError
from tabkin.settings import site_name
from tabkin.store import files, pages, tasks
from tabkin.store.database import AMONG, Store, among

UNPROTECTED = f"NOT EXISTS (SELECT 1 FROM tasks WHERE tasks.id = pages.task AND {tasks.PROTECTED})"


@dataclass(frozen=True, slots=True)
class Forgotten:
    pages: int
    visits: int


@dataclass(frozen=True, slots=True)
class Wish:
    """What to forget: one of these, where `start` and `end` count as one."""

    url: str | None = None
    site: str | None = None
    task: str | None = None
    start: float | None = None
    end: float | None = None
    everything: bool = False

    def __post_init__(self) -> None:
        timed = self.start is not None or self.end is not None
        if sum(map(bool, (self.url, self.site, self.task, timed, self.everything))) != 1:
            raise TabkinError("Name one thing to forget: a page, a site, a task, a period or all.")


def forget(store: Store, wish: Wish) -> Forgotten:
    if wish.url:
        return _page(store, wish.url)
    if wish.site:
        return _site(store, site_name(wish.site))
    if wish.task:
        return _task(store, wish.task)
    if wish.everything:
        return _everything(store)
    return _period(store, wish.start or 0, math.inf if wish.end is None else wish.end)


def _page(store: Store, url: str) -> Forgotten:
    # An address pasted without its scheme means either.
    urls = [url] if "://" in url else [url, f"https://{url}", f"http://{url}"]
    return _remove(store, _ids(store, urls))


def _site(store: Store, name: str) -> Forgotten:
    rules = {s: task for s, task in store.settings.site_rules.items() if s != name}
    store.put("settings", store.settings.changed({"siteRules": rules}))
    return _remove(store, pages.of_site(store, name))


def _task(store: Store, task_id: str) -> Forgotten:
    tasks.require(store, task_id)
    forgotten = _remove(store, store.column("SELECT id FROM pages WHERE task = ?", task_id))
    _drop_tasks(store, [task_id])
    return forgotten


def _period(store: Store, start: float, end: float) -> Forgotten:
    """The visits in the period, and the pages that are known from it alone."""
    if start >= end:
        raise TabkinError("The period must start before it ends.")
    seen = _visited(store, start, end)
    removed = _remove_visits(store, "time >= ? AND time < ?", start, end)
    sql = """SELECT id FROM pages WHERE coalesce(added, ?1) >= ?1
              AND (id IN (SELECT value FROM json_each(?3)) OR added < ?2)
              AND NOT EXISTS (SELECT 1 FROM visits WHERE page = id)"""
    return _remove(store, store.column(sql, start, end, among(seen)), removed)


def _everything(store: Store) -> Forgotten:
    forgotten = Forgotten(
        store.value("SELECT count(*) FROM pages"), store.run("DELETE FROM visits")
    )
    store.run("DELETE FROM pages")
    _drop_tasks(store, store.column("SELECT id FROM tasks"))
    store.run("DELETE FROM state WHERE name IN ('open', 'weights', 'corrections', 'learned')")
    for copy in files.set_aside_copies(store.folder):
        shutil.rmtree(copy)
    return forgotten


def history(store: Store, urls: list[str] | None) -> Forgotten:
    """Follows the browser's history; None is all of it. Protected pages lose only their visits."""
    # A link that was imported and never seen is no part of any history.
    everything = "SELECT id FROM pages WHERE last_seen > 0"
    ids = store.column(everything) if urls is None else _ids(store, urls)
    removed = _remove_visits(store, f"page {AMONG}", among(ids))
    sql = f"SELECT id FROM pages WHERE id {AMONG} AND {UNPROTECTED}"
    return _remove(store, store.column(sql, among(ids)), removed)


def expired(store: Store, before: float) -> Forgotten:
    sql = f"""SELECT id FROM pages WHERE last_seen > 0 AND last_seen < ? AND {UNPROTECTED}
              AND id NOT {AMONG}"""
    old = store.column(sql, before, among(store.get("open", [])))
    return _remove(store, old, _remove_visits(store, "time < ?", before))


def _ids(store: Store, urls: list[str]) -> list[int]:
    return store.column(f"SELECT id FROM pages WHERE key {AMONG}", among(map(pages.key_of, urls)))


def _visited(store: Store, start: float, end: float) -> list[int]:
    return store.column("SELECT DISTINCT page FROM visits WHERE time >= ? AND time < ?", start, end)


def _remove_visits(store: Store, where: str, *parameters: object) -> int:
    touched = store.column(f"SELECT DISTINCT page FROM visits WHERE {where}", *parameters)
    removed = store.run(f"DELETE FROM visits WHERE {where}", *parameters)
    store.run(
        f"""UPDATE pages SET (seconds, last_seen) = (
                SELECT total(dwell), coalesce(max(time), 0) FROM visits WHERE page = pages.id)
            WHERE id {AMONG}""",
        among(touched),
    )
    return removed


def _remove(store: Store, page_ids: list[int], visits: int = 0) -> Forgotten:
    if not page_ids and not visits:
        return Forgotten(0, 0)
    touched, listed = tasks.of_pages(store, page_ids), among(page_ids)
    visits += store.run(f"DELETE FROM visits WHERE page {AMONG}", listed)
    store.run(f"DELETE FROM pages WHERE id {AMONG}", listed)
    store.put("open", sorted(set(store.get("open", [])) - set(page_ids)))
    sql = f"""SELECT id FROM tasks WHERE id {AMONG}
              AND NOT EXISTS (SELECT 1 FROM pages WHERE task = tasks.id)"""
    _drop_tasks(store, store.column(sql, among(touched)))
    # Automatic names and profiles hold words of the pages that went.
    store.run(f"UPDATE tasks SET name = '' WHERE NOT named AND id {AMONG}", among(touched))
    tasks.refresh(store, touched)
    return Forgotten(len(page_ids), visits)


def _drop_tasks(store: Store, ids: list[str]) -> None:
    store.run(f"DELETE FROM tasks WHERE id {AMONG}", among(ids))
    rules = {s: task for s, task in store.settings.site_rules.items() if task not in ids}
    store.put("settings", store.settings.changed({"siteRules": rules}))
    store.touch()
    store.put("unscrubbed", store.revision)

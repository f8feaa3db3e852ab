"""Writes an import. Rows wait in temporary tables, so the store is locked only to copy them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabkin.collection import Decided, Link, Task
from tabkin.store import pages, tasks
from tabkin.store.database import AMONG, Store, among
from tabkin_mining.keys import site_of
from tabkin_mining.records import Page, Visit

# The browser's history and Tabkin each date a visit themselves, a moment apart.
SAME_VISIT_SECONDS = 3
# The user's doing, which no file changes.
SETTLED = f"""(pages.decided OR EXISTS (
    SELECT 1 FROM tasks WHERE tasks.id = pages.task AND {tasks.PROTECTED}))"""
# NULL for a stray.
TASK = f"(SELECT id FROM tasks WHERE tasks.id = pages.task AND {tasks.ESTABLISHED})"
STAGING = {
    "arriving": """(key TEXT UNIQUE, url, title, site, added, last_seen, task, decided, firm,
                    terms, weights, vector, read)""",
    "arriving_visits": "(time REAL, page INTEGER, dwell, opener INTEGER, tab, window)",
    "arrived": "(row INTEGER PRIMARY KEY, page INTEGER)",
}


@dataclass(frozen=True, slots=True)
class Added:
    """`left_out` counts addresses that are on excluded sites or not on the web."""

    tasks: int
    pages: int
    visits: int
    left_out: int = 0


class Known(NamedTuple):
    task: str | None
    decided: int
    settled: bool
    described: bool
    read: bool
    titled: bool


class Place(NamedTuple):
    """A firm place takes a page out of a task that Tabkin chose; another fills only a gap."""

    task: str | None
    decided: Decided
    firm: bool


class Arrival(NamedTuple):
    key: str
    link: Link
    place: Place | None
    page: Page | None


def known(store: Store, keys: Iterable[str]) -> dict[str, Known]:
    sql = f"""SELECT key, {TASK}, decided, {SETTLED}, terms IS NOT NULL, read, title != ''
              FROM pages WHERE key {AMONG}"""
    return {key: Known(*rest) for key, *rest in store.rows(sql, among(keys))}


def named_tasks(store: Store) -> dict[str, str]:
    return dict(store.rows("SELECT name, id FROM tasks WHERE named ORDER BY last_seen"))


def size(store: Store, task: str) -> int:
    return int(store.value("SELECT count(*) FROM pages WHERE task = ?", task))


def write(
    store: Store,
    created: Sequence[Task],
    profiles: Mapping[str, bytes],
    arrivals: Iterable[Arrival],
    visits: Iterable[Visit],
) -> Added:
    """The store may have changed since the import was planned, so each claim is checked again."""
    try:
        _stage(store, arrivals, visits)
        with store.write(durable=True):
            new = [task for task in created if _create(store, task, profiles.get(task.id))]
            touched = _claim_known(store)
            page_count, visit_count = _add_pages(store), _add_visits(store)
            for task in new:
                _restore(store, task)
            task_count = _settle(store, new, touched)
            store.touch()
        return Added(task_count, page_count, visit_count)
    finally:
        for table in STAGING:
            store.run(f"DROP TABLE IF EXISTS temp.{table}")


def _stage(store: Store, arrivals: Iterable[Arrival], visits: Iterable[Visit]) -> None:
    rows: dict[str, int] = {}

    def row(arrival: Arrival) -> tuple[object, ...]:
        key, link, place, page = arrival
        rows[key] = len(rows) + 1
        about = (link.url, link.title, page.site if page else site_of(link.url))
        features = pages.pack(page) if page else (None, None, None, False)
        return key, *about, link.added, link.last_seen, *(place or (None, 0, False)), *features

    with store.db.atomic():
        for table, columns in STAGING.items():
            store.run(f"CREATE TEMP TABLE {table} {columns}")
        insert = store.db.conn.executemany
        insert(f"INSERT INTO arriving VALUES ({', '.join('?' * 13)})", map(row, arrivals))
        insert(
            "INSERT INTO arriving_visits VALUES (?, ?, ?, ?, nullif(?, ''), nullif(?, ''))",
            (
                (v.time, rows[v.page], v.dwell, rows.get(v.opener), v.tab, v.window)
                for v in visits
                if v.time is not None
            ),
        )


def _create(store: Store, task: Task, profile: bytes | None) -> bool:
    flags = (task.named, task.kept, task.grouped, task.put_away and bool(task.tabs))
    return bool(
        store.run(
            """INSERT OR IGNORE INTO tasks
                   (id, name, color, named, kept, grouped, put_away, last_seen, profile)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            *(task.id, task.name, task.color, *flags, task.last_seen, profile),
        )
    )


def _claim_known(store: Store) -> set[str]:
    """Moves and completes the pages that are stored already. Returns the tasks that change."""
    store.run(
        """UPDATE arriving SET task = NULL, decided = 0, firm = 0
           WHERE task IS NOT NULL AND task NOT IN (SELECT id FROM tasks)"""
    )
    claimed = f"""new.key = pages.key AND NOT {SETTLED}
                  AND (new.firm OR (new.task IS NOT NULL AND {TASK} IS NULL))"""
    touched = store.column(
        f"""SELECT pages.task FROM arriving AS new, pages WHERE {claimed}
            UNION SELECT task FROM arriving"""
    )
    store.run(
        f"""UPDATE pages SET task = new.task, decided = new.decided
            FROM arriving AS new WHERE {claimed}"""
    )
    store.run(
        """UPDATE pages SET title = iif(pages.title = '', new.title, pages.title),
               terms = new.terms, weights = new.weights, vector = new.vector, read = new.read
           FROM arriving AS new WHERE new.key = pages.key AND new.terms IS NOT NULL
               AND NOT pages.read AND (new.read OR pages.terms IS NULL OR pages.title = '')"""
    )
    return set(filter(None, touched))


def _add_pages(store: Store) -> int:
    columns = f"{pages.COLUMNS}, task, decided, added, last_seen"
    return store.run(
        f"""INSERT INTO pages ({columns}) SELECT {columns} FROM arriving
            WHERE key NOT IN (SELECT key FROM pages) ORDER BY rowid"""
    )


def _add_visits(store: Store) -> int:
    store.run("INSERT INTO arrived SELECT arriving.rowid, id FROM arriving JOIN pages USING (key)")
    count = store.run(
        f"""INSERT OR IGNORE INTO visits
            SELECT new.time, own.page, new.dwell, opener.page, new.tab, new.window
            FROM arriving_visits AS new JOIN arrived AS own ON own.row = new.page
            LEFT JOIN arrived AS opener ON opener.row = new.opener
            WHERE NOT EXISTS (SELECT 1 FROM visits AS old WHERE old.page = own.page
                AND old.time > new.time - {SAME_VISIT_SECONDS}
                AND old.time < new.time + {SAME_VISIT_SECONDS})"""
    )
    if count:
        store.run(
            """UPDATE pages SET seconds = seen.seconds, last_seen = max(last_seen, seen.last),
                   added = min(coalesce(added, seen.first), seen.first)
               FROM (SELECT page, total(dwell) AS seconds, min(time) AS first, max(time) AS last
                     FROM visits WHERE page IN (SELECT page FROM arrived) GROUP BY page) AS seen
               WHERE seen.page = pages.id"""
        )
    return count


def _restore(store: Store, task: Task) -> None:
    """Its saved tabs, and its site rules where this store has none for the site."""
    for position, tab in enumerate(task.tabs, 1):
        store.run(
            "INSERT INTO saved_tabs SELECT ?, ?, id, ?, ? FROM pages WHERE key = ?",
            *(task.id, position, tab.url, tab.container, pages.key_of(tab.url)),
        )
    if task.sites:
        rules = dict.fromkeys(task.sites, task.id) | store.settings.site_rules
        store.put("settings", store.settings.changed({"siteRules": rules}))


def _settle(store: Store, new: list[Task], touched: set[str]) -> int:
    """Brings the tasks up to date, and counts the new ones that got what was meant for them."""
    expecting = [task.id for task in new if task.pages and not (task.tabs or task.sites)]
    store.run(
        f"""DELETE FROM tasks WHERE id {AMONG}
            AND NOT EXISTS (SELECT 1 FROM pages WHERE task = tasks.id)""",
        among(expecting),
    )
    ids = {task.id for task in new}
    visited = store.column("SELECT DISTINCT task FROM pages JOIN arrived ON page = id")
    tasks.refresh(store, touched - ids)
    return len(ids.intersection(tasks.tidy(store, ids.union(filter(None, visited)))))

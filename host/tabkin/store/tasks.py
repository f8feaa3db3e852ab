"""Tasks in the store: their ids, colours, members and upkeep."""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping

from tabkin.errors import TabkinError
from tabkin.store import pages
from tabkin.store.database import AMONG, Store, among

COLORS = ("blue", "green", "purple", "orange", "cyan", "pink", "yellow", "red", "grey")
NAMED_BY_USER, NAMED_AFTER_GROUP = 1, 2
RECENT = 40

# Its pages outlive the browser's history, like bookmarks.
PROTECTED = f"(tasks.named = {NAMED_BY_USER} OR tasks.kept OR tasks.put_away)"
# The tracker opens a task at its first page. Until a second joins, that page is a stray.
ESTABLISHED = f"""({PROTECTED}
    OR EXISTS (SELECT 1 FROM pages WHERE pages.task = tasks.id LIMIT 1 OFFSET 1)
    OR EXISTS (SELECT 1 FROM pages WHERE pages.task = tasks.id AND pages.decided))"""


def new_id() -> str:
    """Random, so that processes and machines need not agree on a counter."""
    return f"t{secrets.token_hex(5)}"


def free_color(store: Store, other_than: str = "") -> str:
    """The colour that the latest tasks use least."""
    used = Counter(
        store.column(
            f"""SELECT color FROM tasks WHERE {ESTABLISHED} AND id != ?
                ORDER BY last_seen DESC LIMIT ?""",
            *(other_than, len(COLORS) - 1),
        )
    )
    return min(COLORS, key=used.__getitem__)


def create(store: Store, task: str | None = None, name: str = "", color: str | None = None) -> str:
    task = task or new_id()
    store.run(
        "INSERT INTO tasks (id, name, color, named) VALUES (?, ?, ?, ?)",
        *(task, name, color or free_color(store), bool(name)),
    )
    return task


def exists(store: Store, task: str) -> bool:
    return bool(store.rows("SELECT 1 FROM tasks WHERE id = ?", task))


def require(store: Store, task: str) -> None:
    if not exists(store, task):
        raise TabkinError("That task no longer exists.", "not_found")


def established(store: Store, ids: Iterable[str]) -> set[str]:
    sql = f"SELECT id FROM tasks WHERE id {AMONG} AND {ESTABLISHED}"
    return set(store.column(sql, among(ids)))


def of_pages(store: Store, page_ids: Iterable[int]) -> set[str]:
    sql = f"SELECT task FROM pages WHERE id {AMONG} AND task IS NOT NULL"
    return set(store.column(sql, among(page_ids)))


def assign(store: Store, page_ids: list[int], task: str | None, decided: int) -> None:
    """Moves pages by decision, and brings the tasks on both sides up to date."""
    touched = of_pages(store, page_ids) | ({task} if task else set())
    sql = f"UPDATE pages SET task = ?, decided = ? WHERE id {AMONG}"
    store.run(sql, task, decided, among(page_ids))
    refresh(store, touched)


def tidy(store: Store, ids: Iterable[str]) -> list[str]:
    """Drops the tasks that have nothing left and dates the others, which it returns."""
    listed, rules = among(ids), among(store.settings.site_rules.values())
    store.run(
        f"""DELETE FROM tasks WHERE id {AMONG} AND id NOT {AMONG} AND NOT {PROTECTED}
            AND NOT EXISTS (SELECT 1 FROM pages WHERE task = tasks.id)""",
        *(listed, rules),
    )
    return store.column(
        f"""UPDATE tasks SET last_seen = coalesce(
                (SELECT max(last_seen) FROM pages WHERE task = tasks.id), last_seen)
            WHERE id {AMONG} RETURNING id""",
        listed,
    )


def refresh(store: Store, ids: Iterable[str]) -> None:
    """Makes profiles and automatic names again, from the pages that the tasks have now."""
    from tabkin_mining.tracker import profile_of

    from tabkin_mining.names import name_tasks

    members = {task: pages.of_task(store, task) for task in tidy(store, ids)}
    save_profiles(store, {task: profile_of(own) if own else None for task, own in members.items()})
    names = automatic_names(store, members)
    unnamed = {task: members[task] for task in names if members[task]}
    save_names(store, name_tasks(unnamed, _given(names), taken=names_in_use(store, names)))


def _given(names: Mapping[str, str]) -> dict[str, str]:
    return {task: name for task, name in names.items() if name}


def automatic_names(store: Store, ids: Iterable[str]) -> dict[str, str]:
    sql = f"SELECT id, name FROM tasks WHERE id {AMONG} AND NOT named ORDER BY id"
    return dict(store.rows(sql, among(ids)))


def names_in_use(store: Store, other_than: Iterable[str]) -> list[str]:
    sql = f"""SELECT name FROM tasks WHERE id NOT {AMONG} AND {ESTABLISHED}
              ORDER BY last_seen DESC LIMIT ?"""
    return store.column(sql, among(other_than), RECENT)


def save_names(store: Store, names: Mapping[str, str]) -> None:
    sql = "UPDATE tasks SET name = ?2 WHERE id = ?1 AND NOT named"
    store.db.conn.executemany(sql, names.items())


def save_profiles(store: Store, profiles: Mapping[str, bytes | None]) -> None:
    store.db.conn.executemany("UPDATE tasks SET profile = ?2 WHERE id = ?1", profiles.items())

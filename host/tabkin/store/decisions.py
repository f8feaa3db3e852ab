"""What the user decides about tasks. Each is a hard constraint on the mining from then on."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from tabkin.settings import Settings
from tabkin.store import pages, tasks
from tabkin.store.database import AMONG, Store, among

MAX_NAME = 200


def move(store: Store, page_ids: list[int], task: str | None) -> None:
    if task is not None:
        tasks.require(store, task)
        # Otherwise the pages left behind could follow those that were moved, and undo the move.
        tasks.hold(store, {task, *tasks.of_pages(store, page_ids)})
    tasks.assign(store, page_ids, task, pages.BY_USER)
    _follow_pages(store, page_ids)
    _count_correction(store)


def split(store: Store, page_ids: list[int], name: str | None, color: str | None) -> None:
    move(store, page_ids, tasks.create(store, name=_tidy(name), color=color))


def together(store: Store, page_ids: list[int], name: str | None) -> None:
    """Learns from the user's own group, through a task that gets no group of Tabkin's."""
    sql = f"""SELECT task FROM pages JOIN tasks ON tasks.id = task
              WHERE pages.id {AMONG} AND decided = {pages.BY_USER} AND NOT grouped"""
    earlier = Counter(store.column(sql, among(page_ids))).most_common(1)
    task, count = earlier[0] if earlier else (tasks.create(store), 0)
    store.run("UPDATE tasks SET grouped = 0 WHERE id = ?", task)
    if _tidy(name):
        sql = "UPDATE tasks SET name = ?, named = ? WHERE id = ? AND named != ?"
        store.run(sql, _tidy(name), tasks.NAMED_AFTER_GROUP, task, tasks.NAMED_BY_USER)
    if count < len(page_ids):
        move(store, page_ids, task)


def merge(store: Store, task: str, into: str) -> None:
    tasks.require(store, task)
    tasks.require(store, into)
    if task == into:
        return
    store.run(
        """UPDATE tasks SET kept = tasks.kept OR gone.kept,
               put_away = tasks.put_away OR gone.put_away,
               name = iif(gone.named AND NOT tasks.named, gone.name, tasks.name),
               named = iif(tasks.named, tasks.named, gone.named)
           FROM tasks AS gone WHERE gone.id = ? AND tasks.id = ?""",
        *(task, into),
    )
    rules = {site: into if to == task else to for site, to in store.settings.site_rules.items()}
    store.put("settings", store.settings.changed({"siteRules": rules}))
    move(store, store.column("SELECT id FROM pages WHERE task IN (?, ?)", task, into), into)
    store.run("DELETE FROM tasks WHERE id = ?", task)


def edit(
    store: Store,
    task: str,
    name: str | None,
    color: str | None,
    kept: bool | None,
    grouped: bool | None,
) -> None:
    """Changes what is not None. An empty name hands the naming back to Tabkin."""
    tasks.require(store, task)
    store.run(
        """UPDATE tasks SET color = coalesce(?, color), kept = coalesce(?, kept),
               grouped = coalesce(?, grouped) WHERE id = ?""",
        *(color, kept, grouped, task),
    )
    if name or color or kept or grouped is False:
        tasks.hold(store, [task])  # Drifting to another task, its pages would shed the change.
    if name is not None:
        name = _tidy(name)
        store.run("UPDATE tasks SET name = ?, named = ? WHERE id = ?", name, bool(name), task)
        if not name:
            tasks.refresh(store, [task])


def put_away(store: Store, task: str, tabs: Sequence[tuple[int, str, str | None]]) -> None:
    """Saves (page, address, container) in order, after any tabs that are put away already."""
    tasks.require(store, task)
    if not store.value("SELECT put_away FROM tasks WHERE id = ?", task):
        store.run("DELETE FROM saved_tabs WHERE task = ?", task)
    saved = set(store.rows("SELECT page, url, container FROM saved_tabs WHERE task = ?", task))
    for tab in tabs:
        if tab not in saved:
            _save_tab(store, task, *tab)
    store.run("UPDATE tasks SET put_away = 1 WHERE id = ?", task)
    sql = f"SELECT id FROM pages WHERE id {AMONG} AND NOT (task IS ? AND decided)"
    undecided = store.column(sql, among(page for page, _, _ in tabs), task)
    tasks.assign(store, undecided, task, pages.HELD)


def resume(store: Store, task: str, most: int) -> list[dict[str, Any]]:
    """The tabs to open. They stay saved, so that a crash before they open loses nothing."""
    tasks.require(store, task)
    found = store.rows(
        """SELECT saved_tabs.url, title, container FROM saved_tabs JOIN pages ON id = page
           WHERE saved_tabs.task = ? ORDER BY position""",
        task,
    ) or store.rows(
        """SELECT url, title, NULL FROM (
               SELECT * FROM pages WHERE task = ? AND url LIKE 'http%://%'
               ORDER BY seconds DESC LIMIT ?) ORDER BY id""",
        *(task, most),
    )
    store.run("UPDATE tasks SET kept = kept OR put_away, put_away = 0 WHERE id = ?", task)
    store.run("UPDATE tasks SET grouped = 1 WHERE id = ?", task)
    return [{"url": url, "title": title, "container": box} for url, title, box in found]


def change_settings(store: Store, changes: dict[str, Any]) -> Settings:
    before = store.settings
    after = before.changed(changes)
    store.put("settings", after)
    for site in before.site_rules.keys() | after.site_rules.keys():
        if before.site_rules.get(site) != after.site_rules.get(site):
            _apply_rules(store, after, site)
    return after


def _apply_rules(store: Store, settings: Settings, site: str) -> None:
    if site in settings.site_rules:
        tasks.require(store, settings.site_rules[site])
    sql = f"SELECT id, url FROM pages WHERE id {AMONG} AND decided != {pages.BY_USER}"
    targets: dict[str | None, list[int]] = {}
    for page, url in store.rows(sql, among(pages.of_site(store, site))):
        targets.setdefault(pages.rule_for(settings, url), []).append(page)
    store.run(f"UPDATE pages SET decided = 0 WHERE id {AMONG}", among(targets.pop(None, [])))
    for task, page_ids in targets.items():
        tasks.assign(store, page_ids, task, pages.HELD)


def _follow_pages(store: Store, page_ids: list[int]) -> None:
    """A put-away tab goes where its page goes. With no task to go to, it stays saved."""
    moved = store.rows(
        f"""SELECT saved.task, position, put_away, pages.task, page, saved.url, container
            FROM saved_tabs AS saved JOIN pages ON pages.id = page
            JOIN tasks ON tasks.id = saved.task
            WHERE page {AMONG} AND saved.task != pages.task ORDER BY saved.task, position""",
        among(page_ids),
    )
    for source, position, was_put_away, target, *tab in moved:
        store.run("DELETE FROM saved_tabs WHERE task = ? AND position = ?", source, position)
        if was_put_away:
            _save_tab(store, target, *tab)
            store.run("UPDATE tasks SET put_away = 1 WHERE id = ?", target)


def _save_tab(store: Store, task: str, page: int, url: str, container: str | None) -> None:
    store.run(
        """INSERT INTO saved_tabs
           SELECT ?1, coalesce(max(position), 0) + 1, ?2, ?3, ?4 FROM saved_tabs WHERE task = ?1""",
        *(task, page, url, container),
    )


def _count_correction(store: Store) -> None:
    store.put("corrections", store.get("corrections", 0) + 1)


def _tidy(name: str | None) -> str:
    return " ".join((name or "").split())[:MAX_NAME]

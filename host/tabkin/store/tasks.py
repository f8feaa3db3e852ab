"""Tasks in the store: their ids, colours, members and upkeep."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from tabkin.errors import TabkinError
from tabkin.store import pages
from tabkin.store.database import AMONG, Store, among
from tabkin_mining.records import Page

COLORS = ("blue", "green", "purple", "orange", "cyan", "pink", "yellow", "red", "grey")
NAMED_BY_USER, NAMED_AFTER_GROUP = 1, 2
RECENT = 40
RENAME_EVERY = 5

# Its pages outlive the browser's history, like bookmarks.
PROTECTED = f"(tasks.named = {NAMED_BY_USER} OR tasks.kept OR tasks.put_away)"
# The tracker opens a task at its first page. Until a second joins, that page is a stray.
ESTABLISHED = f"""({PROTECTED}
    OR EXISTS (SELECT 1 FROM pages WHERE pages.task = tasks.id LIMIT 1 OFFSET 1)
    OR EXISTS (SELECT 1 FROM pages WHERE pages.task = tasks.id AND pages.decided))"""


def new_id() -> str:
    """Random, so that processes and machines need not agree on a counter."""
    return f"t{secrets.token_hex(5)}"


def create(store: Store, task: str | None = None, name: str = "", color: str | None = None) -> str:
    task = task or new_id()
    sql = "INSERT INTO tasks (id, name, color, named) VALUES (?, ?, ?, ?)"
    store.run(sql, task, name, color or COLORS[-1], bool(name))
    if not color:
        recolor(store, [task])
    return task


def recolor(store: Store, ids: Collection[str], shown: Iterable[str] = ()) -> None:
    """Gives each the colour that the tasks on show, and then the latest, use least."""
    if not ids:
        return
    others = f"SELECT color FROM tasks WHERE id NOT {AMONG} AND {ESTABLISHED}"
    near = Counter(store.column(f"{others} AND id {AMONG}", among(ids), among(shown)))
    late = Counter(store.column(f"{others} ORDER BY last_seen DESC LIMIT 8", among(ids)))
    for task in ids:
        color = min(COLORS, key=lambda color: (near[color], late[color]))
        near[color] += 1
        store.run("UPDATE tasks SET color = ? WHERE id = ?", color, task)


def exists(store: Store, task: str) -> bool:
    return bool(store.rows("SELECT 1 FROM tasks WHERE id = ?", task))


def require(store: Store, task: str) -> None:
    if not exists(store, task):
        raise TabkinError("That task no longer exists.", "not_found")


def find(store: Store, typed: str) -> str:
    """The id of the task that a person means by an id or a name."""
    if exists(store, typed):
        return typed
    names = store.rows(f"SELECT id, name FROM tasks WHERE {ESTABLISHED}")
    found: list[str] = [task for task, name in names if name.casefold() == typed.strip().casefold()]
    if not found:
        raise TabkinError(f"There is no task {typed!r}. `tabkin tasks` lists them.", "not_found")
    if len(found) > 1:
        raise TabkinError(f"Several tasks are named {typed!r}. Give an id: {', '.join(found)}.")
    return found[0]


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


def hold(store: Store, ids: Iterable[str]) -> None:
    """Keeps the tasks' present pages where they are; new pages can still join."""
    sql = f"UPDATE pages SET decided = {pages.HELD} WHERE task {AMONG} AND NOT decided"
    store.run(sql, among(ids))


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


def place(
    store: Store, changes: Mapping[str, str | None], also: Iterable[str | None]
) -> tuple[list[str], list[str]]:
    """Moves pages, by key, as the tracker says. Returns the tasks touched, and those now born."""
    sources = store.column(f"SELECT task FROM pages WHERE key {AMONG}", among(changes))
    touched = dict.fromkeys(filter(None, (*changes.values(), *sources, *also)))
    before = established(store, touched)
    store.db.conn.executemany(
        "INSERT OR IGNORE INTO tasks (id, name, color) VALUES (?, '', ?)",
        [(task, COLORS[-1]) for task in touched],
    )
    sql = "UPDATE pages SET task = ?2 WHERE key = ?1 AND NOT decided"
    store.db.conn.executemany(sql, changes.items())
    born = established(store, touched) - before
    return tidy(store, touched), [task for task in touched if task in born]


def refresh(store: Store, ids: Iterable[str]) -> None:
    """Makes profiles and automatic names again, from the pages that the tasks have now."""
    from tabkin_mining.profiles import profile_of

    left = tidy(store, ids)
    for task in left:
        own = pages.of_task(store, task)
        save_profiles(store, {task: profile_of(own) if own else None})
    rename(store, left)


def due_for_naming(store: Store, ids: list[str]) -> list[str]:
    """One more page says little about a task that has several, so those take turns."""
    sql = f"""SELECT id FROM tasks WHERE id {AMONG} AND (name = '' OR (
                  SELECT count(*) < ?2 OR count(*) % ?2 = 0 FROM pages WHERE task = tasks.id))"""
    return store.column(sql, among(ids), RENAME_EVERY)


def rename(
    store: Store, ids: list[str], afresh: Collection[str] = (), around: Sequence[Page] = ()
) -> None:
    """Automatic names change only when outdated or `afresh`. `around` gives the contrast."""
    from tabkin_mining.names import name_tasks

    sql = f"SELECT id, name FROM tasks WHERE id {AMONG} AND NOT named ORDER BY rowid"
    names = dict(store.rows(sql, among(ids)))
    members = {task: own for task in names if (own := pages.of_task(store, task))}
    if not members:
        return
    own_keys = {page.key for own in members.values() for page in own}
    sql = f"""SELECT name FROM tasks WHERE id NOT {AMONG} AND {ESTABLISHED}
              ORDER BY last_seen DESC LIMIT {RECENT}"""
    chosen = name_tasks(
        members,
        {task: names[task] for task in members if names[task] and task not in afresh},
        [page for page in around if page.key not in own_keys],
        store.column(sql, among(names)),
    )
    store.db.conn.executemany("UPDATE tasks SET name = ?2 WHERE id = ?1", chosen.items())


def profiles(store: Store, limit: int) -> dict[str, bytes]:
    """The latest first."""
    sql = "SELECT id, profile FROM tasks WHERE profile IS NOT NULL ORDER BY last_seen DESC LIMIT ?"
    return dict(store.rows(sql, limit))


def save_profiles(store: Store, profiles: Mapping[str, bytes | None]) -> None:
    store.db.conn.executemany("UPDATE tasks SET profile = ?2 WHERE id = ?1", profiles.items())

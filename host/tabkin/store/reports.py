"""What the popup, the dashboard and the terminal show of a store."""

import datetime as dt
import re
from typing import Any

from tabkin.store import pages, tasks, visits
from tabkin.store.database import AMONG, Store, among
from tabkin_mining.words import words

Report = dict[str, Any]

PAGE = f"""pages.url, pages.title, pages.task, round(pages.seconds) AS seconds,
          pages.last_seen AS lastSeen, pages.decided = {pages.BY_USER} AS decided"""
MAX_QUERY_WORDS = 12
# Ranking every match of a common word would take too long, so the newest are ranked.
MAX_MATCHES = 2000


def _flags(report: Report, *names: str) -> Report:
    return report | {name: bool(report[name]) for name in names}


def describe_tasks(store: Store, ids: list[str]) -> list[Report]:
    """Those that exist, in the order given."""
    midnight = dt.datetime.combine(dt.date.today(), dt.time()).timestamp()
    today = {row["task"]: row["seconds"] for row in time_by_day(store, midnight, midnight + 90_000)}
    found = store.db.query(
        f"""SELECT tasks.id, name, color, named, kept, grouped, put_away AS putAway,
                   count(pages.id) AS pages, round(total(seconds)) AS seconds,
                   tasks.last_seen AS lastSeen
            FROM tasks LEFT JOIN pages ON task = tasks.id
            WHERE tasks.id {AMONG} GROUP BY tasks.id""",
        [among(ids)],
    )
    by_id = {row["id"]: _flags(row, "named", "kept", "grouped", "putAway") for row in found}
    return [by_id[task] | {"today": today.get(task, 0)} for task in ids if task in by_id]


def list_tasks(store: Store, limit: int, offset: int = 0, put_away: bool | None = None) -> Report:
    where = f"WHERE {tasks.ESTABLISHED} AND put_away = coalesce(?, put_away)"
    sql = f"SELECT id FROM tasks {where} ORDER BY last_seen DESC LIMIT ? OFFSET ?"
    return {
        "tasks": describe_tasks(store, store.column(sql, put_away, limit, offset)),
        "total": store.value(f"SELECT count(*) FROM tasks {where}", put_away),
    }


def list_pages(store: Store, task: str, limit: int, offset: int = 0) -> Report:
    tasks.require(store, task)
    sql = f"SELECT {PAGE} FROM pages WHERE task = ? ORDER BY pages.seconds DESC LIMIT ? OFFSET ?"
    return {
        "pages": [_flags(row, "decided") for row in store.db.query(sql, [task, limit, offset])],
        "total": store.value("SELECT count(*) FROM pages WHERE task = ?", task),
    }


def search(store: Store, query: str, limit: int) -> Report:
    """Tasks by name and pages by title, address and terms; a word may be the start of one."""
    typed = re.findall(r"[^\W_]+", query.casefold())[:MAX_QUERY_WORDS]
    if not typed:
        return {"tasks": [], "pages": []}
    found = _search_pages(store, typed, limit)
    holding = [page["task"] for page in found if page["task"]]
    ids = list(dict.fromkeys([*_search_names(store, typed), *holding]))
    return {"tasks": describe_tasks(store, ids[:limit]), "pages": found}


def _search_names(store: Store, typed: list[str]) -> list[str]:
    # In Python, as SQLite folds the case of ASCII alone.
    names = store.rows("SELECT id, name FROM tasks ORDER BY last_seen DESC")
    for word in typed:
        names = [(task, name) for task, name in names if word in name.casefold()]
    shown = tasks.established(store, (task for task, _ in names))
    return [task for task, _ in names if task in shown]


def _search_pages(store: Store, typed: list[str], limit: int) -> list[Report]:
    found = store.db.query(
        f"""SELECT {PAGE}, name AS taskName, color FROM (
                SELECT rowid FROM page_search WHERE page_search MATCH ?1
                ORDER BY rowid DESC LIMIT {MAX_MATCHES}) AS hit
            JOIN pages ON pages.id = hit.rowid LEFT JOIN tasks ON tasks.id = pages.task
            ORDER BY instr(lower(title), ?2) > 0 DESC, pages.seconds > 30 DESC, pages.last_seen DESC
            LIMIT ?3""",
        [" AND ".join(map(_alternatives, typed)), typed[0], limit],
    )
    reports = [_flags(row, "decided") for row in found]
    shown = tasks.established(store, (row["task"] for row in reports if row["task"]))
    stray = {"task": None, "taskName": None, "color": None}
    return [row if row["task"] in shown else row | stray for row in reports]


def _alternatives(word: str) -> str:
    """The word as typed, or as the mining cuts it (Chinese and Japanese have no spaces)."""
    pieces = [piece for term in words(word) for piece in re.findall(r"[^\W_]+", term)]
    mined = " AND ".join(f'"{piece}"*' for piece in pieces)
    return f'"{word}"*' if pieces in ([], [word]) else f'("{word}"* OR ({mined}))'


def time_by_day(store: Store, start: float, end: float) -> list[Report]:
    """Seconds for each task and local day; a visit counts on the day that it began."""
    found = store.db.query(
        """SELECT day, task, name, color, seconds FROM (
               SELECT date(time, 'unixepoch', 'localtime') AS day, task, round(total(dwell)) seconds
               FROM visits JOIN pages INDEXED BY pages_with_task ON id = page
               WHERE time >= ? AND time < ? GROUP BY 1, 2)
           JOIN tasks ON id = task WHERE seconds > 0 ORDER BY day, seconds DESC""",
        [start, end],
    )
    return list(found)


def timeline(store: Store, start: float, end: float) -> list[Report]:
    from tabkin_mining.timeline import segment

    seen = visits.between(store, start, end)
    stored = pages.load(store, {visit.page for visit in seen})
    shown = tasks.established(store, {each.task for each in stored if each.task})
    members = {each.page.key: each.task for each in stored if each.task and each.task in shown}
    sql = f"SELECT id, name, color FROM tasks WHERE id {AMONG}"
    looks = {task: look for task, *look in store.rows(sql, among(shown))}
    return [
        {"start": part.start, "end": part.end, "seconds": part.seconds, "task": part.task}
        | dict(zip(("name", "color"), looks.get(part.task, (None, None)), strict=True))
        for part in segment(seen, members, {each.page.key: each.page for each in stored})
    ]

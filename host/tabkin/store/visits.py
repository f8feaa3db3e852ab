"""Visits in the store, with dwell derived from the events that follow them."""

from dataclasses import dataclass

from tabkin.store.database import Store
from tabkin_mining.records import Visit

# The extension beats every 5 minutes, so a longer silence is sleep or a clock that jumped.
MAX_SILENCE = 360.0

SELECT = """SELECT page.key, time, dwell, coalesce(opener.key, ''),
                   coalesce(CAST(tab AS TEXT), ''), coalesce(CAST(window AS TEXT), '')
            FROM visits JOIN pages AS page ON page.id = visits.page
            LEFT JOIN pages AS opener ON opener.id = visits.opener"""


@dataclass(frozen=True, slots=True)
class Front:
    """The visit in progress, and its last sign of life."""

    page: int
    start: float
    alive: float


def begin(
    store: Store,
    page: int,
    time: float,
    opener: int | None = None,
    tab: int | None = None,
    window: int | None = None,
) -> Front:
    sql = "INSERT OR IGNORE INTO visits VALUES (?, ?, 0, ?, ?, ?)"
    store.run(sql, time, page, opener, tab, window)
    _credit(store, page, time, 0)
    return Front(page, time, time)


def prolong(store: Store, front: Front, time: float) -> Front | None:
    """The visit, lasting until `time`; None if it ended unseen, or has been forgotten."""
    gap = time - front.alive
    sql = "UPDATE visits SET dwell = dwell + ? WHERE time = ? AND page = ?"
    if not 0 <= gap <= MAX_SILENCE or not store.run(sql, gap, front.start, front.page):
        return None
    _credit(store, front.page, time, gap)
    return Front(front.page, front.start, time)


def is_stored(store: Store, front: Front) -> bool:
    sql = "SELECT 1 FROM visits WHERE time = ? AND page = ?"
    return bool(store.rows(sql, front.start, front.page))


def _credit(store: Store, page: int, time: float, seconds: float) -> None:
    sql = "UPDATE pages SET seconds = seconds + ?, last_seen = ? WHERE id = ? RETURNING task"
    task = store.value(sql, seconds, time, page)
    store.run("UPDATE tasks SET last_seen = ? WHERE id = ?", time, task)


def between(store: Store, start: float, end: float) -> list[Visit]:
    sql = f"{SELECT} WHERE time >= ? AND time < ? ORDER BY time"
    return [Visit(*row) for row in store.rows(sql, start, end)]


def latest(store: Store, count: int, until: float) -> list[Visit]:
    """`until` keeps out visits that a wrong clock once dated in the future."""
    sql = f"{SELECT} WHERE time <= ? ORDER BY time DESC LIMIT ?"
    return [Visit(*row) for row in reversed(store.rows(sql, until, count))]


def one(store: Store, page: int, time: float) -> Visit:
    return Visit(*store.rows(f"{SELECT} WHERE time = ? AND page = ?", time, page)[0])

"""Slow care of a store: expiry, scrubbing and the backup."""

import sqlite3
import time

from tabkin.store import files, forgetting, tasks
from tabkin.store.database import Store

HOUR, DAY = 3600, 86_400
# A backup rewrites the whole store, so a larger store is backed up less often.
BYTES_PER_HOUR = 5_000_000


def due(store: Store) -> str | None:
    """Why upkeep should run now, if it should."""
    if mark := store.get("unscrubbed"):
        return f"scrub {mark}"
    last = store.get("upkeep", 0)
    interval = min(DAY, HOUR * max(1, store.path.stat().st_size / BYTES_PER_HOUR))
    return f"since {last}" if abs(time.time() - last) > interval else None


def run(store: Store) -> None:
    now = time.time()
    with store.write():
        if days := store.settings.retention_days:
            # A clock that jumps years ahead must not expire everything at once.
            trusted = min(now, store.get("upkeep", now) + 2 * DAY)
            forgetting.expired(store, trusted - days * DAY)
    _rebuild_profiles(store)
    if not scrub(store):
        files.back_up(store.db.conn, store.folder)
    with store.write():
        store.put("upkeep", now)


def _rebuild_profiles(store: Store, batch: int = 200) -> None:
    lacking = store.column("SELECT id FROM tasks WHERE profile IS NULL")
    for start in range(0, len(lacking), batch):
        with store.write():
            tasks.refresh(store, lacking[start : start + batch])


def scrub(store: Store) -> bool:
    """Rewrites every file that may hold bytes of what was forgotten, if anything was."""
    if not (mark := store.get("unscrubbed")):
        return False
    with files.lock(store.folder):
        with store.write():
            store.run("INSERT INTO page_search (page_search) VALUES ('optimize')")
        store.db.vacuum()
        if store.value("PRAGMA wal_checkpoint(TRUNCATE)"):
            raise sqlite3.OperationalError("another program is reading it")
        try:
            files.back_up(store.db.conn, store.folder)
        except sqlite3.OperationalError:
            (store.folder / files.BACKUP).unlink(missing_ok=True)  # It holds what was forgotten.
            raise
    with store.write():
        if store.get("unscrubbed") == mark:
            store.put("unscrubbed", None)
    return True

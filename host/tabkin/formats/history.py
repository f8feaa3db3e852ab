"""A browser's history database, read from a copy because the browser locks its own."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sys import intern

from tabkin.addresses import is_web
from tabkin.collection import Collection, of_visits
from tabkin.formats import chromium, firefox, values
from tabkin.formats.source import MAX_VISITS, Unreadable, limit
from tabkin_mining.records import Entry

MAGIC = b"SQLite format 3\0"
MAX_MEGABYTES = 4_000
# Recent visits are in the first; the second undoes a write that was under way.
COMPANIONS = ("-wal", "-journal")
ATTEMPTS = 5


class Row(values.Shape, array_like=True):
    """What a browser's query gives for each visit."""

    id: int
    parent: int | None
    seen: bool | None
    url: str | None
    title: str | None
    text: str | None
    time: float | None
    dwell: float | None
    tab: int | None
    window: int | None


def parse(database: Path | bytes) -> Collection:
    with tempfile.TemporaryDirectory(prefix="tabkin-") as folder:
        copy = Path(folder, "history")
        if isinstance(database, bytes):
            copy.write_bytes(database)
        else:
            limit(database.stat().st_size // 10**6, MAX_MEGABYTES, "MB")
            _copy(database.resolve(), copy)
        try:
            with closing(sqlite3.connect(copy)) as db:
                db.text_factory = lambda data: data.decode(errors="replace")
                return of_visits(list(_visits(db)))
        except (sqlite3.Error, UnicodeError) as error:
            raise Unreadable(f"the database is damaged ({str(error)!a})") from error


def _copy(path: Path, copy: Path) -> None:
    """Copies again if the browser wrote meanwhile."""
    for _ in range(ATTEMPTS):
        before = _stamps(path)
        for suffix in ("", *COMPANIONS):
            try:
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
            except FileNotFoundError:
                Path(f"{copy}{suffix}").unlink(missing_ok=True)
        if _stamps(path) == before:
            return
    raise Unreadable("the browser keeps writing to it; try again in a moment")


def _stamps(path: Path) -> tuple[int, int]:
    # A log that only grows is safe to copy: SQLite ignores its unfinished end.
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _visits(db: sqlite3.Connection) -> Iterator[Entry]:
    # A redirect is no page: what it led to was opened by the page before it.
    origins: dict[int, str] = {}
    for row in _rows(db):
        url, opener = intern(row.url or ""), origins.get(row.parent or 0, "")
        seen = row.seen and is_web(url) and 0 < (row.time or 0) < values.LATEST
        origins[row.id] = url if seen else opener
        if seen:
            dwell = row.dwell if 0 <= (row.dwell or 0) < values.LATEST else None
            title, text = intern(row.title or ""), intern(row.text or "")
            opener = "" if opener == url else opener
            yield Entry(url, title, row.time, dwell, text, opener, _id(row.tab), _id(row.window))


def _rows(db: sqlite3.Connection) -> Iterator[Row]:
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    browser = next((b for b in (chromium, firefox) if {b.PAGES, b.VISITS} <= tables), None)
    if browser is None:
        raise Unreadable("this database is neither Chromium's History nor Firefox's places.sqlite")
    limit(db.execute(f"SELECT count(*) FROM {browser.VISITS}").fetchone()[0], MAX_VISITS, "visits")
    columns = {
        f"{table}.{name}"
        for table in tables & {browser.PAGES, browser.VISITS, browser.DETAILS}
        for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table])
    }
    for row in browser.rows(db, columns):
        yield values.convert(row, Row)


def _id(value: int | None) -> str:
    return "" if value is None or value < 0 else intern(str(value))

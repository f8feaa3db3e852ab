"""Small history databases, left open as a running browser has them."""

import sqlite3

START = 1_700_000_000
SEARCH, SHORT, PAGE, FRAME = (f"https://{name}.test/" for name in ("search", "short", "page", "ad"))
PAGES = [(1, SEARCH, "Search"), (2, SHORT, None), (3, PAGE, "Page"), (4, FRAME, "Ad")]
PAGES.append((5, "about:config", "Settings"))


def _open(path, schema, rows):
    db = sqlite3.connect(path, isolation_level=None)
    db.executescript(f"PRAGMA page_size = 512; PRAGMA synchronous = OFF; {schema}")
    db.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL")
    for table, values in rows.items():
        db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values[0]))})", values)
    return db


def chromium(path):
    def at(seconds):
        return (START + seconds + 11_644_473_600) * 10**6

    start, end, redirect = 0x10000000, 0x20000000, -0x80000000
    schema = """
        CREATE TABLE urls (id INTEGER PRIMARY KEY, url, title);
        CREATE TABLE visits (id INTEGER PRIMARY KEY, url, visit_time, from_visit, opener_visit,
            transition, visit_duration);
        CREATE TABLE context_annotations (visit_id INTEGER PRIMARY KEY, total_foreground_duration,
            tab_id, window_id);"""
    visits = [
        (1, 1, at(0), 0, 0, start | end | 1, 99 * 10**6),
        (2, 2, at(10), 0, 1, start, 0),
        (3, 3, at(11), 2, 0, redirect | end, 99 * 10**6),
        (4, 4, at(12), 3, 0, start | end | 3, 0),
        (5, 5, at(20), 0, 0, start | end, 0),
    ]
    details = [(1, -(10**6), -1, -1), (3, 7_500_000, 8, 9)]
    return _open(path, schema, {"urls": PAGES, "visits": visits, "context_annotations": details})


def firefox(path):
    schema = """
        CREATE TABLE moz_places (id INTEGER PRIMARY KEY, url, title);
        CREATE TABLE moz_historyvisits (id INTEGER PRIMARY KEY, place_id, visit_date, from_visit,
            visit_type);
        CREATE TABLE moz_places_metadata (place_id, created_at, total_view_time);"""
    visits = [
        (1, 1, 0, 0, 2),
        (2, 2, 10, 1, 1),
        (3, 3, 11, 2, 6),
        (4, 4, 12, 3, 8),
        (5, 5, 20, 0, 2),
    ]
    rows = {
        "moz_places": PAGES,
        "moz_historyvisits": [(a, b, (START + t) * 10**6, c, d) for a, b, t, c, d in visits],
        "moz_places_metadata": [(3, (START + 11) * 1000 - 5, 5000), (3, (START + 60) * 1000, 2500)],
    }
    return _open(path, schema, rows)

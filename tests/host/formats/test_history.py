import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tabkin.errors import TabkinError
from tabkin.formats import reading
from tests.host.formats.databases import PAGE, SEARCH, START, chromium, firefox


@pytest.mark.parametrize("make", [chromium, firefox])
def test_a_locked_database_gives_the_visits_that_the_user_saw_and_is_left_unchanged(make, tmp_path):
    with closing(make(tmp_path / "db")):
        with (
            closing(sqlite3.connect(tmp_path / "db", timeout=0)) as other,
            pytest.raises(sqlite3.OperationalError, match="locked"),
        ):
            other.execute("SELECT * FROM sqlite_master")
        before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
        visits = reading.read(tmp_path / "db").visits
        assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert before["db-wal"]
    assert [(v.url, v.title, v.time - START, v.dwell, v.opener) for v in visits] == [
        (SEARCH, "Search", 0, None, ""),
        (PAGE, "Page", 11, 7.5, SEARCH),
    ]


def test_another_database_is_named_as_such(tmp_path):
    with closing(sqlite3.connect(tmp_path / "Cookies")) as db:
        db.execute("CREATE TABLE cookies (name)")
    with pytest.raises(TabkinError, match=r"Cookies: this database is neither"):
        reading.read(tmp_path / "Cookies")


@pytest.mark.parametrize(
    ("name", "pages", "visits", "first", "last", "seconds"),
    [
        ("History-schema-36", 31, 49, "2017-08-05 22:06:39", "2017-08-05 22:09:59", 0),
        ("History-schema-59", 5, 7, "2023-10-27 14:49:49", "2023-10-27 14:50:24", 114.74291),
        ("places.sqlite", 13, 13, "2021-09-20 12:18:21", "2021-09-20 12:47:27", 0),
    ],
)
def test_real_databases(shared, name, pages, visits, first, last, seconds):
    found = reading.read(shared / "samples" / name)
    times = [f"{datetime.fromtimestamp(visit.time, UTC):%F %T}" for visit in found.visits]
    assert (len(found.ungrouped), len(times), times[0], times[-1]) == (pages, visits, first, last)
    assert sum(visit.dwell or 0 for visit in found.visits) == pytest.approx(seconds)


@pytest.mark.parametrize(
    ("browser", "folders", "loose", "first"),
    [
        ("firefox", {"Comics": 4, "Dev": 7, "PHP": 2, "FLOSS": 5, "Games": 1}, 2, 1463686918),
        (
            "chromium",
            {"Dev": 2, "PHP": 2, "Python": 3, "MOOC": 2, "Self-hosting": 4}
            | {"Linux, Unix OS,Other   stuff": 1},
            4,
            1466010266,
        ),
    ],
)
def test_real_bookmarks(shared, browser, folders, loose, first):
    found = reading.read(shared / "samples" / f"bookmarks-{browser}.html")
    assert {task.name: len(task.pages) for task in found.tasks} == folders
    assert (len(found.ungrouped), found.ungrouped[0].added) == (loose, first)

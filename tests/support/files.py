"""Looks at what is on disk."""

import sqlite3
import time
from contextlib import closing

from tests.support.host import PATIENCE


def holding(folder, marker):
    """The files under the folder that hold the marker, in any letter case."""
    found = []
    for path in folder.rglob("*"):
        try:
            if path.is_file() and marker.lower().encode() in path.read_bytes().lower():
                found.append(path.name)
        except FileNotFoundError:
            found.append(f"{path.name}, just now")
    return found


def query(home, sql, profile="test"):
    with closing(sqlite3.connect(home / "profiles" / profile / "store.sqlite", timeout=60)) as db:
        return db.execute(sql).fetchall()


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return outcome


def upkeep_done(home, since=0):
    sql = "SELECT value FROM state WHERE name = 'upkeep'"
    eventually(lambda: any(float(value) > since for (value,) in query(home, sql)))

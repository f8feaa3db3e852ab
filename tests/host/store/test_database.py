import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tabkin import paths
from tabkin.errors import TabkinError
from tabkin.store import Store, database, decisions, files, reports, schema, upkeep
from tests.support.host import GoneError, Host, RefusedError

# Written by the first release, from made-up pages. Every later format must open it whole.
FIRST_FORMAT = Path(__file__).with_name("format-1.sqlite")


@pytest.fixture
def folder():
    folder = paths.private("profiles", "test")
    shutil.copyfile(FIRST_FORMAT, folder / files.STORE)
    return folder


@pytest.fixture
def backed_up(folder):
    with closing(Store(folder)) as store:
        upkeep.run(store)
    return folder / files.STORE


def scribble(path, start):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xa5" * (path.stat().st_size - start))


def test_the_first_format_opens_whole(folder):
    store = Store(folder)
    assert store.value("PRAGMA user_version") == schema.VERSION
    tasks = {task["name"]: task for task in reports.list_tasks(store, 10)["tasks"]}
    assert [task["pages"] for task in tasks.values()] == [3, 3, 3]
    assert (tasks["Baking"]["color"], tasks["Baking"]["seconds"]) == ("red", 180)
    assert len(decisions.resume(store, tasks["Baking"]["id"], 10)) == 2
    assert len(reports.search(store, "alfama", 10)["pages"]) == 2
    assert store.settings.excluded_sites == ["bank.test"]
    assert store.value("SELECT count(*) FROM pages WHERE decided = 1") == 1


def test_a_newer_store_is_refused_untouched(folder, cli):
    with closing(sqlite3.connect(folder / files.STORE)) as db:
        db.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = (folder / files.STORE).read_bytes()
    with Host() as host, pytest.raises(RefusedError) as refusal:
        host.open()
    assert refusal.value.code == "newer_store"
    assert "newer Tabkin" in cli("tasks").stderr
    assert (folder / files.STORE).read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: scribble(path, 0),
        lambda path: scribble(path, 20_000),
        lambda path: path.write_bytes(path.read_bytes()[:30_000]),
        lambda path: path.write_bytes(b""),
    ],
    ids=["header", "middle", "truncated", "emptied"],
)
def test_a_damaged_store_is_set_aside_and_its_backup_restored(backed_up, cli, damage):
    damage(backed_up)
    damaged = backed_up.read_bytes()
    listed = cli("tasks", "--format", "json")
    assert json.loads(listed.stdout)["total"] == 3
    assert "was restored" in listed.stderr
    (aside,) = files.set_aside_copies(backed_up.parent)
    assert (aside / files.STORE).read_bytes() == damaged
    assert cli("tasks").stderr == ""


def test_with_no_backup_the_host_starts_afresh_and_says_so(folder):
    scribble(folder / files.STORE, 0)
    with Host() as host:
        (note,) = host.open()["notes"]
        assert "no backup" in note
        assert host.request("tasks")["total"] == 0


def test_a_damaged_backup_is_set_aside_too(backed_up):
    scribble(backed_up, 0)
    scribble(backed_up.with_name(files.BACKUP), 0)
    assert reports.list_tasks(Store(backed_up.parent), 10)["total"] == 0
    assert "no backup" in files.take_notes(backed_up.parent)[0]


def test_damage_met_later_in_a_large_store_is_recovered_from(backed_up, monkeypatch):
    monkeypatch.setattr(database, "CHECK_AT_OPEN_BYTES", 0)
    with closing(sqlite3.connect(backed_up)) as db:
        (root,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'pages'").fetchone()
    with backed_up.open("r+b") as file:
        file.seek((root - 1) * 4096)
        file.write(b"\xa5" * 4096)
    with pytest.raises(TabkinError, match="damaged"), Store(backed_up.parent).guarded() as store:
        upkeep.run(store)
    assert len(reports.search(Store(backed_up.parent), "sourdough", 10)["pages"]) == 3


def test_a_host_whose_store_was_replaced_acknowledges_nothing_more(backed_up):
    with Host() as host:
        host.open()
        files.recover(backed_up.parent)
        with pytest.raises((RefusedError, GoneError)):
            host.events({"kind": "visit", "url": "https://late.test/"})
        assert host.process.wait(30) == 0

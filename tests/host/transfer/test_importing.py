import base64
import json
import sqlite3
from contextlib import closing

import pytest

from tabkin import exporting, importing, paths
from tabkin.errors import TabkinError
from tabkin.formats import reading
from tabkin.importing import Added
from tabkin.store import Store, decisions, pages, tasks, transfer_in
from tests.support.browsing import TOPICS, Person, url, urls

BREAD, LISBON, POSTGRES = map(urls, TOPICS)
START = 1_700_000_000
VISITS = [
    {"url": url(topic, n), "title": title, "text": text, "dwell": 60, "task": "ignored"}
    | {"time": START + 86_400 * day + 60 * n}
    for day, topic in enumerate(TOPICS)
    for n, (title, text) in enumerate(TOPICS[topic])
]


def trace(visits):
    return "".join(json.dumps(visit) + "\n" for visit in visits)


def notes(**groups):
    sections = [[f"# {name}", *(f"- [Page]({u})" for u in links)] for name, links in groups.items()]
    return "\n".join(line for section in sections for line in section)


@pytest.fixture
def store():
    with closing(Store(paths.private("profiles", "test"))) as opened:
        yield opened


@pytest.fixture
def add(store, encoder):
    def run(text, into=store, progress=lambda *_: None):
        collection = reading.read_bytes("file", text.encode())
        return importing.add(into, collection, progress, load_encoder=lambda: encoder)

    return run


def exported(store, **scope):
    return json.loads(exporting.export(store, "json", **scope).text)


def groups(store):
    return {t["name"]: sorted(p["url"] for p in t["pages"]) for t in exported(store)["tasks"]}


def dump(store):
    tables = ("tasks", "pages", "visits", "saved_tabs")
    return [store.rows(f"SELECT * FROM {table}") for table in tables]


def task_of(store, address):
    return store.value("SELECT task FROM pages WHERE url = ?", address)


def move(store, address, task):
    with store.write():
        decisions.move(store, [pages.id_of(store, address)], task)


def test_a_files_groups_and_names_are_kept_however_odd(store, add):
    mixed = [BREAD[0], LISBON[0]]
    assert add(notes(Mixed=mixed, One=[POSTGRES[0], BREAD[0]])) == Added(2, 3, 0)
    assert groups(store) == {"Mixed": mixed, "One": POSTGRES[:1]}
    assert store.rows("SELECT DISTINCT named, profile IS NULL FROM tasks") == [(1, 0)]
    assert store.column("SELECT DISTINCT decided FROM pages") == [2]


def test_a_history_is_sorted_into_named_tasks_with_its_visits(store, add):
    steps = []
    assert add(trace(VISITS[::-1]), progress=lambda *step: steps.append(step)) == Added(3, 9, 9)
    assert sorted(groups(store).values()) == [BREAD, LISBON, POSTGRES]
    assert "lisbon" in " ".join(groups(store)).lower()
    assert store.rows("SELECT seconds, added, last_seen FROM pages")[0] == (60, START, START)
    assert store.value("SELECT min(last_seen) FROM tasks") == START + 120
    assert steps == sorted(steps)
    assert steps[0][0] == 0 < steps[-1][0] == steps[-1][1]


@pytest.mark.parametrize(
    "text",
    [trace(VISITS), notes(A=BREAD, B=LISBON), "\n".join([*BREAD, "", *LISBON]), "\n".join(BREAD)],
    ids=["trace", "named", "unnamed", "plain"],
)
def test_importing_twice_changes_nothing(store, add, text):
    assert add(text).pages
    before = dump(store)
    assert add(text) == Added(0, 0, 0)
    assert dump(store) == before
    assert all(groups(store))


def test_a_history_that_has_grown_continues_its_tasks_and_repeats_no_visit(store, add):
    add(trace(VISITS[:-1]))
    later = [visit | {"time": visit["time"] + 1.5} for visit in VISITS]
    assert add(trace(later)) == Added(0, 1, 1)
    assert sorted(groups(store).values()) == [BREAD, LISBON, POSTGRES]


def test_tabs_that_were_strays_join_the_tasks_that_the_history_shows(store, add):
    add(trace(VISITS[:1]))
    with store.write():
        store.run("UPDATE pages SET task = ?", stray := tasks.create(store))
    assert add(trace(VISITS)) == Added(3, 8, 8)
    assert BREAD in groups(store).values()
    assert not tasks.exists(store, stray)


def test_a_group_that_has_grown_finds_its_task_though_it_was_renamed(store, add):
    add(notes(Bread=BREAD[:2]))
    with store.write():
        decisions.edit(store, task_of(store, BREAD[0]), "Mine", None, None, None)
    assert add(notes(Bread=BREAD)) == Added(0, 1, 0)
    assert groups(store) == {"Mine": BREAD}


def test_a_file_overrides_tabkins_guesses_but_not_the_user(store, add):
    add(trace(VISITS))
    move(store, BREAD[0], None)
    with store.write():
        decisions.edit(store, task_of(store, LISBON[0]), "Mine", None, None, None)
        decisions.change_settings(store, {"siteRules": {"rule.test": task_of(store, LISBON[0])}})
    add(notes(All=[*BREAD, *LISBON, *POSTGRES, "https://rule.test/"]))
    assert groups(store) == {"All": BREAD[1:] + POSTGRES, "Mine": ["https://rule.test/", *LISBON]}
    assert store.value("SELECT count(*) FROM tasks") == 2


def test_what_the_user_does_during_an_import_stands(store, add, monkeypatch):
    def write_late(*arguments):
        with closing(Store(store.folder)) as other:
            move(other, BREAD[0], None)
        return write(*arguments)

    add(trace(VISITS))
    write = transfer_in.write
    monkeypatch.setattr(transfer_in, "write", write_late)
    assert add(notes(Gone=BREAD[:1])) == Added(0, 0, 0)
    assert task_of(store, BREAD[0]) is None
    assert "Gone" not in groups(store)


def test_secrets_excluded_sites_and_scripts_never_reach_the_disk(store, add):
    with store.write():
        decisions.change_settings(store, {"excludedSites": ["bank.test"]})
    secret = "https://me:MARKER@a.test/x?access_token=MARKER0123456789&page=2"
    visits = [
        {"url": secret, "title": secret, "opener": "https://my.bank.test/MARKER"},
        {"url": "https://my.bank.test/MARKER", "title": "MARKER"},
        {"url": "javascript:MARKER"},
    ]
    assert add(trace(visit | {"time": START} for visit in visits)) == Added(0, 1, 1, left_out=2)
    assert store.column("SELECT url FROM pages") == ["https://a.test/x?page=2"]
    assert not any(b"marker" in file.read_bytes().lower() for file in store.folder.iterdir())


def test_an_import_that_fails_at_the_last_step_changes_nothing(store, add):
    add(notes(Bread=BREAD))
    before = dump(store)
    store.run(
        "CREATE TEMP TRIGGER full AFTER INSERT ON visits BEGIN SELECT RAISE(FAIL, 'full'); END"
    )
    with pytest.raises(sqlite3.Error, match="full"):
        add(trace(VISITS))
    assert dump(store) == before
    store.run("DROP TRIGGER full")
    assert add(trace(VISITS)).visits == 9


def test_a_full_export_restores_everything_on_another_machine(store, add):
    add(trace(VISITS))
    bread, lisbon = task_of(store, BREAD[0]), task_of(store, LISBON[0])
    move(store, POSTGRES[0], bread)
    move(store, BREAD[1], None)
    tabs = [(pages.id_of(store, address), f"{address}#part", "work") for address in LISBON[::-1]]
    with store.write():
        decisions.edit(store, bread, "Brot & 面包", "pink", True, False)
        decisions.put_away(store, lisbon, tabs)
        decisions.change_settings(store, {"siteRules": {"flour.test": bread}})
    text = exporting.export(store, "json").text
    with closing(Store(paths.private("profiles", "other"))) as other:
        assert add(text, other) == Added(3, 9, 0)
        assert exported(other) == exported(store)
        assert add(text, other) == Added(0, 0, 0)
        assert add(exporting.export(store, "trace").text, other) == Added(0, 0, 9)
        assert exporting.export(other, "time").text == exporting.export(store, "time").text
        assert other.settings.site_rules == {"flour.test": bread}
        assert decisions.resume(other, lisbon, 9) == decisions.resume(store, lisbon, 9)
    kept = next(task for task in exported(store)["tasks"] if task["id"] == bread)
    assert (kept["name"], kept["color"], kept["kept"]) == ("Brot & 面包", "pink", True)


def test_the_trace_is_labelled_with_the_users_corrections(store, add):
    add(trace(VISITS))
    move(store, BREAD[0], task_of(store, LISBON[0]))
    move(store, BREAD[1], None)
    lines = [json.loads(line) for line in exporting.export(store, "trace").text.splitlines()]
    assert [(line["url"], line["time"]) for line in lines] == [
        (v["url"], v["time"]) for v in VISITS
    ]
    labels = [line["task"] for line in lines]
    assert labels[0] == labels[3] == labels[4] != labels[6]
    assert labels.count(labels[1]) == 1
    assert [line["url"] for line in lines if line.get("decided")] == BREAD[:2]


def test_one_task_or_the_open_tabs_can_be_exported_alone(store, add):
    add(notes(**{"=Bread/..": BREAD, "Lisbon": LISBON}))
    add(trace(VISITS))
    bread = [task_of(store, BREAD[0])]
    one = exporting.export(store, "onetab", bread)
    assert [line.split()[0] for line in one.text.splitlines()] == BREAD
    assert one.filename.startswith("tabkin-bread-2")
    assert len(exporting.export(store, "trace", bread).text.splitlines()) == 3
    _, row = exporting.export(store, "time", bread).text.splitlines()
    assert row.endswith(",'=Bread/..,180")
    (task,) = exported(store, open_urls=[f"{LISBON[1]}#top"])["tasks"]
    assert (task["name"], [page["url"] for page in task["pages"]]) == ("Lisbon", LISBON[1:2])
    with pytest.raises(TabkinError, match="no longer exists"):
        exporting.export(store, "json", ["none"])


def test_a_running_host_imports_and_exports_and_uses_what_was_imported(host):
    data = base64.b64encode(notes(Mixed=[BREAD[0], LISBON[0]]).encode()).decode()
    assert host.request("import", name="notes.md", data=data)["pages"] == 2
    person = Person(host)
    person.open(BREAD[0], "Bread")
    assert person.task(BREAD[0])["name"] == "Mixed"
    text = host.request("export", format="csv", scope="open")["text"]
    assert text == f"\ufeffTask,Title,URL\r\nMixed,Bread,{BREAD[0]}\r\n"

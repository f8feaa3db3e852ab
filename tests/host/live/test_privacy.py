"""Each test plants a marker, and searches every byte under the data folder for it."""

import base64
import json
import stat
import sys
import time
from pathlib import Path

import pytest

from tabkin import addresses
from tabkin.live import logs
from tests.support.browsing import TOPICS, Person, url, urls
from tests.support.files import eventually, holding, upkeep_done
from tests.support.host import Host

ROOT = Path(__file__).parents[3]
MARKER = "zqxwombat"
MARKED = f"https://shop.{MARKER}.test/{MARKER}"


def plant(home, host):
    """A marked page that is in a task, the index and the backup. Returns when it was visited."""
    person = Person(host).browse("bread", "lisbon")
    when = person.now
    person.open(MARKED, f"{MARKER} sourdough", f"The {MARKER} loaf has a {MARKER} crust. " * 4)
    person.act(kind="move", urls=[MARKED, url("bread", 0)], task="new")
    person.act(kind="away")
    upkeep_done(home)
    started = time.time()
    host.request("settings", changes={"retentionDays": None})
    upkeep_done(home, started)
    assert "backup.sqlite" in holding(home, MARKER)
    return person, when


@pytest.mark.parametrize("what", ["page", "site", "period", "all"])
def test_forget_leaves_no_trace_while_the_host_runs(home, host, cli, what):
    person, _ = plant(home, host)
    options = {
        "page": ["--page", MARKED],
        "site": ["--site", f"{MARKER.upper()}.test"],
        "period": ["--since", "55m"],
        "all": ["--all", "--yes"],
    }
    assert cli("forget", *options[what]).returncode == 0
    person.switch(url("bread", 1))
    host.request("regroup")
    assert holding(home, MARKER) == []
    assert bool(host.request("search", query="alfama")["pages"]) == (what != "all")


def test_a_forgotten_page_that_is_still_open_returns_only_with_a_visit(home, host, cli):
    person, _ = plant(home, host)
    tab = {"tab": 999, "url": MARKED, "title": MARKER}
    host.request("tabs", open=[tab])
    assert cli("forget", "--page", MARKED).returncode == 0
    host.request("tabs", open=[{**tab, "asleep": True}])
    host.request("tabs", reset=True, open=[tab])
    host.request("page", url=MARKED, title=MARKER, html=f"<p>{MARKER}</p>")
    assert holding(home, MARKER) == []
    person.act(kind="visit", url=MARKED, title=MARKER)
    plan = host.request("regroup")
    assert 999 in [*plan["loose"], *(t["tab"] for task in plan["tasks"] for t in task["tabs"])]


def test_deleting_a_task_in_the_dashboard_leaves_no_trace(home, host):
    person, _ = plant(home, host)
    task = person.task(MARKED)["id"]
    person.act(kind="edit", task=task, name=MARKER)
    assert host.request("forget", task=task)["pages"] >= 2
    assert holding(home, MARKER) == []


@pytest.mark.parametrize("removed", [{"urls": [MARKED]}, {"all": True}])
def test_clearing_history_leaves_no_trace_but_spares_a_kept_task(home, host, removed):
    person, _ = plant(home, host)
    lisbon = person.task(url("lisbon", 0))["id"]
    person.act(kind="edit", task=lisbon, kept=True)
    person.act(kind="history_removed", **removed)
    eventually(lambda: not holding(home, MARKER))
    assert sorted(p["url"] for p in host.request("pages", task=lisbon)["pages"]) == urls("lisbon")


def test_clearing_history_spares_links_that_were_only_imported(host):
    links = b"https://saved.test/1 | Tide tables\nhttps://saved.test/2 | Tide charts\n"
    host.request("import", name="onetab.txt", data=base64.b64encode(links).decode())
    host.events({"kind": "history_removed", "all": True})
    assert len(host.request("search", query="tide")["pages"]) == 2


def test_retention_removes_old_pages_but_not_those_put_away(home, host):
    old = Person(host, ago=40 * 86_400).browse("lisbon")
    old.open(MARKED, MARKER)
    lisbon = old.task(url("lisbon", 0))["id"]
    old.act(kind="move", urls=[MARKED], task=None)
    host.request("put_away", task=lisbon, tabs=[{"url": each} for each in urls("lisbon")])
    old.close(*old.tabs)
    Person(host).browse("bread")
    host.request("settings", changes={"retentionDays": 30})
    eventually(lambda: not holding(home, MARKER))
    assert len(host.request("resume", task=lisbon)["tabs"]) == 3
    assert len(host.request("search", query="sourdough")["pages"]) == 3


def test_excluded_sites_tokens_and_page_text_are_never_stored(home, host):
    host.request("settings", changes={"excludedSites": ["bank.test"]})
    person = Person(host)
    person.open(f"https://my.bank.test/{MARKER}", MARKER, f"{MARKER} " * 50)
    signed = f"https://me:{MARKER}@mail.test/in?access_token={MARKER}&q=1#id_token={MARKER}"
    person.open(signed, f"mail.test/in?access_token={MARKER}")
    person.browse("bread")
    host.request("put_away", task=person.task(url("bread", 0))["id"], tabs=[{"url": signed}])
    assert holding(home, "https://mail.test/in?q=1")
    eventually(lambda: not holding(home, MARKER))
    eventually(lambda: not holding(home, "starter with flour and water"))
    assert stat.S_IMODE(home.stat().st_mode) == 0o700


def test_addresses_are_cleaned_as_the_extension_cleans_them():
    cases = json.loads((ROOT / "tests/extension/address-cases.json").read_text())
    expected = {url: url for url in cases["unchanged"]} | cases["cleaned"]
    assert {url: addresses.clean(url) for url in expected} == expected


def test_the_log_holds_the_place_of_a_fault_and_no_value(home):
    try:
        int(MARKED)
    except ValueError as error:
        assert logs.explain(error).code == "internal"
    assert holding(home, "ValueError") == ["host.log"]
    assert holding(home, MARKER) == []


def test_with_fetching_off_the_host_makes_no_socket(tmp_path):
    script = f"""
import runpy, sys
def watch(event, arguments):
    if event.startswith("socket.") and event not in ("socket.__new__", "socket.bind"):
        open({str(tmp_path / "used")!r}, "w").close()
        raise OSError
sys.addaudithook(watch)
runpy.run_module("tabkin.live")
"""
    with Host([sys.executable, "-c", script]) as host:
        host.open()
        Person(host).browse(*TOPICS)
        asleep = {"tab": 99, "url": "http://127.0.0.1/article", "title": "Zz", "asleep": True}
        host.request("tabs", open=[asleep])
        host.request("regroup")
        host.request("export", format="markdown", scope="open")
        assert not (tmp_path / "used").exists()
        # The same watch does see the fetcher, and stops it before it connects.
        host.request("settings", changes={"fetch": True})
        eventually((tmp_path / "used").exists)


def test_the_privacy_page_explains_exactly_the_manifests_permissions():
    manifest = json.loads((ROOT / "extension/manifest.json").read_text())
    asked = {p for key, value in manifest.items() if key.endswith("permissions") for p in value}
    section = (ROOT / "docs/privacy.md").read_text().split("## Permissions")[1].split("\n## ")[0]
    cells = [row.split("|")[1] for row in section.splitlines() if row.startswith("| `")]
    assert {name.strip(" `") for cell in cells for name in cell.split(",")} == asked
    assert manifest["incognito"] == "not_allowed"

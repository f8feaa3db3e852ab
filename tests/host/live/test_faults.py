import json
import resource
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import faults
from tests.support.browsing import Person, url, urls
from tests.support.files import holding, query, upkeep_done
from tests.support.host import Host, RefusedError


def test_nothing_acknowledged_is_lost_when_the_host_is_killed(home):
    counts = faults.run(home, kills=7)
    assert counts["visits acknowledged"] > 0
    assert counts["visits lost"] == counts["visits counted twice"] == 0
    assert counts["put-away tasks lost"] == 0
    assert counts["failed integrity checks"] == counts["stores set aside"] == 0


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_acknowledges_nothing_and_the_host_recovers(home, host):
    person = Person(host).browse("bread")
    task = person.task(url("bread", 0))["id"]
    upkeep_done(home)
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
    visit = {"seq": 1, "time": person.now, "kind": "visit", "url": "https://late.test/"}
    for kind, fields in (
        ("events", {"stream": "full", "events": [visit]}),
        ("put_away", {"task": task, "tabs": [{"url": url("bread", 0)}]}),
    ):
        with pytest.raises(RefusedError) as refusal:
            host.request(kind, **fields)
        assert refusal.value.code == "store"
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert host.request("events", stream="full", events=[visit])["acked"] == 1
    assert query(home, "SELECT count(*) FROM visits") == [(4,)]
    assert query(home, "PRAGMA integrity_check") == [("ok",)]
    assert person.groups() == [urls("bread")]


def test_two_browsers_and_the_command_line_work_at_once_and_do_not_mix(home, cli, tmp_path):
    (tmp_path / "list.txt").write_text("https://list.test/1 | One\nhttps://list.test/2 | Two\n")
    with Host() as first, Host() as second, ThreadPoolExecutor() as pool:
        first.open("one")
        second.open("two", "firefox")
        importing = pool.submit(cli, "import", tmp_path / "list.txt", "--profile", "one")
        browsing = pool.submit(Person(second).browse, "lisbon")
        person = Person(first).browse("bread")
        while not importing.done():
            person.switch(url("bread", 0))
            person.now -= 59.9
        assert importing.result().returncode == 0
        assert (person.groups(), browsing.result().groups()) == ([urls("bread")], [urls("lisbon")])
        found = cli("search", "list.test", "--profile", "one", "--format", "json")
    assert len(json.loads(found.stdout)["pages"]) == 2
    assert not holding(home / "profiles/one", "lisbon")


def test_a_reinstalled_extension_finds_its_store_and_another_profile_does_not():
    with Host() as host:
        profile = host.open(None)["profile"]
        start = Person(host).browse("bread").now - 180
    history = [{"url": each, "time": start + 60 * n + 0.4} for n, each in enumerate(urls("bread"))]
    with Host() as host:
        assert host.open(None, history=history)["profile"] == profile
    with Host() as host:
        elsewhere = [{**visit, "time": visit["time"] + 30} for visit in history]
        assert host.open(None, history=elsewhere)["profile"] != profile

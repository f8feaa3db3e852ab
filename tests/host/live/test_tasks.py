import base64
import json

import pytest

from tests.support.browsing import TOPICS, Person, url, urls
from tests.support.files import eventually, query
from tests.support.host import Host, RefusedError


@pytest.fixture
def person(host):
    return Person(host).browse(*TOPICS)


def task_id(person, topic):
    return person.task(url(topic, 0))["id"]


def test_three_topics_become_three_named_tasks_that_explain_themselves(host, person):
    assert person.groups() == sorted(map(urls, TOPICS))
    tasks = person.plan()["tasks"]
    assert len({task["color"] for task in tasks}) == 3
    assert "lisbon" in person.task(url("lisbon", 0))["name"].lower()
    reasons = host.request("why", url=url("bread", 1))["reasons"]
    assert any("sourdough" in reason.get("terms", ()) for reason in reasons)
    regrouped = host.request("regroup")["tasks"]
    assert [task["id"] for task in regrouped] == [task["id"] for task in tasks]


def test_a_switch_names_the_task_in_front(host, person):
    for topic in ("bread", "lisbon", "postgres"):
        wanted = task_id(person, topic)
        host.clear_notices()
        person.switch(url(topic, 1))
        assert host.notice("current")["task"] == wanted


def test_tasks_come_back_after_a_restart_and_take_in_a_page_days_later():
    with Host() as host:
        host.open()
        before = Person(host, ago=5 * 86_400).browse(*TOPICS).task(url("bread", 0))
    with Host() as host:
        host.open()
        person = Person(host)
        text = "Shape the sourdough dough, let the loaf rise, and bake the bread. Feed the starter."
        person.open("https://oven.test/shaping", "Shaping a sourdough loaf", text)
        after = person.task("https://oven.test/shaping")
    assert [after[k] for k in ("id", "name", "color")] == [
        before[k] for k in ("id", "name", "color")
    ]


def test_a_move_a_split_and_a_merge_hold_even_when_regrouped(host, person):
    bread, lisbon, postgres = (task_id(person, topic) for topic in TOPICS)
    person.act(kind="move", urls=[url("bread", 2)], task=lisbon)
    person.act(kind="move", urls=[url("postgres", 2)], task=None)
    person.act(kind="move", urls=[url("lisbon", 2)], task="new", name="Tickets")
    host.request("regroup")
    assert person.task(url("bread", 2))["id"] == person.task(url("lisbon", 0))["id"] == lisbon
    assert person.task(url("bread", 0))["id"] == bread
    assert person.task(url("postgres", 2)) is None
    assert person.task(url("lisbon", 2))["name"] == "Tickets"
    assert host.request("why", url=url("bread", 2))["reasons"][0] == {"kind": "decided"}
    person.act(kind="merge", task=postgres, into=bread)
    host.request("regroup")
    assert person.task(url("postgres", 0))["id"] == bread
    assert person.act(kind="edit", task=postgres, name="Gone")["rejected"]


def test_what_the_user_set_on_a_task_stays_as_it_grows(host):
    person = Person(host).browse("lisbon")
    for index in (0, 1):
        person.open(url("bread", index), *TOPICS["bread"][index])
    person.act(
        kind="edit", task=task_id(person, "bread"), name="Sunday", color="red", grouped=False
    )
    person.open(url("bread", 2), *TOPICS["bread"][2])
    host.request("regroup")
    task = person.task(url("bread", 2))
    assert (task["name"], task["color"], task["grouped"]) == ("Sunday", "red", False)


def test_the_users_own_group_teaches_once_and_gets_no_group_of_ours(host, person):
    own = [url("bread", 0), url("lisbon", 0)]
    for _ in range(2):
        person.act(kind="together", urls=own, name="Weekend")
    task = person.task(own[0])
    assert (task["name"], task["grouped"]) == ("Weekend", False)
    assert set(own) <= {tab["url"] for tab in task["tabs"]}
    assert [each["name"] for each in host.request("tasks")["tasks"]].count("Weekend") == 1


def test_a_site_rule_takes_old_and_new_pages(host, person):
    lisbon = task_id(person, "lisbon")
    settings = host.request("settings", changes={"siteRules": {"HTTPS://Site50.test/x": lisbon}})
    assert settings["siteRules"] == {"site50.test": lisbon}
    person.open("https://www.site50.test/rye", "Rye sourdough starter")
    for address in (url("bread", 0), "https://www.site50.test/rye"):
        assert person.task(address)["id"] == lisbon
    with pytest.raises(RefusedError):
        host.request("settings", changes={"granularity": 7})
    assert host.request("settings") == settings


def test_tabs_put_away_come_back_in_order_with_their_containers(host, person):
    bread, lisbon = task_id(person, "bread"), task_id(person, "lisbon")
    tabs = [
        {"url": f"{url('bread', 2)}#crumb", "title": "Dense", "container": "firefox-container-2"},
        {"url": url("bread", 0), "title": "Starter", "container": None},
    ]
    with pytest.raises(RefusedError):
        host.request("put_away", task=bread, tabs=[*tabs, {"url": "file:///notes"}])
    host.request("put_away", task=bread, tabs=tabs[:1])
    host.request("put_away", task=bread, tabs=tabs)
    person.act(kind="merge", task=bread, into=lisbon)
    assert [task["id"] for task in host.request("tasks", putAway=True)["tasks"]] == [lisbon]
    resumed = host.request("resume", task=lisbon)
    assert (resumed["tabs"], resumed["task"]["putAway"]) == (tabs, False)


def test_time_is_reported_by_task_day_and_stretch(host, person):
    period = {"start": person.now - 86_400, "end": person.now}
    segments = host.request("timeline", **period)["segments"]
    assert [part["task"] for part in segments] == [task_id(person, topic) for topic in TOPICS]
    assert [part["seconds"] for part in segments] == pytest.approx([180] * 3)
    assert sum(day["seconds"] for day in host.request("time", **period)["days"]) == 540
    pages = host.request("pages", task=task_id(person, "bread"), limit=2)
    assert (len(pages["pages"]), pages["total"]) == (2, 3)


def test_search_takes_beginnings_accents_chinese_and_punctuation_as_text(host, person):
    person.open("https://zh.test/", "东京旅行攻略")
    person.open("https://fr.test/", "Crème brûlée")
    person.plan()

    def found(text):
        return sorted(page["url"] for page in host.request("search", query=text)["pages"])

    assert found("SOURD") == urls("bread")
    assert found("alfama hotel") == urls("lisbon")[:2]
    assert found("旅行") == ["https://zh.test/"]
    assert found("creme") == ["https://fr.test/"]
    assert found("\" OR * NEAR( '; DROP TABLE pages") == found("") == []


def test_imports_report_progress_and_reach_the_live_tracker(host, person):
    links = [{"url": address, "title": "Imported"} for address in urls("postgres")]
    data = json.dumps({"tasks": [{"name": "Work", "pages": links}], "ungrouped": []}).encode()
    host.request("import", name="old.json", data=base64.b64encode(data).decode())
    assert person.task(url("postgres", 0))["name"] == "Work"
    visits = [{"url": f"https://old.test/{n}", "title": "Tide tables", "time": n} for n in (5, 9)]
    assert host.request("history", visits=visits)["visits"] == 2
    assert host.notice("progress")["total"]
    with pytest.raises(RefusedError, match=r"noise\.bin"):
        host.request("import", name="noise.bin", data="AAECAw==")


def test_corrections_start_learning_in_the_background(home, host, person):
    for topic in TOPICS:
        for address in urls(topic)[1:]:
            person.act(kind="move", urls=[address], task=task_id(person, topic))
    sql = "SELECT value FROM state WHERE name = 'learned'"
    assert int(eventually(lambda: query(home, sql))[0][0]) >= 5


def test_without_the_model_it_groups_on_words_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("TABKIN_MODEL", str(tmp_path))
    with Host() as host:
        host.open()
        person = Person(host).browse(*TOPICS)
        assert person.plan()["encoder"] is False
        assert person.groups() == sorted(map(urls, TOPICS))

import pytest

from tests.browser.browser import until
from tests.browser.sites import BREAD, LISBON, POSTGRES


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_a_day_of_browsing_correcting_putting_away_restarting_and_resuming(name, launch):
    browser = launch(name)
    browser.start()
    browser.browse(BREAD[:2] + LISBON + POSTGRES)
    _, lisbon, _ = browser.wait_for_groups(BREAD[:2], LISBON, POSTGRES)
    trip, baking = (browser.task_of(url)["id"] for url in (LISBON[0], BREAD[0]))

    browser.api("tabGroups.update", lisbon["id"], {"title": "Spring holiday"})
    browser.call("decide", kind="move", urls=[POSTGRES[2]], task=trip)
    browser.wait_for_groups(BREAD[:2], [*LISBON, POSTGRES[2]], POSTGRES[:2])
    until(lambda: browser.task_of(LISBON[0])["name"] == "Spring holiday", browser.state)
    order = browser.group_of(LISBON[0])["urls"]
    browser.call("putAway", task=trip)
    browser.wait_for_groups(BREAD[:2], POSTGRES[:2])
    browser.settle()

    browser.restart()
    bread, _ = browser.wait_for_groups(BREAD[:2], POSTGRES[:2])
    browser.browse(BREAD[2:], windowId=bread["windowId"])
    assert browser.wait_for_groups(BREAD, POSTGRES[:2])[0]["id"] == bread["id"]
    assert browser.task_of(BREAD[2])["id"] == baking
    assert all(task["grouped"] for task in browser.ask("tasks")["tasks"])

    (found,) = browser.ask("search", query="spring holiday")["tasks"]
    assert (found["id"], found["putAway"]) == (trip, True)
    browser.call("resume", task=trip)
    browser.call("resume", task=trip)
    resumed, *_ = browser.wait_for_groups(order, BREAD, POSTGRES[:2])
    assert (resumed["title"], resumed["urls"]) == ("Spring holiday", order)
    assert len(browser.tabs()) == 9
    assert LISBON[0] in [page["url"] for page in browser.ask("search", query="alfama")["pages"]]

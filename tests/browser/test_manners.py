"""Each of docs/manners.md that a real browser can stage."""

from tests.browser.browser import until
from tests.browser.sites import BREAD, LISBON, POSTGRES


def group_by_hand(browser, tabs, **label):
    group = browser.api("tabs.group", {"tabIds": tabs})
    browser.api("tabGroups.update", group, label)
    return group


def decided(browser):
    """The pages that the host holds to have been placed by the user, with their tasks."""
    tasks = browser.ask("tasks")["tasks"]
    pages = [page for task in tasks for page in browser.ask("pages", task=task["id"])["pages"]]
    return {page["url"]: page["task"] for page in pages if page["decided"]}


def layout(browser):
    return [(tab["url"], tab["groupId"] != -1) for tab in browser.tabs()]


def test_the_users_own_group_is_left_alone_and_learned_from(browser):
    browser.browse(BREAD[:2])
    (ours,) = browser.wait_for_groups(BREAD[:2])
    browser.call("pause", paused=True)
    mixed = [BREAD[2], LISBON[0]]
    tabs = [browser.open(url) for url in mixed]
    browser.call("pause", paused=False)
    theirs = group_by_hand(browser, tabs, title=ours["title"], color=ours["color"])

    until(lambda: set(mixed) <= decided(browser).keys(), browser.state)
    browser.call("groupNow")
    assert len({decided(browser)[url] for url in mixed}) == 1
    group = browser.group_of(LISBON[0])
    assert (group["id"], group["title"], group["urls"]) == (theirs, ours["title"], mixed)


def test_what_the_user_moves_names_and_dissolves_stays_so(browser):
    tabs = browser.browse(BREAD + LISBON)
    _, lisbon = browser.wait_for_groups(BREAD, LISBON)
    browser.settle()
    task = browser.task_of(LISBON[0])["id"]

    browser.api("tabs.group", {"tabIds": [tabs[2]], "groupId": lisbon["id"]})
    browser.api("tabs.ungroup", tabs[3])
    browser.api("tabGroups.update", lisbon["id"], {"title": "Holiday", "color": "red"})
    until(lambda: decided(browser).get(BREAD[2]) == task, browser.state)
    until(lambda: browser.task_of(BREAD[2])["name"] == "Holiday", browser.state)
    browser.call("groupNow")
    _, holiday = browser.wait_for_groups(BREAD[:2], [BREAD[2], *LISBON[1:]])
    assert (holiday["id"], holiday["title"], holiday["color"]) == (lisbon["id"], "Holiday", "red")

    browser.api("tabs.ungroup", tabs[:2])
    until(lambda: not browser.task_of(BREAD[0])["grouped"], browser.state)
    browser.browse([BREAD[0], BREAD[1]], index=1)
    browser.call("groupNow")
    assert [group["id"] for group in browser.groups()] == [lisbon["id"]]


def test_an_unseen_link_stays_by_its_opener_and_only_the_user_corrects(browser):
    tabs = browser.browse(BREAD + LISBON[:2])
    bread, lisbon = browser.wait_for_groups(BREAD, LISBON[:2])
    browser.switch(tabs[0])
    link = browser.open(LISBON[2], openerTabId=tabs[0], active=False, index=2)
    browser.wait_until_read(link)
    browser.settle()
    assert (browser.tab(link)["index"], browser.tab(link)["groupId"]) == (2, bread["id"])

    browser.switch(link)
    groups = browser.wait_for_groups(BREAD, LISBON)
    assert [group["id"] for group in groups] == [bread["id"], lisbon["id"]]

    browser.api("tabs.remove", [tabs[1], link, *tabs[3:]])
    browser.settle()
    assert decided(browser) == {}
    assert all(task["grouped"] and not task["named"] for task in browser.ask("tasks")["tasks"])


def test_pinned_tabs_popup_windows_and_focus_are_not_touched(browser):
    pinned = browser.open(BREAD[0], pinned=True)
    here = browser.tab(pinned)["windowId"]
    popup = browser.api("windows.create", {"url": BREAD[1], "type": "popup"})
    other = browser.api("windows.create", {"url": BREAD})
    browser.api("windows.update", here, {"focused": True})
    lone = browser.open(BREAD[2], windowId=here)

    def places():
        tabs = {
            tab["id"]: (tab["windowId"], tab["pinned"], tab["active"]) for tab in browser.tabs()
        }
        return tabs, browser.api("windows.getLastFocused")["id"]

    until(lambda: len(browser.tabs()) == 6)
    before = places()
    browser.wait_until_read(pinned, lone, popup["tabs"][0]["id"])
    (group,) = browser.wait_for_groups(BREAD)
    browser.call("groupNow")
    assert group["windowId"] == other["id"]
    assert browser.groups() == [group]
    assert places() == before


def test_suggestions_wait_and_undo_restores_the_strip_for_good(browser):
    first, *_ = browser.browse(BREAD)
    (bread,) = browser.wait_for_groups(BREAD)
    browser.call("settings", changes={"automatic": False})
    tabs = browser.browse([POSTGRES[0], LISBON[1], POSTGRES[1], LISBON[2], POSTGRES[2]])
    browser.go(first, LISBON[0])
    browser.wait_until_read(first)
    until(lambda: browser.state()["pending"] == 6, browser.state)
    before = layout(browser)
    assert [grouped for _, grouped in before] == [True] * 3 + [False] * 5

    browser.call("groupNow")
    browser.wait_for_groups(BREAD[1:], LISBON, POSTGRES)
    browser.call("undo")
    assert layout(browser) == before
    assert [group["id"] for group in browser.groups()] == [bread["id"]]

    browser.call("settings", changes={"automatic": True})
    browser.switch(tabs[0])
    browser.settle()
    assert layout(browser) == before
    assert decided(browser) == {}


def test_a_window_restored_late_gets_its_group_back(browser):
    window = browser.api("windows.create", {"url": LISBON[:2]})["id"]
    (before,) = browser.wait_for_groups(LISBON[:2])
    browser.settle()
    browser.api("windows.remove", window)
    browser.settle()

    browser.call("pause", paused=True)
    restored = browser.api("windows.create", {"url": LISBON[:2]})
    until(lambda: len(browser.tabs()) == 2)
    tabs = [tab["id"] for tab in restored["tabs"]]
    where = {"windowId": restored["id"]}
    group = browser.api("tabs.group", {"tabIds": tabs, "createProperties": where})
    browser.api("tabGroups.update", group, {"title": before["title"], "color": before["color"]})
    browser.call("pause", paused=False)
    browser.browse(LISBON[2:], **where)
    assert browser.wait_for_groups(LISBON)[0]["id"] == group


def test_a_sleeping_tab_is_grouped_without_being_woken(firefox, sites):
    sites.requests.clear()
    title = "Why sourdough bread turns out dense"
    asleep = {"url": BREAD[2], "title": title, "discarded": True, "active": False}
    tab = firefox.api("tabs.create", asleep)["id"]
    firefox.browse(BREAD[:2])
    firefox.wait_for_groups(BREAD)
    firefox.call("groupNow")
    assert firefox.tab(tab)["discarded"]
    assert BREAD[2] not in sites.requests


def test_containers_survive_put_away_and_resume(firefox):
    firefox.browse(LISBON[:2], cookieStoreId="firefox-container-2")
    firefox.browse(LISBON[2:])
    firefox.wait_for_groups(LISBON)
    before = [(tab["url"], tab["cookieStoreId"]) for tab in firefox.tabs()]
    task = firefox.task_of(LISBON[0])["id"]

    firefox.call("putAway", task=task)
    assert firefox.tabs() == []
    firefox.call("undo")
    firefox.wait_for_groups(LISBON)
    assert [(tab["url"], tab["cookieStoreId"]) for tab in firefox.tabs()] == before


def test_other_tasks_collapse_only_when_asked_for(browser):
    tabs = browser.browse(BREAD[:2] + LISBON[:2])
    groups = browser.wait_for_groups(BREAD[:2], LISBON[:2])
    assert not any(group["collapsed"] for group in groups)

    browser.call("settings", changes={"collapseOthers": True})
    until(lambda: browser.group_of(BREAD[0])["collapsed"], browser.groups)
    browser.call("goToTask", task=browser.task_of(BREAD[0])["id"])
    until(lambda: browser.group_of(LISBON[0])["collapsed"], browser.groups)
    assert browser.tab(tabs[1])["active"]

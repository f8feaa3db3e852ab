"""After undoing a correction, the strip, the popup and the store agree again."""

from tests.browser.browser import until
from tests.browser.sites import BREAD, LISBON, POSTGRES
from tests.browser.ui.helpers import stored, urls_in


def assert_as_before(browser):
    groups = browser.wait_for_groups(BREAD, LISBON)
    assert [(group["title"], group["color"]) for group in groups] == [
        ("Bread", "yellow"),
        ("Lisbon", "blue"),
    ]
    expected = {"Bread": set(BREAD), "Lisbon": set(LISBON)}
    assert {name: urls_in(browser, name) for name in stored(browser)} == expected
    shown = {
        task["name"]: {tab["url"] for tab in task["tabs"]} for task in browser.state()["tasks"]
    }
    assert shown == expected
    assert [tab["url"] for tab in browser.tabs()] == BREAD + LISBON


def test_moves_splits_and_merges_are_undone_one_by_one(chromium, tabs):
    bread, lisbon = (stored(chromium)[name]["id"] for name in ("Bread", "Lisbon"))
    chromium.call("decide", kind="move", urls=BREAD[:1], task=lisbon)
    chromium.wait_for_groups(BREAD[1:], BREAD[:1] + LISBON)
    chromium.call("decide", kind="merge", task=bread, into=lisbon)
    chromium.wait_for_groups(BREAD + LISBON)
    chromium.call("decide", kind="move", urls=LISBON[1:], task="new", name="Trams")
    chromium.wait_for_groups(BREAD + LISBON[:1], LISBON[1:])

    for _ in range(3):
        chromium.call("undo")
    assert_as_before(chromium)

    # The group that came back stands for the task that came back.
    chromium.api("tabGroups.update", chromium.group_of(BREAD[0])["id"], {"title": "Loaves"})
    until(lambda: urls_in(chromium, "Loaves") == set(BREAD), lambda: stored(chromium))


def test_undo_does_not_bring_back_a_page_forgotten_on_the_command_line(chromium, tabs):
    chromium.api("tabs.remove", tabs[BREAD[0]])
    chromium.call("decide", kind="move", urls=BREAD[:2], task=stored(chromium)["Lisbon"]["id"])
    chromium.cli("forget", "--page", BREAD[0])
    chromium.call("undo")
    assert urls_in(chromium, "Bread") == set(BREAD[1:])


def test_undo_while_groups_are_being_made_undoes_those_and_nothing_older(chromium, tabs):
    chromium.call("putAway", task=stored(chromium)["Bread"]["id"])
    chromium.call("settings", changes={"automatic": False})
    chromium.browse(POSTGRES)
    until(lambda: chromium.state()["pending"] == 3, chromium.state)

    chromium.run("""
        const made = new Promise((resolve) => api.tabGroups.onCreated.addListener(resolve));
        const grouping = api.runtime.sendMessage({action: "groupNow"});
        await made;
        await Promise.all([grouping, api.runtime.sendMessage({action: "undo"})]);""")
    assert [tab["url"] for tab in chromium.tabs()] == LISBON + POSTGRES
    chromium.wait_for_groups(LISBON)


def test_moves_made_faster_than_the_strip_follows_are_undone_one_by_one(chromium, tabs):
    background = chromium.context.service_workers[-1]
    background.evaluate("""() => {
        const {group} = chrome.tabs;
        chrome.tabs.group = async (options) => {
            chrome.tabs.group = group;
            await new Promise((resolve) => setTimeout(resolve, 1000));
            return chrome.tabs.group(options);
        };
    }""")
    bread, lisbon = (stored(chromium)[name]["id"] for name in ("Bread", "Lisbon"))
    for url, task in ((LISBON[0], bread), (LISBON[1], bread), (BREAD[0], lisbon)):
        chromium.call("decide", kind="move", urls=[url], task=task)
    chromium.wait_for_groups(BREAD[1:] + LISBON[:2], [BREAD[0], LISBON[2]])

    chromium.call("undo")
    assert set(chromium.group_of(BREAD[0])["urls"]) == {*BREAD, *LISBON[:2]}
    for _ in range(2):
        chromium.call("undo")
    assert_as_before(chromium)

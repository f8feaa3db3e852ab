import pytest

from tests.browser.browser import ActionError, until
from tests.browser.sites import BREAD, LISBON


def visited(browser):
    return [visit["url"] for visit in browser.visits()]


def test_with_no_host_visits_wait_on_disk_and_can_be_forgotten_there(launch, sites):
    browser = launch("chromium", host=False)
    browser.call("start")
    browser.wait_for_host("missing")
    secret = sites.add("http://plain.test/kowari?token=zqtoken", "Kowari", "<p>zqtext</p>")
    for url, marker in ((BREAD[0], "q/4411"), (secret, "kowari"), (BREAD[1], "q/9027")):
        tab = browser.open(url)
        until(lambda marker=marker: browser.traces_of(marker))
    assert browser.traces_of("zqtoken") == browser.traces_of("zqtext") == []
    with pytest.raises(ActionError, match="missing"):
        browser.call("decide", kind="move", urls=[BREAD[0]], task="new")

    with pytest.raises(ActionError, match="missing"):
        browser.ask("forget", site="plain.test")
    assert browser.traces_of("kowari") == []

    browser.api("tabs.remove", [each["id"] for each in browser.tabs() if each["url"] == secret])
    browser.stop_background()
    browser.install_host()
    browser.call("retry")
    browser.wait_for_groups(BREAD[:2])
    assert visited(browser)[:2] == BREAD[:2]
    assert browser.tab(tab)["active"]


def test_a_killed_host_is_replaced_and_nothing_is_lost_or_counted_twice(browser):
    browser.browse(BREAD[:1])
    until(lambda: visited(browser) == BREAD[:1], browser.visits)
    (host,) = browser.hosts()
    host.suspend()
    browser.open(BREAD[1])
    until(lambda: browser.traces_of("q/9027"))
    host.kill()

    browser.wait_for_groups(BREAD[:2])
    assert visited(browser) == BREAD[:2]


def test_tabs_are_closed_only_once_the_host_has_them(chromium):
    chromium.browse(BREAD[:2])
    chromium.wait_for_groups(BREAD[:2])
    message = {"action": "putAway", "args": {"task": chromium.task_of(BREAD[0])["id"]}}
    (host,) = chromium.hosts()
    host.suspend()
    chromium.run("globalThis.puttingAway = api.runtime.sendMessage(args[0])", message)
    chromium.settle()
    assert len(chromium.tabs()) == 2
    host.kill()

    code = chromium.run("return (await puttingAway).error?.code")
    chromium.wait_for_host("ready")
    # On a slow machine it is the next host that gets the request.
    (task,) = chromium.ask("tasks")["tasks"]
    assert (code, len(chromium.tabs())) == ((None, 0) if task["putAway"] else ("down", 2))


def test_a_stopped_background_keeps_its_groups_and_its_undo(chromium):
    chromium.browse(BREAD[:2] + LISBON[:2])
    groups = chromium.wait_for_groups(BREAD[:2], LISBON[:2])
    chromium.settle()
    (host,) = chromium.hosts()
    chromium.stop_background()
    until(lambda: host not in chromium.hosts())

    assert chromium.state()["canUndo"]
    chromium.browse(BREAD[2:])
    after = chromium.wait_for_groups(BREAD, LISBON[:2])
    assert [group["id"] for group in after] == [group["id"] for group in groups]

"""The context menu. No driver can click in a native menu, so the click's event is dispatched."""

from tests.browser.browser import until
from tests.browser.sites import BREAD, LISBON
from tests.browser.ui.helpers import stored


def test_the_context_menu_moves_puts_away_and_excludes(chromium, tabs):
    def click(item, url):
        chromium.api("contextMenus.update", item, {})  # Fails unless the menu has this item.
        script = "([menuItemId, tab]) => chrome.contextMenus.onClicked.dispatch({menuItemId}, tab)"
        chromium.context.service_workers[-1].evaluate(script, [item, chromium.tab(tabs[url])])

    chromium.call("settings", changes={"automatic": False})
    click("newTask", BREAD[0])
    chromium.wait_for_groups(BREAD[1:], LISBON)
    assert len(stored(chromium)) == 3

    click("removeFromTask", LISBON[0])
    chromium.wait_for_groups(BREAD[1:], LISBON[1:])
    assert chromium.task_of(LISBON[0]) is None

    chromium.call("undo")
    chromium.wait_for_groups(BREAD[1:], LISBON)
    click("putAway", LISBON[0])
    until(lambda: {tab["url"] for tab in chromium.tabs()} == set(BREAD), chromium.tabs)
    assert stored(chromium)["Lisbon"]["putAway"]

    click("neverRecord", BREAD[0])
    until(lambda: chromium.state()["settings"]["excludedSites"] == ["answers.test"])
    click("dashboard", BREAD[0])
    chromium.page_at(f"{chromium.origin}/pages/dashboard/dashboard.html")

import pytest
from playwright.sync_api import expect

from tests.browser.browser import until
from tests.browser.sites import BREAD, POSTGRES
from tests.browser.ui.helpers import assert_accessible, confirm, dialog, press, wait_for_task


@pytest.fixture
def page(chromium, show):
    before = chromium.state()["settings"]
    yield show("settings")
    chromium.call("settings", changes=before)


def wait_for_setting(browser, name, value):
    """Settings come back from the host, which has stored them by then."""
    until(lambda: browser.state()["settings"][name] == value, browser.state)


def test_each_change_is_saved_at_once(chromium, page):
    page.get_by_role("radio", name="Suggest only").check()
    wait_for_setting(chromium, "automatic", False)
    page.get_by_label("Collapse the other tasks").check()
    wait_for_setting(chromium, "collapseOthers", True)
    page.get_by_role("slider").press("End")
    wait_for_setting(chromium, "granularity", 1)
    page.get_by_label("Fetch sleeping tabs").check()
    wait_for_setting(chromium, "fetch", True)

    page.reload()
    expect(page.get_by_role("radio", name="Suggest only")).to_be_checked()
    expect(page.get_by_role("slider")).to_have_value("1")


def test_a_shorter_history_is_confirmed_first(chromium, page):
    retention = page.get_by_label("How long to keep history")
    retention.select_option(label="30 days")
    press(page, "Cancel")
    expect(retention).to_have_value("")
    assert chromium.state()["settings"]["retentionDays"] is None

    retention.select_option(label="30 days")
    press(page, "Forget")
    wait_for_setting(chromium, "retentionDays", 30)


def test_a_site_is_sent_to_a_task_then_excluded_and_forgotten(chromium, tabs, page):
    page.get_by_label("Site that always goes").fill("notes.test")
    press(page, "Choose its task…")
    press(dialog(page), "Bread")
    expect(page.locator("#rules li")).to_have_text(["notes.test→Bread"])
    chromium.browse(POSTGRES[:1])
    wait_for_task(chromium, "Bread", [*BREAD, POSTGRES[0]])

    page.bring_to_front()
    site = page.get_by_label("Site never to record")
    site.fill("two words")
    site.press("Enter")
    expect(page.locator("#toast.failed")).to_contain_text("two words")
    site.fill(" https://www.Notes.test/inbox ")
    site.press("Enter")
    wait_for_setting(chromium, "excludedSites", ["notes.test"])
    assert_accessible(page)

    press(page, "Remove the rule for notes.test")
    wait_for_setting(chromium, "siteRules", {})
    press(page, "Forget its past…")
    confirm(page)
    assert chromium.ask("search", query="notes.test")["pages"] == []
    press(page, "Record notes.test again")
    wait_for_setting(chromium, "excludedSites", [])


def test_the_shortcuts_are_listed_and_the_browser_changes_them(chromium, page):
    expect(page.locator("#shortcuts li")).to_have_count(4)
    expect(page.locator("#shortcuts li", has_text="Open Tabkin")).to_contain_text("Alt+Shift+K")
    press(page, "Change shortcuts")
    until(lambda: chromium.api("tabs.query", {"url": "chrome://extensions/shortcuts"}))

from playwright.sync_api import expect

from tests.browser.browser import until
from tests.browser.sites import BREAD
from tests.browser.ui.helpers import assert_accessible, press


def test_first_run_from_a_missing_host_to_tasks_learned_from_history(launch):
    browser = launch("chromium", host=False)
    welcome = browser.console
    for url in BREAD:
        browser.api("tabs.remove", browser.open(url))

    popup = browser.open_page("popup")
    expect(popup.get_by_role("button", name="Get started")).to_be_visible()
    expect(popup.get_by_role("button", name="Group now")).to_be_disabled()
    for page in (popup, welcome):
        page.bring_to_front()
        expect(page.get_by_role("code")).to_have_text("tabkin install")
        assert_accessible(page)

    browser.install_host()
    press(welcome, "Try again")
    expect(welcome.get_by_role("code")).to_be_hidden()
    expect(welcome.get_by_label("Learn from recent history")).not_to_be_checked()
    expect(welcome.get_by_label("Fetch sleeping tabs")).not_to_be_checked()
    assert not browser.state()["started"]

    welcome.get_by_label("Learn from recent history").check()
    press(welcome, "Start grouping")
    expect(welcome.get_by_role("heading", name="all set")).to_be_visible()
    browser.wait_for_host("ready")
    until(lambda: [task["pages"] for task in browser.ask("tasks")["tasks"]] == [3])
    assert not browser.state()["settings"]["fetch"]
    assert_accessible(welcome)

    dashboard = browser.open_page("dashboard")
    dashboard.get_by_role("link", name="Your data").click()
    press(dashboard, "Learn from recent history")
    expect(dashboard.get_by_text("nothing new")).to_be_visible()

import json
import re

from playwright.sync_api import expect

from tests.browser.browser import until
from tests.browser.sites import BREAD, LISBON
from tests.browser.ui.helpers import (
    assert_accessible,
    choose,
    dialog,
    downloaded,
    in_front,
    press,
    row,
    stored,
    wait_for_task,
)


def current(popup):
    return popup.get_by_role("region", name="Current task")


def title(browser, tabs, url):
    return browser.tab(tabs[url])["title"]


def test_it_names_the_task_in_front_and_a_click_goes_to_another(chromium, tabs, show):
    popup = show("popup")
    expect(current(popup).get_by_role("heading")).to_have_text("Lisbon")
    expect(current(popup)).to_contain_text(re.compile("3 tabs · .* min today"))
    expect(row(current(popup), title(chromium, tabs, LISBON[0]))).to_be_visible()
    popup.get_by_role("button", name="Tabs of").click()
    expect(row(popup, title(chromium, tabs, BREAD[0]))).to_be_visible()
    assert_accessible(popup)

    popup.get_by_role("button", name="Bread 3 tabs").click()
    until(lambda: in_front(chromium) == [BREAD[-1]])
    expect(current(popup).get_by_role("heading")).to_have_text("Bread")


def test_a_task_is_renamed_recoloured_kept_split_and_merged(chromium, tabs, show):
    popup = show("popup")
    choose(popup, "Lisbon", "Rename or recolour")
    expect(popup.get_by_label("Name", exact=True)).to_be_focused()
    assert_accessible(popup)
    popup.keyboard.type("Holiday")
    popup.get_by_role("radio", name="Pink").check()
    press(popup, "Save")
    group = chromium.group_of(LISBON[0])
    until(lambda: chromium.group_of(LISBON[0]) == group | {"title": "Holiday", "color": "pink"})

    choose(popup, "Holiday", "Keep")
    expect(current(popup).get_by_role("img", name="Kept")).to_be_visible()
    assert stored(chromium)["Holiday"]["kept"]
    choose(popup, "Holiday", "Stop keeping")
    until(lambda: not stored(chromium)["Holiday"]["kept"])

    chromium.api("tabs.ungroup", [tabs[url] for url in LISBON])
    until(lambda: not chromium.task_of(LISBON[0])["grouped"], chromium.state)
    choose(popup, "Holiday", "Group its tabs again")
    chromium.wait_for_groups(BREAD, LISBON)

    choose(popup, "Holiday", "Split")
    expect(popup.get_by_role("button", name="Split off")).to_be_disabled()
    for url in LISBON[:2]:
        popup.get_by_role("checkbox", name=title(chromium, tabs, url)).check()
    popup.get_by_label("Name of the new task").fill("Hotels")
    assert_accessible(popup)
    press(popup, "Split off")
    wait_for_task(chromium, "Hotels", LISBON[:2])

    choose(popup, "Hotels", "Merge into")
    press(dialog(popup), "Bread")
    wait_for_task(chromium, "Bread", BREAD + LISBON[:2])
    until(lambda: set(chromium.group_of(BREAD[0])["urls"]) == {*BREAD, *LISBON[:2]})


def test_a_tab_is_explained_moved_and_taken_out(chromium, tabs, show):
    popup = show("popup")
    first, second, _ = (title(chromium, tabs, url) for url in LISBON)
    choose(popup, first, "Why is this here?")
    expect(dialog(popup)).to_contain_text("You put it here")
    expect(dialog(popup)).to_contain_text(re.compile("Shares: .*lisbon"))
    press(popup, "Close")

    choose(popup, first, "Move to")
    expect(dialog(popup).get_by_role("listitem")).to_have_text(["New task", "Bread"])
    assert_accessible(popup)
    popup.keyboard.type("Flights\n")
    wait_for_task(chromium, "Flights", LISBON[:1])

    choose(popup, second, "Take out")
    wait_for_task(chromium, "Lisbon", LISBON[2:])
    expect(popup.locator("section", has_text="In no task")).to_contain_text(second)

    choose(popup, second, "Move to")
    dialog(popup).get_by_role("searchbox").press_sequentially("bre\n")
    wait_for_task(chromium, "Bread", [*BREAD, LISBON[1]])


def test_a_task_is_put_away_found_and_resumed(chromium, tabs, show):
    popup = show("popup")
    page = title(chromium, tabs, LISBON[1])
    press(current(popup), "Put away")
    chromium.wait_for_groups(BREAD)
    expect(popup.get_by_role("button", name="Lisbon Resume")).to_be_visible()

    search = popup.get_by_role("searchbox")
    search.fill("zzzz")
    expect(popup.get_by_text("Nothing found")).to_be_visible()
    search.fill(page)
    expect(row(popup, page)).to_be_visible()
    assert_accessible(popup)
    search.press("Enter")
    until(lambda: [tab["url"] for tab in chromium.tabs()] == [*BREAD, LISBON[1]], chromium.tabs)

    popup.bring_to_front()
    search.fill("")
    press(popup, "Lisbon Resume")
    assert chromium.wait_for_groups(BREAD, LISBON)[1]["title"] == "Lisbon"
    assert len(chromium.tabs()) == 6


def test_every_export_is_downloaded_and_markdown_is_copied(chromium, tabs, show):
    popup = show("popup")

    def export(scope, form):
        press(popup, "Export…")
        popup.get_by_label("What").select_option(label=scope)
        popup.get_by_label("Format").select_option(form)
        return downloaded(popup, popup, "Download")

    name, text = export("Lisbon", "json")
    assert name.endswith(".json")
    assert [task["name"] for task in json.loads(text)["tasks"]] == ["Lisbon"]
    for form in ("markdown", "csv", "bookmarks", "onetab", "tsm"):
        _, text = export("Open tasks", form)
        assert all(url in text for url in BREAD + LISBON), form

    choose(popup, "Bread", "Put away")
    chromium.wait_for_groups(LISBON)
    until(lambda: BREAD[0] not in export("Open tasks", "markdown")[1])
    assert BREAD[0] in export("All tasks", "markdown")[1]

    choose(popup, "Lisbon", "Copy as Markdown")
    expect(popup.locator("#toast")).to_have_text("Copied")
    popup.get_by_role("searchbox").press("ControlOrMeta+v")
    expect(popup.get_by_role("searchbox")).to_have_value(re.compile(f"# Lisbon.*{LISBON[0]}"))


def test_group_now_undo_pause_and_the_ways_to_the_other_pages(chromium, show):
    chromium.call("settings", changes={"automatic": False})
    popup = show("popup")
    expect(popup.get_by_text("No tasks yet")).to_be_visible()
    assert_accessible(popup)
    chromium.browse(BREAD + LISBON)
    popup.bring_to_front()

    press(popup, "Group 6 tabs now")
    chromium.wait_for_groups(BREAD, LISBON)
    press(popup, "Undo")
    chromium.wait_for_groups()

    press(popup, "Pause")
    expect(popup.locator("#status")).to_contain_text("Paused")
    assert chromium.state()["paused"]
    assert_accessible(popup)
    press(popup.locator("footer"), "Unpause")
    until(lambda: not chromium.state()["paused"])

    for label, name in (("Open the dashboard", "dashboard"), ("Settings", "settings")):
        press(popup, label)
        chromium.page_at(f"{chromium.origin}/pages/{name}/{name}.html")


def test_the_keyboard_alone_renames_a_task_and_focus_comes_back(chromium, tabs, show):
    popup = show("popup")
    menu = current(popup).get_by_role("button", name="Actions for").first
    expect(popup.get_by_role("searchbox")).to_be_focused()
    expect(current(popup)).to_contain_text("today")
    for key in ("ArrowDown", "Shift+Tab", "Enter"):
        popup.keyboard.press(key)
    expect(popup.get_by_role("menuitem").first).to_be_focused()
    assert_accessible(popup)
    popup.keyboard.press("ArrowDown")
    expect(popup.get_by_role("menuitem", name="Keep")).to_be_focused()
    popup.keyboard.press("Escape")
    expect(menu).to_be_focused()

    popup.keyboard.press("Enter")
    expect(popup.get_by_role("menuitem").first).to_be_focused()
    popup.keyboard.press("Enter")
    expect(popup.get_by_label("Name", exact=True)).to_be_focused()
    popup.keyboard.type("Portugal\n")
    expect(current(popup).get_by_role("heading")).to_have_text("Portugal")
    expect(menu).to_be_focused()

import datetime as dt
import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tabkin.importing import import_bytes
from tabkin.store import profiles
from tests.browser.browser import until
from tests.browser.sites import BREAD, LISBON
from tests.browser.ui.helpers import (
    assert_accessible,
    choose,
    confirm,
    dialog,
    downloaded,
    in_front,
    press,
    row,
    stored,
    tabkin_json,
    urls_in,
    wait_for_task,
)

DAY = dt.datetime(2025, 3, 4)
RECIPES = [(f"http://recipes.test/{n}", f"Sourdough loaf {n}") for n in range(3)]
TRAINS = [(f"http://trains.test/{n}", f"Night train {n}") for n in range(3)]
WATCH_PROGRESS = """(bar) => new MutationObserver(() => {
    if (bar.checkVisibility()) window.furthest = Math.max(window.furthest ?? 0, bar.value);
}).observe(bar, {attributes: true})"""


@pytest.fixture
def past(chromium, monkeypatch):
    """A day long ago: an hour of Baking from 9:00, and half an hour of Travel from 14:00."""
    lines = []
    for hour, pages, minutes in ((9, RECIPES, (10, 30, 20)), (14, TRAINS, (10, 10, 10))):
        time = DAY.replace(hour=hour).timestamp()
        for (url, title), stay in zip(pages, minutes, strict=True):
            lines.append(json.dumps({"url": url, "title": title, "time": time, "dwell": stay * 60}))
            time += stay * 60
    # Imported from here, as the host would start a process for each file.
    monkeypatch.setenv("TABKIN_HOME", str(chromium.data))
    with closing(profiles.choose(None)) as store:
        for data in (tabkin_json({"Baking": RECIPES, "Travel": TRAINS}), "\n".join(lines).encode()):
            import_bytes(store, "past", data, lambda *_: None)


def panes(page):
    return (page.get_by_role("region", name=name) for name in ("Tasks", "Pages"))


def test_pages_are_listed_by_time_found_and_dragged_between_tasks(chromium, past, show):
    page = show("dashboard")
    tasks, pages = panes(page)
    row(tasks, "Baking").click()
    expect(pages).to_contain_text("3 pages · 1 h in all")
    by_time = [re.compile(f"loaf {n}.*{stay} min") for n, stay in ((1, 30), (2, 20), (0, 10))]
    expect(pages.get_by_role("listitem")).to_have_text(by_time)
    assert_accessible(page)

    row(pages, "Sourdough loaf 0").drag_to(row(tasks, "Travel"))
    expect(row(tasks, "Travel")).to_contain_text("4 pages")
    assert RECIPES[0][0] in urls_in(chromium, "Travel")

    page.get_by_role("searchbox").fill("night train")
    expect(pages.get_by_role("listitem")).to_have_text([re.compile("Night train")] * 3)
    choose(page, "Night train 1", "Move to")
    press(dialog(page), "Baking")
    expect(row(pages, "Night train 1")).to_contain_text("Baking")
    row(pages, "Night train 2").click()
    until(lambda: [tab["url"] for tab in chromium.tabs()] == [TRAINS[2][0]])


def test_a_task_is_put_away_and_resumed(chromium, tabs, show):
    page = show("dashboard")
    tasks, pages = panes(page)
    row(tasks, "Bread").click()
    expect(pages.get_by_role("heading")).to_have_text("Bread")
    press(pages, "Go to tabs")
    until(lambda: in_front(chromium) == BREAD[-1:])
    page.bring_to_front()
    press(pages, "Put away")
    chromium.wait_for_groups(LISBON)
    page.get_by_label("Only tasks put away").check()
    expect(tasks.get_by_role("listitem")).to_have_text([re.compile("BreadPut away")])
    press(pages, "Resume")
    chromium.wait_for_groups(BREAD, LISBON)


def test_the_timeline_and_the_week_show_time_per_task(past, show):
    page = show("dashboard")
    page.get_by_role("link", name="Time").click()
    page.get_by_label("Day", exact=True).fill("2025-03-05")
    expect(page.get_by_text("No browsing was recorded on this day")).to_be_visible()
    press(page, "Previous day")

    expect(page.locator("#timeline > ul > li")).to_have_text(["Baking1 h", "Travel30 min"])
    page.get_by_text("In order").click()
    periods = [re.compile(r"9:00.*10:00.*Baking"), re.compile(r"(2|14):00.*(2|14):30.*Travel")]
    expect(page.locator("details li")).to_have_text(periods)
    tuesday = ["", "1 h 30 min", "", "", "", "", "", "1 h 30 min"]
    expect(page.locator("tfoot td")).to_have_text(tuesday)
    assert_accessible(page)


def test_a_file_is_imported_once_and_long_lists_are_paged(chromium, show, tmp_path):
    many = {f"Task {n}": [(f"http://t{n}.test/{k}", f"{n} {k}") for k in "ab"] for n in range(60)}
    many["Reading"] = [(f"http://books.test/{n}", f"Book {n}") for n in range(70)]
    page = show("dashboard")
    expect(page.get_by_text("No tasks yet")).to_be_visible()
    page.get_by_role("link", name="Your data").click()

    def choose_file(content):
        (tmp_path / "saved.json").write_bytes(content)
        with page.expect_file_chooser() as chooser:
            press(page, "Choose a file…")
        chooser.value.set_files(tmp_path / "saved.json")

    choose_file(b'{"tasks": [')
    expect(page.locator("#toast.failed")).to_contain_text("saved.json")
    assert_accessible(page)
    choose_file(b" " * 45_000_001)
    expect(page.locator("#toast.failed")).to_contain_text("tabkin import FILE")

    page.locator("progress").evaluate(WATCH_PROGRESS)
    choose_file(tabkin_json(many))
    expect(page.get_by_text("Added 61 tasks, 190 pages and 0 visits.")).to_be_visible()
    assert page.evaluate("furthest") > 0
    choose_file(tabkin_json(many))
    expect(page.get_by_text("nothing new")).to_be_visible()

    page.get_by_role("link", name="Tasks").click()
    tasks, pages = panes(page)
    expect(tasks.get_by_role("listitem")).to_have_count(50)
    last = tasks.get_by_role("listitem").last.get_by_role("button")
    last.click()
    expect(last).to_have_attribute("aria-current", "true")
    expect(last).to_be_in_viewport()
    press(page, "Next tasks")
    expect(tasks.get_by_role("listitem")).to_have_count(11)
    page.get_by_role("searchbox").fill("reading")
    row(tasks, "Reading").click()
    press(page, "Next pages")
    expect(pages).to_contain_text("51–70 of 70")
    expect(pages.get_by_role("listitem")).to_have_count(20)


def test_tasks_time_and_the_trace_are_exported(past, show):
    page = show("dashboard")
    row(page, "Baking").click()
    choose(page, "Baking", "Export")
    assert_accessible(page)
    _, text = downloaded(page, page, "Download")
    assert RECIPES[0][0] in text
    assert TRAINS[0][0] not in text

    page.get_by_role("link", name="Your data").click()
    press(page, "Export tasks…")
    assert TRAINS[0][0] in downloaded(page, page, "Download")[1]
    assert re.search("2025-03-04.*Baking", downloaded(page, page, "Time per task (CSV)")[1])
    trace = downloaded(page, page, "History as a trace")[1].splitlines()
    assert [json.loads(line)["url"] for line in trace] == [url for url, _ in RECIPES + TRAINS]


def test_a_page_and_a_task_are_forgotten_only_once_confirmed(chromium, past, show):
    page = show("dashboard")
    row(page, "Baking").click()
    choose(page, "Baking", "Forget this task")
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    page.keyboard.press("Enter")

    choose(page, "Sourdough loaf 1", "Forget this page")
    confirm(page)
    expect(row(page, "Baking")).to_contain_text("2 pages")
    wait_for_task(chromium, "Baking", [RECIPES[0][0], RECIPES[2][0]])

    choose(page, "Baking", "Forget this task")
    confirm(page)
    expect(page.get_by_role("heading", name="Travel")).to_be_visible()
    assert list(stored(chromium)) == ["Travel"]


def test_a_period_a_site_and_everything_are_forgotten(chromium, past, show):
    page = show("dashboard")
    page.get_by_role("link", name="Your data").click()
    page.get_by_label("From").fill("2025-03-04T09:05")
    page.get_by_label("Until").fill("2025-03-04T09:00")
    press(page, "Forget this period…")
    expect(page.locator("#toast")).to_contain_text("must come before")
    page.get_by_label("Until").fill("2025-03-04T09:10")
    press(page, "Forget this period…")
    confirm(page)
    assert stored(chromium)["Baking"]["seconds"] == 30 * 60

    page.get_by_label("Site").fill("https://www.Trains.test/timetable")
    press(page, "Forget this site…")
    confirm(page)
    assert list(stored(chromium)) == ["Baking"]

    press(page, "Forget everything…")
    assert_accessible(page)
    confirm(page)
    assert stored(chromium) == {}

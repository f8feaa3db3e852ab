"""Using the pages as a person does: by the roles and names that a screen reader gives."""

import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.browser import PATIENCE, until

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"

expect.set_options(timeout=PATIENCE * 1000)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def row(within, start):
    """The task or page whose name begins like this."""
    return within.get_by_role("button", name=re.compile(f"^{re.escape(start)}"))


def choose(page, subject, item):
    """Picks an item from the menu of a task or page."""
    page.get_by_role("button", name=f"Actions for \u2068{subject}\u2069", exact=True).click()
    page.get_by_role("menuitem", name=item).click()


def dialog(page):
    return page.locator("dialog:not(.menu)")


def confirm(page):
    press(dialog(page), "Forget")
    expect(page.locator("#toast")).to_contain_text("Forgot")


def downloaded(page, within, name):
    """Presses a button, and returns the name and text of the file that arrives."""
    with page.expect_download() as arriving:
        press(within, name)
    return arriving.value.suggested_filename, Path(arriving.value.path()).read_text("utf-8-sig")


def in_front(browser):
    return [tab["url"] for tab in browser.tabs(active=True)]


def stored(browser):
    """The host's tasks, by name."""
    return {task["name"]: task for task in browser.ask("tasks")["tasks"]}


def urls_in(browser, name):
    task = stored(browser).get(name)
    return task and {page["url"] for page in browser.ask("pages", task=task["id"])["pages"]}


def wait_for_task(browser, name, urls):
    until(lambda: urls_in(browser, name) == set(urls), lambda: stored(browser))


def tabkin_json(tasks):
    """An export that holds these tasks, each a name and its (address, title) pairs."""
    listed = [
        {"name": name, "pages": [{"url": url, "title": title} for url, title in pages]}
        for name, pages in tasks.items()
    ]
    return json.dumps({"tasks": listed, "ungrouped": []}).encode()


def assert_accessible(page):
    """axe-core finds nothing, in the light theme or the dark."""
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is not installed")
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text('utf-8')} }}")
    script = """async (options) => (await axe.run(options)).violations.flatMap(
        ({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""
    for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(script, options | {"resultTypes": ["violations"]}) == [], scheme

import pytest

from tests.browser.browser import until
from tests.browser.sites import BREAD, LISBON

pytest.register_assert_rewrite("tests.browser.ui.helpers")


@pytest.fixture
def show(chromium):
    """`show("popup")` opens that page in a tab. An uncaught error in it fails the test."""
    errors = []

    def open_page(name):
        page = chromium.context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{chromium.origin}/pages/{name}/{name}.html")
        return page

    yield open_page
    assert errors == []


@pytest.fixture
def tabs(chromium):
    """The tasks Bread and Lisbon, each a group of three tabs, with Lisbon in front."""
    # Grouped as they are read, the tabs could end in another order.
    chromium.call("settings", changes={"automatic": False})
    ids = {url: chromium.open(url) for url in BREAD + LISBON}
    chromium.wait_until_read(*ids.values())
    for name, urls, color in (("Bread", BREAD, "yellow"), ("Lisbon", LISBON, "blue")):
        chromium.call("decide", kind="move", urls=urls, task="new", name=name, color=color)
    chromium.wait_for_groups(BREAD, LISBON)
    chromium.call("settings", changes={"automatic": True})
    assert [tab["url"] for tab in chromium.tabs()] == BREAD + LISBON
    until(lambda: chromium.state()["current"] == chromium.task_of(LISBON[0])["id"], chromium.state)
    return ids

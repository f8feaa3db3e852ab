from tests.browser.browser import until
from tests.browser.sites import BREAD, LISBON, POSTGRES


def test_three_interleaved_tasks_end_as_three_named_groups(browser):
    interleaved = [url for urls in zip(BREAD, LISBON, POSTGRES, strict=True) for url in urls]
    tabs = [browser.browse([url])[0] for url in interleaved]

    bread, lisbon, postgres = browser.wait_for_groups(BREAD, LISBON, POSTGRES)
    assert "sourdough" in bread["title"].lower()
    assert "lisbon" in lisbon["title"].lower()
    assert any(word in postgres["title"].lower() for word in ("postgres", "index", "query", "sql"))
    assert len({group["color"] for group in (bread, lisbon, postgres)}) == 3

    browser.switch(tabs[1])
    until(lambda: browser.state()["current"] == browser.task_of(LISBON[0])["id"], browser.state)
    assert browser.task_of(LISBON[0])["name"] == lisbon["title"]

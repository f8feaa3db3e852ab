import time

from tests.browser.browser import until
from tests.browser.sites import BREAD, LISBON


def click(browser, tab, element):
    browser.run(
        """const func = (id) => document.getElementById(id).click();
        await api.scripting.executeScript({target: {tabId: args[0]}, func, args: [args[1]]});""",
        tab,
        element,
    )


def test_links_in_page_navigation_switches_and_closes_are_visits(browser, sites):
    route = "history.pushState(0, '', '/inbox/7'); document.title = 'Message 7'"
    app = sites.add(
        "http://app.test/inbox",
        "Inbox",
        f"""<button id="route" onclick="{route}">Open</button>
        <a id="link" target="_blank" href="{BREAD[0]}">Bread</a>""",
    )
    message = "http://app.test/inbox/7"

    def seen():
        return [tuple(map(visit.get, ("url", "title", "opener"))) for visit in browser.visits()]

    (tab,) = browser.browse([app])
    click(browser, tab, "route")
    until(lambda: len(seen()) == 2, seen)
    click(browser, tab, "link")
    # The title can arrive after the visit.
    until(lambda: len(seen()) == 3 and seen()[2][1], seen)
    browser.switch(tab)
    until(lambda: len(seen()) == 4, seen)
    browser.api("tabs.remove", [each["id"] for each in browser.tabs()][::-1])

    assert seen() == [
        (app, "Inbox", None),
        (message, "Message 7", app),
        (BREAD[0], "Feeding a sourdough starter", message),
        (message, "Message 7", app),
    ]
    until(lambda: all(visit.get("dwell") for visit in browser.visits()), browser.visits)


def test_a_flickering_title_and_a_huge_page_hold_nothing_up(chromium, sites):
    tick = "let n = 0; setInterval(() => document.title = 'Build ' + (n++).toString(36), 100)"
    clock = sites.add("http://clock.test/", "Build", f"<script>{tick}</script>")
    filler = f"<p hidden>{'filler ' * 1000}</p>" * 7000 + "<p>lorem ipsum</p>" * 20_000
    huge = sites.add("http://huge.test/", "x" * 10_000, f"<p>Pangolins dig.</p>{filler}")
    assert len(sites.pages["huge.test", "/"]) > 49_000_000

    chromium.browse([clock, huge, *LISBON[:2]])
    until(lambda: chromium.group_of(LISBON[0]), chromium.state)
    assert [page["url"] for page in chromium.ask("search", query="pangolins")["pages"]] == [huge]
    assert [visit["url"] for visit in chromium.visits()].count(clock) <= 1


def test_history_from_before_tabkin_gives_tasks_on_day_one(firefox):
    firefox.api("history.deleteAll")
    titles = ["Sourdough starter care", "Sourdough starter flour", "Baking with sourdough starter"]
    for minute, (url, title) in enumerate(zip(BREAD, titles, strict=True)):
        when = int(time.time() - 86_400 + 60 * minute) * 1000
        firefox.api("history.addUrl", {"url": url, "title": title, "visitTime": when})

    added = firefox.call("learnHistory")
    assert (added["pages"], added["visits"]) == (3, 3)
    (task,) = firefox.ask("tasks")["tasks"]
    assert "sourdough" in task["name"].lower()

"""2,000 sleeping tabs at start-up: first never grouped, then with the groups that this left."""

import time
from functools import partial
from itertools import pairwise

from tests.bench.browser_driver import BareChromium
from tests.bench.browser_session import save_session
from tests.bench.material import body
from tests.bench.timing import shown
from tests.browser.browser import until

TABS, WINDOWS = 2000, 10
# The strip has settled once nothing has moved for this long.
STILL = 2
# Chromium goes on to load some tabs, one by one, and a page is placed afresh when it is first read.
WATCHED = 20
WATCH = """
    var moves = [], loads = 0, known = 0;
    chrome.tabs.onUpdated.addListener((_, change) => {
        if ("groupId" in change) moves.push(Date.now() / 1000);
        if (change.status === "complete") loads++;
    });
    (async function look() {
        const {owned = {}} = await chrome.storage.session.get("owned");
        if (Object.keys(owned).length) known = Date.now() / 1000;
        else setTimeout(look, 100);
    })(), null;"""
COUNT = "chrome.tabs.query({}).then((tabs) => tabs.length)"
GROUPS = """Promise.all([chrome.tabGroups.query({}), chrome.storage.session.get("owned")]).then(
    ([groups, {owned = {}}]) => [groups.length, groups.filter(({id}) => owned[id]).length])"""


def rows(material, sites):
    pages, each = material.pages(TABS), TABS // WINDOWS
    for page in pages:
        sites.add(page.url, page.title, body(page))
    browser = BareChromium(material.scratch / "restore", sites, "--headless")
    browser.install_host()
    with browser.running():
        browser.start()
    save_session(browser.profile, [pages[at : at + each] for at in range(0, TABS, each)])
    for state in ("never grouped before", "with their groups"):
        launched = time.time()
        with browser.running(restore=True):
            yield f"2,000 tabs in 10 windows restored, {state}", _settling(browser, launched)


def _settling(browser, launched):
    """Times are from when the browser first lists the tabs. Until then it answers no extension."""
    ask = partial(browser.evaluate, browser.worker)
    ask(WATCH)
    until(lambda: ask(COUNT) == TABS)
    started, stall = time.time(), 0
    while time.time() < started + WATCHED:
        time.sleep(0.02)
        # The question passes through the thread that draws the windows and takes input.
        asked = time.time()
        ask("null")
        stall = max(stall, time.time() - asked)
    moves, loads, known = ask("[moves, loads, known]")
    times = [known, *(move for move in moves if move > known), time.time()]
    settled = next((one for one, later in pairwise(times) if later - one > STILL), None)
    assert known, "No group was made."
    assert settled, "The strip does not settle."
    late = sum(move > settled for move in moves)
    groups, ours = ask(GROUPS)
    return (
        f"settled in {shown(settled - started)} (first group {shown(known - started)}), worst "
        f"stall {shown(stall)}; {len(moves) - late} tabs moved, and {late} later while Chromium "
        f"loaded {loads}; {ours} of {groups} groups are Tabkin's; "
        f"Chromium alone took {shown(started - launched)} before that"
    )

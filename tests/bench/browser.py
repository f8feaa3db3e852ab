"""The real extension with the real host, in Chromium on a virtual screen."""

import shutil
import time
from contextlib import closing

from tabkin.store import profiles
from tests.bench import browser_restore
from tests.bench.browser_driver import BareChromium
from tests.bench.material import body
from tests.bench.timing import median, shown
from tests.browser.browser import EXTENSION, until
from tests.browser.screen import virtual_screen
from tests.browser.sites import Sites

OPENINGS = 9
# The console times the other pages from behind them.
UNTHROTTLED = "--disable-background-timer-throttling"
OPEN = """
    const [name, content] = args, url = api.runtime.getURL(`pages/${name}/${name}.html`);
    const asked = performance.timeOrigin + performance.now();
    const opening = name === "popup" ? api.action.openPopup() : api.tabs.create({url});
    const find = () => api.extension.getViews().find(
        (view) => view.location.href === url && view.document.querySelector(content));
    let view;
    while (!(view = find())) await new Promise((resolve) => setTimeout(resolve, 4));
    await new Promise((resolve) => view.requestAnimationFrame(() => setTimeout(resolve)));
    const own = view.performance.now(), whole = view.performance.timeOrigin + own - asked;
    const tab = await opening;
    await (tab ? api.tabs.remove(tab.id) : view.close());
    return [whole / 1000, own / 1000];"""


# What Chromium itself takes to open a popup: this one is a picture.
EMPTY = """
    const url = api.runtime.getURL("icons/32.png"), ours = await api.action.getPopup({});
    await api.action.setPopup({popup: url});
    const asked = performance.now();
    await api.action.openPopup();
    const took = performance.now() - asked;
    api.extension.getViews({type: "popup"}).forEach((view) => view.close());
    await api.action.setPopup({popup: ours});
    return took / 1000;"""


def in_chromium(material):
    with closing(Sites()) as sites:
        with virtual_screen() as display:
            yield from _pages(material, sites, display, None)
            if material.years.exists():
                yield from _pages(material, sites, display, material.years)
        yield from browser_restore.rows(material, sites)


def _pages(material, sites, display, years):
    folder, store = ("large", ", large store") if years else ("empty", "")
    browser = BareChromium(material.scratch / folder, sites, UNTHROTTLED)
    browser.environment["DISPLAY"] = display
    if years:
        shutil.copytree(years, browser.data, ignore=shutil.ignore_patterns(profiles.CLAIM))
    browser.install_host()
    with browser.running():
        browser.start()
        assert bool(browser.ask("tasks")["total"]) == bool(years)
        for tasks in (3, 40):
            _open_tasks(browser, material, tasks)
            yield f"Popup with {tasks} tasks{store}", _openings(browser, "popup", ".current")
        yield f"Dashboard{store}", _openings(browser, "dashboard", "#detail li")
        if not years:
            empty = [time.sleep(0.4) or browser.run(EMPTY) for _ in range(OPENINGS)]
            yield "A popup with nothing in it", f"median {median(empty)}"
            yield "Extension idle for 10 s", _idle(browser)
            yield _reading(browser, material)


def _open_tasks(browser, material, count):
    for _ in range(count - len(browser.state()["tasks"])):
        urls = [browser.sites.add(page.url, page.title, body(page)) for page in material.pages(2)]
        tabs = [browser.api("tabs.create", {"url": url})["id"] for url in urls]
        browser.call("decide", kind="move", urls=urls, task="new")
    browser.wait_until_read(*tabs)
    until(lambda: len(browser.groups()) == count and browser.state()["current"], browser.state)
    time.sleep(3)


def _openings(browser, name, content):
    times = [time.sleep(0.4) or browser.run(OPEN, name, content) for _ in range(OPENINGS)]
    whole, own = zip(*times, strict=True)
    return f"median {median(whole)} ({median(own)} in the page), worst {shown(max(whole))}"


def _idle(browser):
    """Counts calls of the background's functions, so that a timer of any kind would show."""

    def calls():
        scripts = browser.send("Profiler.takePreciseCoverage", browser.worker)["result"]
        return sum(each["ranges"][0]["count"] for script in scripts for each in script["functions"])

    browser.send("Profiler.enable", browser.worker)
    browser.send("Profiler.startPreciseCoverage", browser.worker, callCount=True)
    browser.state()
    time.sleep(3)
    assert calls(), "Calls are not being counted."
    time.sleep(10)
    idle = calls()
    browser.send("Profiler.stopPreciseCoverage", browser.worker)
    return f"{idle} function calls"


def _reading(browser, material):
    reader = (EXTENSION / "content/read-page.js").read_text("utf-8").replace("export ", "")
    script = f"""{reader}; const start = performance.now(); readPage();
        [(performance.now() - start) / 1000, document.all.length]"""
    links = "".join(f"<li><a href='/{number}'>Story {number}</a></li>" for number in range(500))
    results = []
    for page in material.pages(OPENINGS, articles=True):
        url = browser.sites.add(page.url, page.title, f"{body(page)}<ul>{links}</ul>")
        browser.browse([url])
        results.append(browser.evaluate(browser.attach(browser.target(url)), script))
    times, elements = zip(*results, strict=True)
    work = f"Reading an article of {min(elements):,} elements or more, main thread"
    return work, f"median {median(times)}, worst {shown(max(times))}"

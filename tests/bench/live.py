"""The real host, over its real protocol."""

import base64
import statistics
import time
from dataclasses import replace

import psutil

from tabkin import encoder
from tabkin.store import profiles
from tabkin_mining.describe import describe
from tests.bench import commands, firefox_method
from tests.bench.material import document
from tests.bench.timing import median, p95, shown, spread, timed
from tests.support.host import Host

TABS = 300
# People do not switch tabs back to back.
BREATH = 0.03


class Window:
    """Open tabs, of which the oldest closes when one too many opens."""

    def __init__(self, host, most=TABS):
        self.host, self.tabs, self._most, self._next = host, {}, most, 0
        host.request("tabs", reset=True)
        host.notice("plan")

    def add(self, pages):
        new = [
            {"tab": tab, "window": 1, "index": tab, "url": page.url, "title": page.title}
            for tab, page in enumerate(pages, self._next)
        ]
        self._next += len(new)
        self.tabs |= {tab["url"]: tab for tab in new}
        closed = [self.tabs.pop(url)["tab"] for url in list(self.tabs)[: -self._most]]
        return self.host.send("tabs", open=new, closed=closed)

    def visit(self, page, when=None):
        visit = {"kind": "visit", "url": page.url, "title": page.title, "time": when or time.time()}
        return self.host.send_events(visit)

    def arrive(self, page, html, when=None):
        sent = [self.add([page]), self.visit(page, when)]
        for number in (*sent, self.host.send("page", url=page.url, title=page.title, html=html)):
            self.host.result(number)

    def load(self, page):
        """Seconds to place it by its title, as it comes to the front, and then by its text."""

        def by_title():
            sent = [self.add([page]), self.visit(page)]
            self.host.notice("current")
            for number in sent:
                self.host.result(number)

        html = document(page)
        time.sleep(BREATH)
        self.host.clear_notices()
        first = timed(by_title)
        time.sleep(BREATH)
        return first, timed(self.host.request, "page", url=page.url, title=page.title, html=html)

    def switches(self, pages, random, count=200):
        times = []
        for page in random.choices([page for page in pages if page.url in self.tabs], k=count):
            time.sleep(BREATH)
            self.host.clear_notices()
            start, sent = time.perf_counter(), self.visit(page)
            self.host.notice("current")
            times.append(time.perf_counter() - start)
            self.host.result(sent)
        return times


def _open(host):
    known = profiles.folders()
    host.open(known[0].name if known else "bench")


def _memory(host):
    return psutil.Process(host.process.pid).memory_info().rss / 1e6


def _starts():
    times = []
    for _ in range(5):
        start = time.perf_counter()
        with Host() as host:
            host.request("hello")
            hello = time.perf_counter() - start
            _open(host)
            opened = time.perf_counter() - start
            Window(host)
            times.append((hello, opened, time.perf_counter() - start))
            time.sleep(0.5)
    hello, opened, planned = map(median, zip(*times, strict=True))
    return f"{hello} (store open at {opened}, first plan at {planned})"


def _unseen_window(material, window):
    def group(pages):
        window.add(pages)
        window.host.notice("plan", lambda plan: _count(plan, window) == TABS)

    times, floors, ours = [], [], encoder.load()
    for _ in range(5):
        pages = [replace(page, text="") for page in material.pages(TABS)]
        floors.append(timed(describe, pages, ours) - timed(describe, pages, None))
        times.append(timed(group, pages))
        time.sleep(0.3)
    return statistics.median(times), statistics.median(floors)


def _count(plan, window):
    listed = {*plan["loose"], *(tab["tab"] for task in plan["tasks"] for tab in task["tabs"])}
    return len(listed & {tab["tab"] for tab in window.tabs.values()})


def _against(seconds, yardsticks):
    return " and ".join(f"{each / seconds:.1f}" for each in yardsticks) + " times as fast"


def _rows(material):
    yield "Host start, to its first reply", _starts()
    pages = material.pages(TABS)
    firefox = firefox_method.seconds(pages)
    yield "Firefox's method on 300 tabs: one batch, our encoder", ", ".join(map(shown, firefox))
    with Host() as host:
        _open(host)
        window = Window(host)
        took, floor = _unseen_window(material, window)
        yield (
            "300 unseen tabs",
            f"{shown(took)} (encoder {shown(floor)}); {_against(took, firefox)}",
        )
        for page in pages:
            window.arrive(page, document(page))
        articles = material.pages(150, articles=True)
        by_title, times = zip(*map(window.load, articles), strict=True)
        yield "New page, by its title, to the current task", spread(by_title)
        size = statistics.median(len(document(page)) for page in articles) / 1000
        yield f"New page of {size:.0f} kB", f"{spread(times)}; {_against(p95(times), firefox)}"
        pages += articles
        yield "Tab switch", spread(window.switches(pages, material.random))
        yield from _while_busy(material, window, pages)
        queries = [page.title.split()[2][:4] for page in pages[:100] if len(page.title.split()) > 2]
        yield "Search", spread([timed(host.request, "search", query=query) for query in queries])
        yield "Idle for 10 s", _idle(host)
        yield "Host memory", f"{_memory(host):.0f} MB"


def _while_busy(material, window, pages):
    host, data = window.host, material.trace(10_000, 3).read_bytes()
    importing = host.send("import", name="trace.jsonl", data=base64.b64encode(data).decode())
    host.notice("progress")
    yield "Tab switch while importing", spread(window.switches(pages, material.random))
    host.result(importing, 900)
    times = []
    for round_ in range(8):  # Five corrections set off learning.
        moved = [page.url for page in pages[-20 * (round_ + 1) :][:10]]
        host.events(*({"kind": "move", "urls": moved[at::5], "task": "new"} for at in range(5)))
        times += window.switches(pages, material.random, 25)
    yield "Tab switch while learning", spread(times)


def _idle(host):
    process = psutil.Process(host.process.pid)
    while time.sleep(1) or process.children():
        pass

    def used():
        threads = [psutil.Process(thread.id) for thread in process.threads()]
        return sum(process.cpu_times()[:2]), sum(sum(t.num_ctx_switches()) for t in threads)

    before, _, after = used(), time.sleep(10), used()
    return f"{after[0] - before[0]:.2f} s of CPU, {after[1] - before[1]} wake-ups"


def on_an_empty_store(material):
    material.home()
    yield from _rows(material)


def on_years_of_history(material):
    home = material.home(commands.years_of_history(material))
    (store,) = home.glob("profiles/*/store.sqlite")
    yield "Store of 1,000,000 visits to 100,000 pages", f"{store.stat().st_size / 1e6:.0f} MB"
    yield from _rows(material)


def over_a_month(material, days=30, pages_a_day=150, each=4):
    material.home()
    weeks, visits = [], material.visits(material.pages(days * pages_a_day), each)
    with Host() as host:
        _open(host)
        window = Window(host)
        for count, (page, when, first) in enumerate(visits, 1):
            if first:
                window.arrive(page, document(page), when)
            else:
                host.result(window.visit(page, when))
            if count % (5 * pages_a_day * each) == 0:
                host.clear_notices()
                weeks.append(f"{_memory(host):.0f}")
    yield "Host memory every 5 days, at 600 visits a day", f"{', '.join(weeks)} MB"

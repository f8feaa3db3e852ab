"""Kills a working host at random points, and counts what was lost.

The long run: python -m tests.support.faults 200
"""

import os
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from tests.support.browsing import TOPICS, article
from tests.support.files import query
from tests.support.host import GoneError, Host

PAGES = [page for pages in TOPICS.values() for page in pages]


class Browser:
    """Keeps an outbox as the extension does, and remembers what was acknowledged."""

    def __init__(self, seed):
        self.random, self.seq, self.outbox = random.Random(seed), 0, []
        self.start = round(time.time()) - 10_000_000
        self.visits, self.put_away, self.sent_twice = set(), {}, 0

    def queue(self, **event):
        self.seq += 1
        self.outbox.append({"seq": self.seq, "time": self.start + 10 * self.seq, **event})

    def flush(self, host):
        host.request("events", stream="faults", events=self.outbox)
        self.visits |= {(e["time"], e["url"]) for e in self.outbox if e["kind"] == "visit"}
        self.outbox = []

    def work(self, host):
        host.open()
        self.sent_twice += len(self.outbox)
        while True:
            title, text = self.random.choice(PAGES)
            url = f"https://faults.test/{self.seq}"
            self.queue(kind="visit", url=url, title=title)
            self.flush(host)
            host.send("page", url=url, title=title, html=article(title, text))
            if self.random.random() < 0.1:
                self.put_one_away(host, url)
            else:
                time.sleep(self.random.random() / 50)

    def put_one_away(self, host, url):
        self.queue(kind="move", urls=[url], task="new", name=f"Task {self.seq}")
        self.flush(host)
        task = host.request("why", url=url)["task"]
        tabs = [url, f"{url}/more"]
        host.request("put_away", task=task, tabs=[{"url": tab} for tab in tabs])
        self.put_away[task] = tabs


def run(home, kills, seed=0):
    browser, moments, counts = Browser(seed), random.Random(seed), Counter()
    for kill in range(kills):
        with Host() as host, suppress(GoneError):
            host.request("hello")
            if kill % 4:  # Otherwise it may die while starting, or while making the store.
                host.open()
                host.request("regroup")
            threading.Timer(moments.uniform(0, 0.6), host.process.kill).start()
            browser.work(host)
        counts["kills"] += 1
        if browser.visits:
            counts["failed integrity checks"] += query(home, "PRAGMA integrity_check") != [("ok",)]
    stored = set(query(home, "SELECT time, url FROM visits JOIN pages ON id = page"))
    with Host() as host:
        counts["stores set aside"] = len(host.open()["notes"])
        for task, tabs in browser.put_away.items():
            resumed = host.request("resume", task=task)["tabs"]
            counts["put-away tasks lost"] += [tab["url"] for tab in resumed] != tabs
    counts["visits acknowledged"] = len(browser.visits)
    counts["visits lost"] = len(browser.visits - stored)
    counts["events sent again"] = browser.sent_twice
    counts["visits counted twice"] = query(home, "SELECT count(*) FROM visits WHERE dwell > 20")[0][
        0
    ]
    counts["tasks put away"] = len(browser.put_away)
    return counts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["TABKIN_HOME"] = folder
        for name, count in run(Path(folder), int(sys.argv[1])).items():
            sys.stdout.write(f"{name}: {count}\n")

"""Made-up pages on three topics, and a person who browses them through a real host."""

import html
import itertools
import time
from contextlib import suppress

from tests.support.host import RefusedError

TOPICS = {
    "bread": [
        (
            "Feeding a sourdough starter",
            "Feed the sourdough starter with flour and water each day. A lively starter doubles "
            "in six hours, and then it can raise the dough for a loaf of bread.",
        ),
        (
            "Sourdough loaf for beginners",
            "Mix flour, water, salt and sourdough starter. Fold the dough, let it rise overnight, "
            "and bake the loaf in a hot oven until the bread has a dark crust.",
        ),
        (
            "Why sourdough bread turns out dense",
            "A dense loaf comes from a weak starter or dough that rose too briefly. Give sourdough "
            "bread more time and warmth, and bake it with strong flour.",
        ),
    ],
    "lisbon": [
        (
            "Three days in Lisbon",
            "Start a trip to Lisbon in Alfama, ride the tram to the castle, and visit Belem. "
            "Portugal's capital has hills, so pick a hotel near the metro.",
        ),
        (
            "Where to stay in Lisbon",
            "Hotels in Baixa suit a first trip to Lisbon, Portugal. Alfama is quieter, and the "
            "tram and metro reach the castle, Belem and the airport.",
        ),
        (
            "Lisbon tram and metro tickets",
            "One card covers the tram, the metro and the train to Belem. Visitors to Lisbon can "
            "buy it at the airport on arriving in Portugal, before the hotel.",
        ),
    ],
    "postgres": [
        (
            "Postgres index types explained",
            "A btree index serves most Postgres queries. The query planner picks an index scan "
            "when the table is large and the SQL filter matches few rows of the database.",
        ),
        (
            "Reading a Postgres query plan",
            "Explain analyze shows how the Postgres planner runs a SQL query: an index scan or a "
            "sequential scan of the table, and how many rows the database expected.",
        ),
        (
            "Why Postgres ignores an index",
            "With stale statistics the planner prefers a sequential scan. Analyze the table so "
            "that the Postgres database knows how many rows the SQL query will match.",
        ),
    ],
}


def url(topic, index):
    return f"https://site{len(topic)}{index}.test/{topic}/{index}"


def urls(topic):
    return [url(topic, index) for index in range(len(TOPICS[topic]))]


def article(title, text):
    title, text = html.escape(title), html.escape(text)
    return f"<html><body><article><h1>{title}</h1><p>{text}</p></article></body></html>"


class Person:
    """Each visit lasts a minute; the first is `ago` seconds back."""

    def __init__(self, host, ago=3600):
        self.host, self.now, self.tabs = host, time.time() - ago, {}
        self._numbers = itertools.count(1)

    def open(self, address, title, text=""):
        number = next(self._numbers)
        tab = {"tab": number, "window": 1, "index": number, "url": address, "title": title}
        self.tabs[address] = tab
        self.host.request("tabs", open=[tab])
        self.switch(address)
        if text:
            self.host.request("page", url=address, title=title, html=article(title, text))

    def switch(self, address):
        self.act(kind="visit", **self.tabs[address])
        self.now += 60

    def act(self, **event):
        return self.host.events({"time": self.now, **event})

    def browse(self, *topics):
        for topic in topics:
            for index, (title, text) in enumerate(TOPICS[topic]):
                self.open(url(topic, index), title, text)
        self.act(kind="away")
        return self

    def plan(self):
        with suppress(RefusedError):  # Answered, if only with an error, once all is placed.
            self.host.request("why", url="")
        self.host.clear_notices()
        self.host.request("tabs", reset=True, open=list(self.tabs.values()))
        return self.host.notice("plan")

    def groups(self):
        """The addresses of each task with two or more open tabs."""
        found = [sorted(tab["url"] for tab in task["tabs"]) for task in self.plan()["tasks"]]
        return sorted(group for group in found if len(group) > 1)

    def task(self, address):
        tasks = self.plan()["tasks"]
        return next((t for t in tasks if any(tab["url"] == address for tab in t["tabs"])), None)

    def close(self, *addresses):
        self.host.request("tabs", closed=[self.tabs.pop(each)["tab"] for each in addresses])

"""Simulated browsing of any size, cut from the corpus's real text. No page is repeated."""

import html
import itertools
import json
import os
import random
import shutil
import time
from collections import defaultdict

from tabkin.formats import trace
from tabkin_mining.records import Entry

VISITS_PER_PAGE = 10
SECONDS_PER_VISIT = 90


class Material:
    def __init__(self, corpus, scratch, years, seed):
        self.scratch, self.years, self.random = scratch, years, random.Random(seed)
        self._numbers = itertools.count(seed * 10**7)
        topics = defaultdict(dict)
        for file in sorted(corpus.glob("*/*.jsonl")):
            for entry in trace.read(file):
                topics[file.stem, entry.task][entry.title] = entry
        self._topics = [list(pages.values()) for pages in topics.values() if len(pages) > 2]
        self._long = [t for t in self._topics if max(len(page.text) for page in t) > 2500]
        self._words = sorted(
            {w for t in self._topics for p in t for w in p.text.split() if w.isalpha()}
        )

    def pages(self, count, articles=False):
        """Tasks of 3 to 17 pages. Each is a topic of the corpus, with two words of its own."""
        made = []
        while len(made) < count:
            topic = self.random.choice(self._long if articles else self._topics)
            own, task = self.random.sample(self._words, 2), str(next(self._numbers))
            made += [self._page(topic, own, task) for _ in range(self.random.randint(3, 17))]
        return made[:count]

    def _page(self, topic, own, task):
        source, number = self.random.choice(topic), next(self._numbers)
        title = f"{self.random.choice(own)} {self.random.choice(self._words)} {source.title}"
        pieces = [page.text for page in self.random.sample(topic, 3) if page.text]
        text = f"{' '.join(own)}. {' '.join(pieces)}" if pieces else ""
        slug = "-".join(
            word for word in title.lower().split()[:5] if word.isascii() and word.isalnum()
        )
        site = f"site{int(self.random.paretovariate(0.5)) % 3000}.test"
        return Entry(f"http://{site}/articles/{number}/{slug}", title, text=text, task=task)

    def visits(self, pages, each=VISITS_PER_PAGE):
        """(page, time, whether it is its first visit), ending now. Most go back to late pages."""
        now = time.time() - len(pages) * each * SECONDS_PER_VISIT
        for index, page in enumerate(pages):
            for step in range(each):
                back = min(index, int(self.random.expovariate(0.3))) if step else 0
                yield (pages[index - back] if step else page), now, not step
                now += SECONDS_PER_VISIT

    def trace(self, count, each):
        """A history with text or, with one visit a page, a list that has none, as bookmarks are."""
        file = self.scratch / f"trace-{count}-{each}.jsonl"
        if not file.exists():
            with file.open("w", encoding="utf-8") as out:
                for page, when, first in self.visits(self.pages(count), each):
                    line = {"url": page.url, "title": page.title, "time": round(when), "dwell": 45}
                    text = {"text": page.text[:1000]} if first and each > 1 else {}
                    out.write(json.dumps(line | text, ensure_ascii=False) + "\n")
        return file

    def home(self, source=None):
        """Makes a new data folder the one in use: empty, or a copy of another."""
        folder = self.scratch / "home"
        shutil.rmtree(folder, ignore_errors=True)
        if source:
            shutil.copytree(source, folder)
        os.environ["TABKIN_HOME"] = str(folder)
        return folder


def body(page):
    """The page as an article with a site's usual surroundings."""
    words = page.text.split(" ")
    paragraphs = "".join(
        f"<p>{html.escape(' '.join(words[at : at + 60]))}</p>" for at in range(0, len(words), 60)
    )
    links = "".join(f"<li><a>Section {number}</a></li>" for number in range(30))
    return (
        f'<header><ul class="menu">{links}</ul></header><div class="content"><article>'
        f"<h1>{html.escape(page.title)}</h1>{paragraphs}</article></div>"
        f'<aside class="sidebar"><ul>{links}</ul></aside>'
    )


def document(page):
    return f"<html><body>{body(page)}</body></html>"

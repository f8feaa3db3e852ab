"""What of a file may enter the store, and in what form."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from tabkin import addresses
from tabkin.collection import Collection, Link, SavedTab, Task
from tabkin.formats.text import target
from tabkin.store.decisions import MAX_NAME
from tabkin.store.pages import MAX_TITLE
from tabkin_mining.records import Entry


class Admission:
    """Cleans addresses and titles, and leaves out excluded sites and what is not the web."""

    def __init__(self, excluded: list[str]) -> None:
        self.left_out: set[str] = set()
        self.altered: set[str] = set()
        self._excluded = excluded
        self._url = cache(self._clean)
        self._title = cache(lambda title: addresses.clean_title(title[:MAX_TITLE]))

    def apply(self, collection: Collection) -> None:
        collection.tasks = [self._task(task) for task in collection.tasks]
        # A saved tab needs a page, even if that page's task is not in the file.
        saved = [Link(tab.url, tab.title) for task in collection.tasks for tab in task.tabs]
        collection.ungrouped = self._links(collection.ungrouped) + saved
        collection.visits = [self._visit(v) for v in collection.visits if self._admits(v)]

    def _clean(self, given: str) -> str:
        url = target(given.strip())
        if not url or len(url) > addresses.MAX_URL or addresses.within(url, self._excluded):
            return ""
        cleaned = addresses.clean(url)
        if cleaned != url:
            self.altered.add(cleaned)
        return given if cleaned == given else cleaned

    def _admits(self, page: Link | SavedTab | Entry) -> bool:
        admitted = bool(self._url(page.url) if page.url else self._title(page.title).strip())
        if not admitted:
            self.left_out.add(page.url)
        return admitted

    def _links(self, links: Iterable[Link]) -> list[Link]:
        return [
            replace(link, url=self._url(link.url), title=self._title(link.title))
            for link in links
            if self._admits(link)
        ]

    def _task(self, task: Task) -> Task:
        tabs = [
            SavedTab(self._url(tab.url), self._title(tab.title), tab.container)
            for tab in task.tabs
            if tab.url and self._admits(tab)
        ]
        name = task.name[:MAX_NAME] if task.name.strip() else ""
        return replace(task, name=name, pages=self._links(task.pages), tabs=tabs)

    def _visit(self, visit: Entry) -> Entry:
        url, title, opener = self._url(visit.url), self._title(visit.title), self._url(visit.opener)
        if (url, title, opener) == (visit.url, visit.title, visit.opener):
            return visit
        return replace(visit, url=url, title=title, opener=opener)

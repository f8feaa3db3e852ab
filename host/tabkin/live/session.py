"""What each request does to an open store."""

from typing import Any

from tabkin import addresses
from tabkin.errors import TabkinError
from tabkin.live import journal, messages, queries
from tabkin.live.chores import Chores
from tabkin.live.front import Front
from tabkin.live.miner import Miner, News
from tabkin.live.port import Port
from tabkin.live.reader import Reader
from tabkin.live.strip import Strip
from tabkin.store import decisions, files, pages, profiles, reports

RESUMED_PAGES = 15
# In place of a result: another thread will reply.
LATER = object()


class Session:
    """An open store, and the threads that work from it."""

    def __init__(self, port: Port, front: Front, request: messages.Open) -> None:
        history = [(link.url[: addresses.MAX_URL], link.time) for link in request.history]
        self.store = profiles.claim(request.profile, request.browser, history)
        self._strip, self._revision = Strip(), self.store.revision
        self._miner = Miner(port, front, self.store.folder)
        self._reader = Reader(port, self._miner)
        self._chores = Chores(port, self.store.folder, lambda: self._miner.put(News()))

    def pass_on(self, news: News) -> None:
        self._miner.put(news)
        self._chores.start_due(self.store)

    def answer(self, request: messages.AnyRequest, events: messages.Batch, news: News) -> Any:
        match request:
            case messages.Open():
                notes = files.take_notes(self.store.folder)
                name, settings = self.store.folder.name, self.store.settings
                return {"profile": name, "settings": settings, "notes": notes}
            case messages.Events():
                return self._events(request, events, news)
            case messages.Tabs():
                return self._tabs(request, news)
            case messages.Page():
                return self._page(request)
            case messages.Settings():
                return self._settings(request, news)
            case messages.PutAway():
                return self._put_away(request)
            case messages.Resume():
                with self.store.write():
                    tabs = decisions.resume(self.store, request.task, RESUMED_PAGES)
                (task,) = reports.describe_tasks(self.store, [request.task])
                return {"task": task, "tabs": tabs}
            case messages.Regroup() | messages.Why():
                news.questions.append(request)
            case messages.Export(scope="all", task=None):
                self._chores.start(request)
            case messages.Forget() | messages.Import() | messages.History():
                self._chores.start(request)
            case _:
                return queries.answer(self.store, request)
        return LATER

    def _events(self, request: messages.Events, events: messages.Batch, news: News) -> Any:
        self._catch_up()
        done = journal.commit(self.store, request.stream, events)
        if self._strip.readmit(self.store, done.visits):
            news.tabs = self._strip.in_order()
        news.visits, result = done.visits, {"acked": done.acked, "rejected": done.rejected}
        if not done.decided:
            return result
        # After the plan that follows from it, so that no older plan can seem to overrule it.
        news.replies.append((request.id, result))
        return LATER

    def _catch_up(self) -> None:
        if self._revision != (revision := self.store.revision):
            self._strip.drop_stale(self.store)
            self._revision = revision

    def _tabs(self, request: messages.Tabs, news: News) -> Any:
        self._catch_up()
        news.recalled = self._strip.update(self.store, request)
        news.tabs, news.reset = self._strip.in_order(), request.reset
        self._reader.fetch_sleeping(self.store, news.tabs)
        return {}

    def _page(self, request: messages.Page) -> Any:
        settings = self.store.settings
        self._catch_up()
        withheld = self._strip.withholds(self.store, request.url)
        if withheld or not journal.may_record(request.url, settings):
            return {}
        with self.store.write():
            _, key = pages.record(self.store, settings, request.url, request.title)
        self._reader.read(request.id, key, request.html)
        return LATER

    def _settings(self, request: messages.Settings, news: News) -> Any:
        if request.changes:
            with self.store.write():
                decisions.change_settings(self.store, request.changes)
                self.store.touch()
            self._strip.drop_stale(self.store)
            news.tabs = self._strip.in_order()
            self._reader.fetch_sleeping(self.store, news.tabs)
            if "retentionDays" in request.changes:
                self._chores.start_upkeep()
        return self.store.settings

    def _put_away(self, request: messages.PutAway) -> Any:
        settings = self.store.settings
        if not all(journal.may_record(tab.url, settings) for tab in request.tabs):
            raise TabkinError("One of these tabs cannot be stored, so none was put away.")
        with self.store.write(durable=True):
            saved = [
                (page, addresses.clean(tab.url), tab.container)
                for tab in request.tabs
                for page, _ in [pages.record(self.store, settings, tab.url, tab.title)]
            ]
            decisions.put_away(self.store, request.task, saved)
            self.store.touch()
        self._chores.start_upkeep()  # The store now holds the only copy of these tabs.
        return {}

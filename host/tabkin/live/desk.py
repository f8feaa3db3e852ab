"""The thread that takes requests in order, and commits what they change."""

import threading
from dataclasses import dataclass, field
from typing import Any

from tabkin import addresses
from tabkin.errors import TabkinError
from tabkin.live import messages
from tabkin.live.front import Front
from tabkin.live.miner import News
from tabkin.live.port import Port
from tabkin.live.session import LATER, Session
from tabkin.live.worker import Worker, answering
from tabkin.store import pages

# A browser that quits waits two seconds for its host.
LAST_WORK_SECONDS = 1.5


@dataclass(frozen=True, slots=True)
class _Item:
    request: messages.AnyRequest
    events: messages.Batch = field(default_factory=list)
    glanced: bool = False


class Desk:
    def __init__(self, port: Port) -> None:
        self._port, self._front = port, Front(port)
        self._session: Session | None = None
        self._worker: Worker[_Item | threading.Event] = Worker("desk", self._work)

    def take(self, request: messages.AnyRequest) -> None:
        """Runs on the reading thread."""
        if not isinstance(request, messages.Events):
            self._worker.put(_Item(request))
            return
        events = [messages.event(raw) for raw in request.events]
        last = next((e for e in reversed(events) if isinstance(e, messages.Visit)), None)
        if last:
            self._front.glance(pages.key_of(last.url[: addresses.MAX_URL]), last.time)
        self._worker.put(_Item(request, events, glanced=last is not None))

    def finish(self) -> None:
        done = threading.Event()
        self._worker.put(done)
        done.wait(LAST_WORK_SECONDS)

    def _work(self, items: list[_Item | threading.Event]) -> None:
        (item,) = items
        if isinstance(item, threading.Event):
            item.set()
            return
        news = News(glances=int(item.glanced))
        with answering(self._port, [item.request.id]):
            result = self._answer(item, news)
            if result is not LATER:
                self._port.reply(item.request.id, result)
        if self._session:
            self._session.pass_on(news)
        else:
            self._front.caught_up(news.glances, None)

    def _answer(self, item: _Item, news: News) -> Any:
        if self._session is None:
            if not isinstance(item.request, messages.Open):
                raise TabkinError("Send `open` first.", "not_open")
            self._session = Session(self._port, self._front, item.request)
        with self._session.store.guarded():
            return self._session.answer(item.request, item.events, news)

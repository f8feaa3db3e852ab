"""The thread that places pages in tasks, and tells the extension the outcome."""

import gc
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tabkin.live import messages
from tabkin.live.front import Front
from tabkin.live.port import Port
from tabkin.live.strip import OpenTab
from tabkin.live.worker import Worker, answering
from tabkin.store import Store
from tabkin_mining.records import Visit

if TYPE_CHECKING:
    from tabkin.live.placing import Placing

MAX_ROUND = 200


@dataclass(slots=True)
class News:
    """What the miner has yet to take in, and the requests that wait for it to do so."""

    tabs: list[OpenTab] | None = None
    reset: bool = False
    visits: list[Visit] = field(default_factory=list)
    recalled: list[Visit] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    glances: int = 0
    replies: list[tuple[int, Any]] = field(default_factory=list)
    questions: list[messages.Regroup | messages.Why] = field(default_factory=list)

    def add(self, later: "News") -> None:
        self.tabs = self.tabs if later.tabs is None else later.tabs
        self.reset |= later.reset
        self.visits += later.visits
        self.recalled += later.recalled
        self.texts |= {key: text for key, text in later.texts.items() if text}
        self.glances += later.glances
        self.replies += later.replies
        self.questions += later.questions


class Miner:
    def __init__(self, port: Port, front: Front, folder: Path) -> None:
        self._port, self._front, self._folder = port, front, folder
        self._placing: Placing | None = None
        self._plan: dict[str, Any] | None = None
        self._tabs: list[OpenTab] | None = None
        self._worker: Worker[News] = Worker("miner", self._work, MAX_ROUND)

    def put(self, news: News) -> None:
        self._worker.put(news)

    def _work(self, items: list[News]) -> None:
        news = News()
        for item in items:
            news.add(item)
        self._tabs = self._tabs if news.tabs is None else news.tabs
        self._plan = None if news.reset else self._plan
        unanswered = [question.id for question in news.questions]
        with answering(self._port, unanswered):
            try:
                self._take_in(news, unanswered)
            finally:
                # What these acknowledge is committed, whether or not the placing went well.
                for request, result in news.replies:
                    self._port.reply(request, result)
                self._front.caught_up(news.glances, None)

    def _start(self) -> "Placing":
        if sys.platform == "linux":
            # Waking up, this thread would otherwise push aside the answer to a tab switch.
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
        # Imported on this thread, so that the others answer while the libraries load.
        from tabkin.live.placing import Placing

        # Or each full collection would stop every thread for 30 ms, to walk the libraries.
        gc.freeze()
        return Placing(Store(self._folder))

    def _take_in(self, news: News, unanswered: list[int]) -> None:
        placing = self._placing = self._placing or self._start()
        with placing.store.guarded():
            afresh = any(isinstance(question, messages.Regroup) for question in news.questions)
            placing.take_in(self._tabs or [], news.visits, news.recalled, news.texts, afresh)
            self._front.tracker = placing.tracker
            plan = placing.plan()
            # Until the extension has listed its tabs, an empty plan would be a false one.
            if plan != self._plan and self._tabs is not None:
                self._plan = plan
                self._port.notify("plan", **plan)
            self._front.caught_up(news.glances, placing.tracker.current)
            news.glances = 0
            for question in news.questions:
                unanswered.remove(question.id)
                with answering(self._port, [question.id]):
                    answer = (
                        placing.why(question.url) if isinstance(question, messages.Why) else plan
                    )
                    self._port.reply(question.id, answer)

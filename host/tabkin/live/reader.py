"""The threads that turn pages into text: those that the browser sent, and those fetched."""

from functools import cached_property
from typing import TYPE_CHECKING

from tabkin import addresses
from tabkin.live.miner import Miner, News
from tabkin.live.port import Port
from tabkin.live.strip import OpenTab
from tabkin.live.worker import Worker, answering
from tabkin.store import Store
from tabkin.store.database import AMONG, among

if TYPE_CHECKING:
    from tabkin.fetcher import Fetcher


class Reader:
    def __init__(self, port: Port, miner: Miner) -> None:
        self._port, self._miner = port, miner
        self._sent: Worker[tuple[int, str, str]] = Worker("reader", self._extract)
        self._fetches: Worker[OpenTab] = Worker("fetcher", self._fetch)
        self._wanted: set[str] = set()

    def read(self, request: int, key: str, html: str) -> None:
        self._sent.put((request, key, html))

    def _extract(self, items: list[tuple[int, str, str]]) -> None:
        ((request, key, html),) = items
        with answering(self._port, [request]):
            from tabkin.extraction import extract

            self._miner.put(News(texts={key: extract(html)}, replies=[(request, {})]))

    def fetch_sleeping(self, store: Store, tabs: list[OpenTab]) -> None:
        """Asks once for each sleeping tab that has never been read, while the setting is on."""
        asleep = {tab.visit.page: tab for tab in tabs if tab.asleep} if store.settings.fetch else {}
        new, self._wanted = asleep.keys() - self._wanted, set(asleep)
        for key in store.column(
            f"SELECT key FROM pages WHERE key {AMONG} AND NOT read", among(new)
        ):
            self._fetches.put(asleep[key])

    @cached_property
    def _fetcher(self) -> "Fetcher":
        from tabkin.fetcher import Fetcher

        return Fetcher()

    def _fetch(self, tabs: list[OpenTab]) -> None:
        (tab,) = tabs
        # An address that needed cleaning carried a token, and the page without it is another.
        if tab.visit.page in self._wanted and addresses.clean(tab.url) == tab.url:
            text = self._fetcher.text(tab.url)
            self._miner.put(News(texts={tab.visit.page: text or ""}))

"""The open tabs, as the extension last reported them."""

from dataclasses import dataclass, replace

from tabkin.live import messages
from tabkin.live.journal import may_record
from tabkin.store import Store, pages
from tabkin.store.database import AMONG, among
from tabkin_mining.records import Visit

MAX_RECALLED = 10


@dataclass(frozen=True, slots=True)
class OpenTab:
    tab: int
    place: tuple[int, int]
    url: str
    page: int
    asleep: bool
    visit: Visit


class Strip:
    def __init__(self) -> None:
        self._tabs: dict[int, OpenTab] = {}
        self._forgotten: dict[int, OpenTab] = {}

    def withholds(self, store: Store, url: str) -> bool:
        """Whether this page was forgotten while it was open, and has not been visited since."""
        listed = any(tab.url == url for tab in self._forgotten.values())
        return listed and pages.id_of(store, url) is None

    def readmit(self, store: Store, visits: list[Visit]) -> bool:
        """Takes back the withheld tabs whose pages these visits have recorded anew."""
        visited = {visit.page for visit in visits}
        back = [tab for tab in self._forgotten.values() if tab.visit.page in visited]
        for tab in back:
            if page := pages.id_of(store, tab.url):
                self._tabs[tab.tab] = replace(self._forgotten.pop(tab.tab), page=page)
        return bool(back)

    def in_order(self) -> list[OpenTab]:
        return sorted(self._tabs.values(), key=lambda tab: tab.place)

    def update(self, store: Store, request: messages.Tabs) -> list[Visit]:
        """Records the tabs' pages, and returns the browser's earlier visits to unvisited ones."""
        tabs, earlier = {} if request.reset else dict(self._tabs), []
        for gone in (*request.closed, *(tab.tab for tab in request.open)):
            tabs.pop(gone, None)
        with store.write():
            settings = store.settings
            for tab in request.open:
                if may_record(tab.url, settings) and not self.withholds(store, tab.url):
                    page, key = pages.record(store, settings, tab.url, tab.title)
                    tabs[tab.tab] = _open_tab(tab, page, key)
                    if tab.history and not store.rows("SELECT 1 FROM visits WHERE page = ?", page):
                        earlier += [Visit(key, at) for at in sorted(tab.history)[-MAX_RECALLED:]]
            store.put("open", sorted({tab.page for tab in tabs.values()}))
        self._tabs = tabs
        for gone in (*request.closed, *tabs) if self._forgotten else ():
            self._forgotten.pop(gone, None)
        return earlier

    def drop_stale(self, store: Store) -> None:
        """Lets go of tabs whose pages have been forgotten, or whose sites have been excluded."""
        settings, listed = store.settings, among(tab.page for tab in self._tabs.values())
        stored = set(store.column(f"SELECT key FROM pages WHERE id {AMONG}", listed))
        self._forgotten |= {n: tab for n, tab in self._tabs.items() if tab.visit.page not in stored}
        self._tabs = {
            number: tab
            for number, tab in self._tabs.items()
            if tab.visit.page in stored and may_record(tab.url, settings)
        }


def _open_tab(tab: messages.Tab, page: int, key: str) -> OpenTab:
    opener = pages.key_of(tab.opener) if tab.opener else ""
    visit = Visit(key, tab.last_access, None, opener, str(tab.tab), str(tab.window))
    return OpenTab(tab.tab, (tab.window, tab.index), tab.url, page, tab.asleep, visit)

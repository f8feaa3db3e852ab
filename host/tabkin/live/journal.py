"""Commits the extension's events, each once."""

from dataclasses import astuple, dataclass, field
from typing import Any

from tabkin import addresses
from tabkin.errors import TabkinError
from tabkin.live import messages
from tabkin.settings import Settings
from tabkin.store import Store, decisions, forgetting, pages, visits
from tabkin_mining.records import Visit

Decision = messages.Move | messages.Together | messages.Merge | messages.Edit


@dataclass
class Committed:
    acked: int
    rejected: list[dict[str, Any]] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    decided: bool = False


def may_record(url: str, settings: Settings) -> bool:
    return (
        len(url) <= addresses.MAX_URL
        and addresses.is_web(url)
        and not addresses.within(url, settings.excluded_sites)
    )


def commit(store: Store, stream: str, events: messages.Batch) -> Committed:
    with store.write():
        seq, front = store.get(f"stream {stream}", (-1, None))
        journal = _Journal(store, Committed(seq), front and visits.Front(*front))
        for event in events:
            if event.seq > journal.done.acked:
                journal.enter(event)
        store.put(
            f"stream {stream}", (journal.done.acked, journal.front and astuple(journal.front))
        )
        if journal.done.decided:
            store.touch()
    return journal.done


class _Journal:
    def __init__(self, store: Store, done: Committed, front: visits.Front | None) -> None:
        self.store, self.done, self.front = store, done, front
        self.settings = store.settings

    def enter(self, event: messages.AnyEvent | messages.Invalid) -> None:
        self.done.acked = event.seq
        try:
            with self.store.db.atomic():
                self._apply(event)
        except TabkinError as error:
            self.done.rejected.append({"seq": event.seq, "message": str(error)})

    def _apply(self, event: messages.AnyEvent | messages.Invalid) -> None:
        match event:
            case messages.Invalid():
                raise TabkinError(event.message)
            case messages.Visit():
                self._leave(event.time)
                self._visit(event)
            case messages.Away():
                self._leave(event.time)
            case messages.Beat():
                self._beat(event.time)
            case messages.HistoryRemoved():
                forgetting.history(self.store, None if event.all else event.urls)
                self.settings = self.store.settings
            case _:
                self._decide(event)
                self.done.decided, self.settings = True, self.store.settings

    def _leave(self, time: float) -> None:
        if self.front:
            visits.prolong(self.store, self.front, time)
        self.front = None

    def _beat(self, time: float) -> None:
        if not self.front or not visits.is_stored(self.store, self.front):
            self.front = None
            return
        prolonged = visits.prolong(self.store, self.front, time)
        self.front = prolonged or visits.begin(self.store, self.front.page, time)

    def _visit(self, event: messages.Visit) -> None:
        if not may_record(event.url, self.settings):
            return
        page, _ = pages.record(self.store, self.settings, event.url, event.title, event.time)
        opener = pages.id_of(self.store, event.opener) if event.opener else None
        self.front = visits.begin(self.store, page, event.time, opener, event.tab, event.window)
        self.done.visits.append(visits.one(self.store, page, event.time))

    def _decide(self, event: Decision) -> None:
        match event:
            case messages.Move(task="new"):
                decisions.split(self.store, self._pages(event), event.name, event.color)
            case messages.Move():
                decisions.move(self.store, self._pages(event), event.task)
            case messages.Together():
                decisions.together(self.store, self._pages(event), event.name)
            case messages.Merge():
                decisions.merge(self.store, event.task, event.into)
            case messages.Edit():
                changes = event.name, event.color, event.kept, event.grouped
                decisions.edit(self.store, event.task, *changes)

    def _pages(self, event: messages.Move | messages.Together) -> list[int]:
        """A tab can be moved before the host hears of it; an imported page may be no web page."""
        found = [
            pages.record(self.store, self.settings, url, "", event.time)[0]
            if may_record(url, self.settings)
            else pages.id_of(self.store, url)
            for url in event.urls
        ]
        if not any(found):
            raise TabkinError("None of these pages is recorded.")
        return list(dict.fromkeys(filter(None, found)))

"""The one shape that every format is read into and written from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum

from tabkin_mining.records import Entry


class Decided(IntEnum):
    """Who put a page where it is. The values are the store's."""

    TABKIN = 0
    USER = 1
    IMPORT = 2


@dataclass(slots=True)
class Link:
    """A page as a file has it."""

    url: str = ""
    title: str = ""
    added: float | None = None
    last_seen: float = 0
    decided: Decided = Decided.IMPORT

    @property
    def identity(self) -> str:
        return self.url or self.title


@dataclass(frozen=True, slots=True)
class SavedTab:
    url: str
    title: str = ""
    container: str | None = None


@dataclass(slots=True)
class Task:
    """`name` is empty where a file has a group but no name for it."""

    name: str = ""
    pages: list[Link] = field(default_factory=list)
    id: str = ""
    color: str = ""
    named: bool = True
    kept: bool = False
    grouped: bool = True
    put_away: bool = False
    last_seen: float = 0
    tabs: list[SavedTab] = field(default_factory=list)
    sites: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Collection:
    """Each visit's page is also in a task or in `ungrouped`. `stored`: it came from a store."""

    tasks: list[Task] = field(default_factory=list)
    ungrouped: list[Link] = field(default_factory=list)
    visits: list[Entry] = field(default_factory=list)
    stored: bool = False

    def links(self) -> Iterator[Link]:
        for task in self.tasks:
            yield from task.pages
        yield from self.ungrouped

    def entries(self) -> list[Entry]:
        """What the mining is given: the visits, or else the pages as a plain list."""
        return self.visits or [Entry(link.url, link.title) for link in self.links()]

    def take_entries(self) -> list[Entry]:
        """Gives up the visits, so that their memory is free once the mining has read them."""
        entries, self.visits = self.entries(), []
        return entries


def of_visits(visits: list[Entry]) -> Collection:
    if all(visit.time is not None for visit in visits):
        visits = sorted(visits, key=lambda visit: visit.time or 0)
    return Collection(ungrouped=distinct(Link(v.url, v.title) for v in visits), visits=visits)


def distinct(links: Iterable[Link]) -> list[Link]:
    """Each address once, with the first title that it has."""
    first: dict[str, Link] = {}
    for link in links:
        known = first.setdefault(link.identity, link)
        if link.title and not known.title:
            first[link.identity] = replace(known, title=link.title)
    return list(first.values())

"""Tabkin's own JSON. From a store it also holds colours and the user's decisions."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any, Literal

from tabkin.collection import Collection, Decided, Link, SavedTab, Task
from tabkin.formats import values
from tabkin.formats.source import Unreadable

VERSION = 1


class PageShape(values.Shape):
    url: str = ""
    title: str = ""
    added: float | str | None = None
    last_seen: float | str | None = None
    decided: Literal["tabkin", "user", "import"] = "import"


class TaskShape(values.Shape):
    pages: list[PageShape]
    id: int | str = ""
    name: str = ""
    color: str = ""
    named: bool = True
    kept: bool = False
    grouped: bool = True
    put_away: bool = False
    last_seen: float | str | None = None
    tabs: tuple[SavedTab, ...] = ()
    sites: tuple[str, ...] = ()


class Header(values.Shape):
    version: int = VERSION


class Document(values.Shape):
    tasks: tuple[TaskShape, ...] = ()
    ungrouped: tuple[PageShape, ...] = ()
    stored: bool = False


def parse(value: Any) -> Collection:
    version = values.convert(value, Header).version
    if version > VERSION:
        raise Unreadable(f"this export has version {version}; update Tabkin to read it")
    document = values.convert(value, Document)
    tasks = [_task(task) for task in document.tasks]
    return Collection(tasks, _links(document.ungrouped), stored=document.stored)


def write(collection: Collection) -> Iterator[str]:
    stored = collection.stored
    document = {
        "version": VERSION,
        "stored": stored,
        "tasks": [_task_object(task, stored) for task in collection.tasks],
        "ungrouped": [_page_object(link, stored) for link in collection.ungrouped],
    }
    yield values.dump(document, indent=2)


def _task(task: TaskShape) -> Task:
    flags = (task.named, task.kept, task.grouped, task.put_away)
    seen = values.seconds(task.last_seen) or 0
    pages = _links(task.pages)
    tabs, sites = list(task.tabs), list(task.sites)
    return Task(task.name, pages, str(task.id), task.color, *flags, seen, tabs, sites)


def _links(pages: Sequence[PageShape]) -> list[Link]:
    if not all(page.url or page.title for page in pages):
        raise Unreadable('a page has neither a "url" nor a "title"')
    return [
        Link(
            page.url,
            page.title,
            values.seconds(page.added),
            values.seconds(page.last_seen) or 0,
            Decided[page.decided.upper()],
        )
        for page in pages
    ]


def _task_object(task: Task, stored: bool) -> dict[str, object]:
    fields: dict[str, object] = {"id": task.id, "name": task.name}
    if stored:
        fields |= {
            "color": task.color,
            "named": task.named,
            "kept": task.kept,
            "grouped": task.grouped,
            "putAway": task.put_away,
            "lastSeen": task.last_seen,
            "tabs": [asdict(tab) for tab in task.tabs],
            "sites": task.sites,
        }
    return fields | {"pages": [_page_object(link, stored) for link in task.pages]}


def _page_object(link: Link, stored: bool) -> dict[str, object]:
    fields: dict[str, object] = {"url": link.url, "title": link.title}
    if link.added is not None:
        fields["added"] = link.added
    if stored:
        fields |= {"lastSeen": link.last_seen, "decided": link.decided.name.lower()}
    return fields

"""Session Buddy's export: sessions of windows in version 3, collections of folders in 4."""

from typing import Any

from tabkin.collection import Collection, Link, Task
from tabkin.formats import values


class Tab(values.Shape):
    url: str = ""
    title: str = ""


class Folder(values.Shape):
    title: str = ""
    tabs: tuple[Tab, ...] = ()
    links: tuple[Tab, ...] = ()


class Session(values.Shape):
    name: str = ""
    title: str = ""
    windows: tuple[Folder, ...] = ()
    folders: tuple[Folder, ...] = ()


class Document(values.Shape):
    sessions: tuple[Session, ...] = ()
    collections: tuple[Session, ...] = ()


def parse(value: Any) -> Collection:
    """A named folder is a task, and so is the rest of a named session."""
    document = values.convert(value, Document)
    collection = Collection()
    for session in document.sessions + document.collections:
        rest = Task(session.name or session.title)
        for folder in session.windows + session.folders:
            links = [Link(tab.url, tab.title) for tab in folder.tabs + folder.links]
            if folder.title:
                collection.tasks.append(Task(folder.title, links))
            else:
                rest.pages += links
        if rest.name:
            collection.tasks.append(rest)
        else:
            collection.ungrouped += rest.pages
    return collection

"""Tab Session Manager's export: an array of sessions."""

import time
import uuid
from collections.abc import Iterator
from typing import Any

from tabkin.collection import Collection, Link, Task
from tabkin.formats import values

UNGROUPED = "ungrouped"
# Sessions that the extension saved by itself: their names are not the user's.
UNNAMED = {"regular", "winClose", "browserExit", "temp", UNGROUPED}


class Tab(values.Shape):
    url: str = ""
    title: str = ""
    index: int = 0
    group_id: int = -1
    last_accessed: float | None = None


class Group(values.Shape):
    id: int
    title: str = ""
    color: str = ""


class Session(values.Shape):
    windows: dict[str, dict[str, Tab]]
    name: str = ""
    tag: tuple[str, ...] | str = ()
    tab_groups: tuple[Group, ...] = ()


def parse(value: Any) -> Collection:
    collection = Collection()
    for session in values.convert(value, list[Session]):
        groups = {g.id: Task(g.title, color=g.color) for g in session.tab_groups if g.id > 0}
        rest = Task(session.name)
        for window in session.windows.values():
            for tab in sorted(window.values(), key=lambda tab: tab.index):
                link = Link(tab.url, tab.title, last_seen=_last_seen(tab))
                groups.get(tab.group_id, rest).pages.append(link)
        collection.tasks += groups.values()
        tags = session.tag.split() if isinstance(session.tag, str) else session.tag
        if groups or not rest.name or UNNAMED.intersection(tags):
            collection.ungrouped += rest.pages
        else:
            collection.tasks.append(rest)
    return collection


def write(collection: Collection) -> Iterator[str]:
    """A session for each task, so that one can be opened without the others."""
    sessions = [_session(task, grouped=True) for task in collection.tasks]
    if collection.ungrouped:
        sessions.append(_session(Task("Ungrouped", collection.ungrouped), grouped=False))
    yield values.dump(sessions)


def _last_seen(tab: Tab) -> float:
    return values.seconds(max(tab.last_accessed or 0, 0)) or 0


def _session(task: Task, grouped: bool) -> dict[str, object]:
    now = round(time.time() * 1000)
    group = {"id": 1, "title": task.name, "color": task.color or "grey", "collapsed": False}
    tabs = {
        str(index + 1): {
            "id": index + 1,
            "index": index,
            "windowId": 1,
            "groupId": 1 if grouped else -1,
            "url": link.url,
            "title": link.title,
            "active": index == 0,
            "pinned": False,
            "incognito": False,
        }
        for index, link in enumerate(task.pages)
    }
    return {
        "id": str(uuid.uuid4()),
        "name": task.name,
        "date": round(task.last_seen * 1000) or now,
        "lastEditedTime": now,
        "sessionStartTime": now,
        "tag": [] if grouped else [UNGROUPED],
        "windows": {"1": tabs},
        "windowsNumber": 1,
        "windowsInfo": {"1": {"id": 1, "type": "normal", "state": "normal", "incognito": False}},
        "tabsNumber": len(tabs),
        "tabGroups": [group | {"windowId": 1}] if grouped else [],
    }

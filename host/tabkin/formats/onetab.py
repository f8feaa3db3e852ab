"""A list of addresses, as OneTab writes it: `URL | Title`, and a blank line after a group."""

import re
from collections.abc import Iterator
from itertools import groupby

from tabkin.collection import Collection, Link, Task
from tabkin.formats import text
from tabkin.formats.source import UNKNOWN, Source, Unreadable, quoted

SEPARATOR = re.compile(r"[ \t\xa0]\|(?:[ \t\xa0]|$)")
COMMENT = re.compile(r"\s*(#|//|[-=_*`]{3,}\w*\s*$)")


def parse(source: Source) -> Collection:
    runs = groupby(source.lines(), key=lambda numbered: bool(numbered[1].strip()))
    blocks = [list(lines) for filled, lines in runs if filled]
    tasks: list[Task] = []
    for block in blocks:
        heading = tasks.pop().name if tasks and not tasks[-1].pages else ""
        tasks.append(_task(block, heading, opening=not tasks))
    if not any(task.pages for task in tasks):
        raise Unreadable(UNKNOWN)
    if tasks[-1].name and not tasks[-1].pages:
        raise _not_an_address(*blocks[-1][0])
    tasks = [_titled(task) for task in tasks if task.pages]
    # One block is a plain list, and lines that stand alone are a double-spaced one.
    loose = [not task.name and (len(tasks) == 1 or len(task.pages) == 1) for task in tasks]
    return Collection(
        [task for task, alone in zip(tasks, loose, strict=True) if not alone],
        [link for task, alone in zip(tasks, loose, strict=True) if alone for link in task.pages],
    )


def write(collection: Collection) -> Iterator[str]:
    groups = [*(task.pages for task in collection.tasks), collection.ungrouped]
    yield "\n".join("".join(map(_line, links)) for links in groups if links)


def listed(line: str) -> Link | None:
    """The page of a line in OneTab's own form."""
    url, *title = SEPARATOR.split(line.rstrip("\r\n"), maxsplit=1)
    url = url.strip()
    if title and (text.is_address(url) or (not url and title[0].strip())):
        return Link(url, title[0].strip(" \t"))
    return Link(url) if text.is_address(url) and len(url.split()) == 1 else None


def _task(block: list[tuple[int, str]], heading: str, opening: bool) -> Task:
    """A line of text may name the group below it, and any number may open the file."""
    task = Task(heading)
    for position, (number, line) in enumerate(block):
        if COMMENT.match(line):
            continue
        link = listed(line)
        if links := [link] if link else text.mentioned(line):
            task.pages += links
        elif position == 0 or (opening and not task.pages):
            task.name = line.strip().removesuffix(":")
        else:
            raise _not_an_address(number, line)
    return task


def _titled(task: Task) -> Task:
    """A line of text above a single bare address is its title."""
    first, *others = task.pages
    return task if others or first.title else Task("", [Link(first.url, task.name)])


def _not_an_address(number: int, line: str) -> Unreadable:
    return Unreadable(f"{quoted(line)} is not an address; write `URL` or `URL | Title`", number)


def _line(link: Link) -> str:
    # The format has no escapes: a line break in a title would begin a new page.
    url, title = (re.sub(r"[\x00-\x08\n-\x1f]", " ", part) for part in (link.url, link.title))
    if not (url + title).strip():
        return ""
    url = SEPARATOR.sub(lambda found: found[0].replace("|", "%7C"), url)
    return f"{url} | {title}\n" if title or len(url.split()) > 1 else f"{url}\n"

"""The bookmarks file that every browser imports and exports."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from tabkin.collection import Collection, Link, Task
from tabkin.formats import text, values
from tabkin.formats.source import UNKNOWN, Source, Unreadable

# An HTML parser nests the tags that this format never closes, and gives up at 256 levels.
TAG = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(/?)(a|h3|dl)((?:\s(?:[^<>"']++|"[^"]*+"|'[^'<]*+'|')*+)?)>""",
    re.IGNORECASE | re.DOTALL,
)
ATTRIBUTE = re.compile(r"""([\w-]++)(?:\s*+=\s*+(?:"([^"]*)"|'([^']*)'|(\S*)))?""")
CONTENT = re.compile(r"(?:[^<]++|<(?!/?(?:a|h3|d[dlt])\b))*+", re.IGNORECASE)
MARKUP = re.compile(r"</?(?:b|i|em|strong|span|img|br|font|code)\b[^<>]*+>", re.IGNORECASE)
# The browser's own folders, which say nothing about a task.
ROOTS = {"personal_toolbar_folder", "unfiled_bookmarks_folder"}
# Holds an address that must not be a live link.
INERT = "data-address"
OPENING = """<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<TITLE>Bookmarks</TITLE>
<H1>Bookmarks</H1>
<DL><p>
"""


def parse(source: Source) -> Collection:
    root = Task()
    folders = [root]
    found: list[tuple[Task, Task]] = []
    announced = None
    for tag, attributes, content in _tags(source.text()):
        if tag == "h3":
            announced = root if ROOTS & attributes.keys() else Task(content)
            found.append((announced, folders[-1]))
        elif tag == "dl":
            folders.append(announced or folders[-1])
            announced = None
        elif tag == "/dl" and len(folders) > 1:
            folders.pop()
        elif tag == "a":
            folders[-1].pages += _links(attributes, content)
    if len(folders) > 1:
        raise Unreadable("the file is cut short: a folder is never closed with </DL>")
    tasks = [(task, parent) for task, parent in found if task.pages and task is not root]
    if not (tasks or root.pages or "NETSCAPE" in source.head[0].upper()):
        raise Unreadable(UNKNOWN)
    return Collection(_told_apart(tasks), root.pages)


def write(collection: Collection) -> Iterator[str]:
    yield OPENING
    for task in collection.tasks:
        yield f"    <DT><H3>{_escape(task.name)}</H3>\n    <DL><p>\n"
        yield from (f"        {_bookmark(link)}\n" for link in task.pages)
        yield "    </DL><p>\n"
    yield from (f"    {_bookmark(link)}\n" for link in collection.ungrouped)
    yield "</DL><p>\n"


def _tags(markup: str) -> Iterator[tuple[str, dict[str, str], str]]:
    for tag in TAG.finditer(markup):
        if tag[2]:
            pairs = ATTRIBUTE.findall(tag[3])
            attributes = {name.lower(): "".join(value) for name, *value in pairs}
            content = CONTENT.match(markup, tag.end())
            plain = MARKUP.sub("", content[0]) if content else ""
            joined = " ".join(filter(None, (line.strip(" \t\r") for line in plain.split("\n"))))
            yield tag[1] + tag[2].lower(), attributes, text.unescape(joined)


def _links(attributes: dict[str, str], title: str) -> list[Link]:
    url = text.unescape(attributes.get("href", attributes.get(INERT, "")).strip())
    if INERT not in attributes and (not text.is_address(url) or url.startswith("place:")):
        return []
    link = Link(url, title)
    with suppress(Unreadable):  # A bookmark is worth more than its date.
        link.added = values.seconds(attributes.get("add_date")) or None
    return [link]


def _told_apart(tasks: list[tuple[Task, Task]]) -> list[Task]:
    """Folders of one name take their parents' names too."""
    uses = Counter(task.name for task, _ in tasks)
    names = [
        f"{parent.name} / {task.name}" if parent.name and uses[task.name] > 1 else task.name
        for task, parent in tasks
    ]
    return [Task(name, task.pages) for name, (task, _) in zip(names, tasks, strict=True)]


def _escape(plain: str) -> str:
    return text.entities(html.escape(plain))


def _bookmark(link: Link) -> str:
    target = text.target(link.url)
    address = f'HREF="{_escape(target)}"' if target else f'{INERT.upper()}="{_escape(link.url)}"'
    added = "" if link.added is None else f' ADD_DATE="{int(link.added)}"'
    return f"<DT><A {address}{added}>{_escape(link.title)}</A>"

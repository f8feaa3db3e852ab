"""Reads a file of any format, told by its content."""

import io
import re
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from tabkin.collection import Collection
from tabkin.formats import (
    bookmarks,
    history,
    markdown,
    onetab,
    session_buddy,
    tabkin_json,
    table,
    text,
    toby,
    trace,
    tsm,
    values,
)
from tabkin.formats.source import MAX_PAGES, Source, Unreadable, blaming, limit, opened

JSON = re.compile(r'\s*(\{|\[\s*(\{|"https?:|\]\s*$|$))')
OBJECT = re.compile(r'\s*\{\s*"')
CONTINUED = re.compile(r"^\s*\[|[\[{]$")
MARKUP = re.compile(r"\s*<(?!https?:)")
HTML = re.compile(r"\s*<(!doctype|html|meta|dl|dt|a\s+href)", re.IGNORECASE)
DOCUMENTS = {
    "tasks": tabkin_json.parse,
    "ungrouped": tabkin_json.parse,
    "sessions": session_buddy.parse,
    "collections": session_buddy.parse,
    "lists": toby.parse,
}


def read(path: Path) -> Collection:
    with opened(path) as file:
        return _read(path.name, file, path if path.is_file() else None)


def read_bytes(name: str, data: bytes) -> Collection:
    return _read(name, io.BytesIO(data), None)


def _read(name: str, file: BinaryIO, path: Path | None) -> Collection:
    with blaming(name):
        if file.read(len(history.MAGIC)) == history.MAGIC:
            return _tidied(history.parse(path or history.MAGIC + file.read()))
        source = Source(name, file)
        return _tidied(_parser(source)(source))


def _tidied(collection: Collection) -> Collection:
    for pages in (collection.ungrouped, *(task.pages for task in collection.tasks)):
        pages[:] = [link for link in pages if link.identity.strip()]
    collection.tasks = [task for task in collection.tasks if task.pages or collection.stored]
    limit(len({link.identity for link in collection.links()}), MAX_PAGES, "pages")
    return collection


def _parser(source: Source) -> Callable[[Source], Collection]:
    head = source.head
    if not head:
        return lambda _: Collection()
    if sum(bool(OBJECT.match(line)) for line in head) > 1 and not CONTINUED.search(head[0]):
        return trace.parse
    if JSON.match(head[0]) or any(re.match(r'\[?\{\s*("|$)', line) for line in head[:3]):
        return _json
    if any(HTML.match(line) for line in head[:5]):
        return bookmarks.parse
    if table.header(source) or (source.suffix in table.SUFFIXES and _has_columns(head)):
        return table.parse
    if _is_markdown(source):
        return markdown.parse
    return bookmarks.parse if MARKUP.match(head[0]) else onetab.parse


def _has_columns(head: list[str]) -> bool:
    return all(set(table.DELIMITERS) & set(line) for line in head[-3:])


def _is_markdown(source: Source) -> bool:
    others = [line for line in source.head if not onetab.listed(line)]
    if any(markdown.LINK.search(line) or markdown.INERT.match(line) for line in others):
        return True
    if any(onetab.listed(line) and onetab.SEPARATOR.search(line) for line in source.head):
        return False
    marks = (markdown.HEADING, markdown.DEFINITION, text.BULLET)
    marked = any(mark.match(line) for line in others for mark in marks)
    return marked or source.suffix in (".md", ".markdown")


def _json(source: Source) -> Collection:
    value = values.load(source.text())
    if isinstance(value, list):
        sessions = value and isinstance(value[0], dict) and "windows" in value[0]
        return tsm.parse(value) if sessions else trace.parse_array(value)
    if isinstance(value, dict):
        for key, parse in DOCUMENTS.items():
            if key in value:
                return parse(value)
        if "url" in value or "title" in value:
            return trace.parse_array([value])
    raise Unreadable("this JSON is not from Tabkin, Tab Session Manager, Session Buddy or Toby")

"""Markdown: a heading for each task, and the links below it."""

import re
from collections.abc import Iterator

from tabkin.collection import Collection, Link, Task
from tabkin.formats import text
from tabkin.formats.source import UNKNOWN, Source, Unreadable

UNGROUPED = "Ungrouped"
HEADING = re.compile(r" {0,3}#{1,6}[ \t]+(.*)")
UNDERLINE = re.compile(r" {0,3}(=+|-+)\s*")
# Possessive and shallow, so that a line of brackets takes linear time.
LABEL = r"(?:[^\[\]\\]|\\.|\[(?:[^\[\]\\]|\\.)*+\])*+"
DESTINATION = r"<(?:[^<>\\]|\\.)*+>|(?:[^\s()\\]|\\.|\((?:[^\s()\\]|\\.)*+\))*+"
TOOLTIP = r"""(?:\s++(?:"[^"]*+"|'[^']*+'))?"""
LINK = re.compile(rf"(?<!\\)(!?)\[({LABEL})\]\(\s*+({DESTINATION}){TOOLTIP}\s*+\)")
DEFINITION = re.compile(r" {0,3}\[([^\[\]]++)\]:\s*+(\S+).*")
REFERENCE = re.compile(rf"(?<!\\)\[({LABEL})\]\[([^\[\]]++)\]")
INERT = re.compile(r"- ((?:[^<\\]|\\.)*+)(?<= )<code>((?:[^<\\]|\\.)*+)</code>\s*")
EMPHASIS = re.compile(r"(?<!\\)(\*\*|__|`)([^*_`\\]++)\1")
ESCAPED = re.compile(rf"{text.ENTITY.pattern}|\\([!-/:-@\[-`{{-~])")
SPECIAL = re.compile(r"[\\`*_\[\]<>~#|$]|&(?=#?\w+;)")


def parse(source: Source) -> Collection:
    lines = [line.rstrip("\r\n") for _, line in source.lines()]
    referred = {ref.lower(): label for line in lines for label, ref in REFERENCE.findall(line)}
    collection = Collection()
    pages = collection.ungrouped
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        links = _links(line, referred)
        heading = HEADING.fullmatch(line)
        if heading or (line.strip() and not links and UNDERLINE.fullmatch(following)):
            name = re.sub(r" #+$", "", (heading[1] if heading else line).strip(" \t"))
            pages = _section(collection, name)
        pages += links
    if not any(collection.links()):
        raise Unreadable(UNKNOWN)
    return collection


def write(collection: Collection) -> Iterator[str]:
    sections = [(_heading(task.name), task.pages) for task in collection.tasks]
    if collection.ungrouped:
        sections.append((UNGROUPED, collection.ungrouped))
    yield "\n".join(f"## {name}\n\n{''.join(map(_item, links))}" for name, links in sections)


def _section(collection: Collection, name: str) -> list[Link]:
    if name == UNGROUPED:
        return collection.ungrouped
    collection.tasks.append(Task(_plain(LINK.sub(r"\2", name))))
    return collection.tasks[-1].pages


def _links(line: str, referred: dict[str, str]) -> list[Link]:
    if inert := INERT.fullmatch(line):
        return [Link(_unescape(inert[2]), _unescape(inert[1][:-1]))]
    if definition := DEFINITION.fullmatch(line):
        label = referred.get(definition[1].lower(), definition[1])
        if found := _link(label, definition[2]):
            return found
    written = [
        link for image, label, url in LINK.findall(line) if not image for link in _link(label, url)
    ]
    rest, count = LINK.subn(" ", line)
    return written + [Link(link.url) if count else link for link in text.mentioned(rest)]


def _link(label: str, destination: str) -> list[Link]:
    """Nothing for a link within the notes themselves, such as `#top` or `other.md`."""
    url = _unescape(destination[1:-1] if destination.startswith("<") else destination)
    if not text.SCHEME.match(url):
        return []
    title = _plain(LINK.sub(r"\2", label).strip(" \t"))
    return [Link(url, "" if label == _escape(url) else title)]


def _plain(markup: str) -> str:
    return _unescape(EMPHASIS.sub(r"\2", markup))


def _unescape(markup: str) -> str:
    return ESCAPED.sub(lambda found: found[2] or text.character(found), markup)


def _escape(plain: str) -> str:
    return text.entities(SPECIAL.sub(r"\\\g<0>", plain))


def _disguised(markup: str) -> str:
    """Shown the same, but not taken for what the plain spelling means."""
    return f"&#{ord(markup[0])};{markup[1:]}"


def _heading(name: str) -> str:
    return _disguised(name) if name == UNGROUPED else _escape(name)


def _item(link: Link) -> str:
    target = text.target(link.url)
    if not target:
        title = re.sub(r"^(\d*)([-+.)])", r"\1\\\2", _escape(link.title))  # Not a nested list.
        return f"- {title} <code>{_escape(link.url)}</code>\n"
    # A page without a title shows its address.
    label = _escape(link.title or target)
    label = _disguised(label) if link.title == target else label
    url = text.entities(re.sub(r"[\\<>()]|&(?=#?\w+;)", r"\\\g<0>", target))
    return f"- [{label}](<{url}>)\n" if re.search(r"\s", url) else f"- [{label}]({url})\n"

"""Addresses and titles as text: finding them in a line, and keeping them inert."""

import html
import re

from tabkin.addresses import is_web
from tabkin.collection import Link

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
SCHEME = re.compile(r"(?i)[a-z][a-z0-9+.-]+:\S|(javascript|data):")
BARE = re.compile(r"(?i)(?:[\w-]++\.)++[a-z]{2,24}(?::\d+)?(?:[/?#]\S*)?")
WEB = re.compile(r"(?i)https?://[^\s<>\"`]+")
ENTITY = re.compile(r"&(?:#(\d{1,7})|#?\w{1,32});")
BULLET = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?")
SEPARATORS = " \t\r\n|-–—:,;·"
CLOSERS = {")": "(", "]": "["}


def is_address(text: str) -> bool:
    return bool(SCHEME.match(text) or BARE.fullmatch(text))


def target(url: str) -> str:
    """The web address that a link to `url` may open; empty for `javascript:` and the like."""
    if BARE.fullmatch(url):
        return f"https://{url}"
    return url if is_web(url) else ""


def mentioned(line: str) -> list[Link]:
    """The web addresses in a line of prose. A single one has the rest of the line as its title."""
    urls = [_without_punctuation(found) for found in WEB.findall(line)]
    if len(urls) != 1:
        return [Link(url) for url in urls]
    before, _, after = line.partition(urls[0])
    before = BULLET.sub("", before, count=1) if BULLET.match(before) else before
    parts = (before.rstrip('<(["`'), after.lstrip('>)]"`.'))
    return [Link(urls[0], " ".join(part.strip(SEPARATORS) for part in parts).strip())]


def entities(text: str) -> str:
    """Control characters and white space at the ends, as references that survive a parser."""
    return re.sub(rf"{CONTROL.pattern}|\A\s|\s\Z", lambda found: f"&#{ord(found[0])};", text)


def unescape(text: str) -> str:
    # html.unescape alone would turn the `&region=` of an address into `®ion=`.
    return ENTITY.sub(character, text)


def character(reference: re.Match[str]) -> str:
    code = int(reference[1]) if reference[1] else None
    if code is not None and code < 0xA0:
        return chr(code)
    found = html.unescape(reference[0])
    return found if len(found) <= 2 else reference[0]


def _without_punctuation(url: str) -> str:
    url = url.rstrip(".,;:!?*|")
    unopened = url[-1] in CLOSERS and url.count(url[-1]) > url.count(CLOSERS[url[-1]])
    return url[:-1] if unopened else url

"""Which addresses may be recorded, and in what form.

The extension cleans an address before it reaches its own storage, by the same file of rules.
"""

import json
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from tabkin import paths
from tabkin_mining.keys import site_of

MAX_URL = 32_768
WEB = re.compile(r"https?://", re.IGNORECASE)
USER = re.compile(r"^(\w+://)[^/?#]*@")
ADDRESS_IN_TITLE = re.compile(r"(?<!\S)(?:\w+://)?[\w.:@-]+[/?]\S+")


def is_web(url: str) -> bool:
    return bool(WEB.match(url))


def within(url: str, sites: Iterable[str]) -> bool:
    """Whether the address is on one of the sites, or on a subdomain of one."""
    return any(f".{site_of(url).rstrip('.')}".endswith(f".{site}") for site in sites)


@lru_cache(maxsize=256)
def clean(url: str) -> str:
    """The address without credentials and sign-in tokens."""
    address, _, fragment = USER.sub(r"\1", url).partition("#")
    return _join(_clean_part(address), "#", fragment and _clean_query(_clean_part(fragment)))


def clean_title(title: str) -> str:
    """Browsers show the address of a page that has no title."""
    return ADDRESS_IN_TITLE.sub(lambda found: _cleaned_if_needed(found[0]), title)


def _cleaned_if_needed(text: str) -> str:
    cleaned = clean(text)
    return text if cleaned == text.rstrip("?#") else cleaned


@cache
def _rules() -> tuple[list[re.Pattern[str]], list[tuple[re.Pattern[str], re.Pattern[str]]]]:
    rules = json.loads((paths.bundled("extension") / "shared/address-rules.json").read_bytes())
    return [re.compile(path, re.I) for path in rules["paths"]], [
        (re.compile(rule["name"], re.I), re.compile(rule["value"], re.I))
        for rule in rules["parameters"]
    ]


def _clean_part(part: str) -> str:
    path, _, query = part.partition("?")
    for rule in _rules()[0]:
        path = rule.sub(r"\1", path)
    return _join(path, "?", query and _clean_query(query))


def _clean_query(query: str) -> str:
    return "&".join(filter(_harmless, query.split("&")))


def _harmless(parameter: str) -> bool:
    name, _, value = parameter.partition("=")
    return not value or not any(n.search(name) and v.search(value) for n, v in _rules()[1])


def _join(head: str, mark: str, tail: str) -> str:
    return head + mark + tail if tail else head

"""From what the browser saw to what is kept of a page."""

import math
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from urllib.parse import unquote_plus

from tabkin_mining.keys import page_key, plain_title, site_of
from tabkin_mining.records import Encoder, Entry, Matrix, Page, Visit
from tabkin_mining.stopwords import meaningful
from tabkin_mining.words import words

MAX_TERMS = 64
TITLE_WEIGHT = 3
TITLE_CHARS = 300
COUNTED_CHARS = 20_000
ENCODED_CHARS = 600
SITE_NAME = re.compile(r"(?<=.{6})\s[-–—|]\s[^-–—|]{1,19}$")
PATH = re.compile(r"(?:\w+://)?[^/?#]*([^?#]*)")
QUERY = re.compile(
    r"[?&#](?:q|query|search|search_query|searchterm|k|p|s|text|wd|keywords?)=([^&#]+)"
)


def describe(entries: Sequence[Entry], encoder: Encoder | None) -> list[Page]:
    if encoder is None or not entries:
        return [_page(entry, None) for entry in entries]
    vectors = encoder.encode([_summary(entry) for entry in entries])
    return [_page(entry, vector) for entry, vector in zip(entries, vectors, strict=True)]


def observe(entries: Sequence[Entry], encoder: Encoder | None) -> tuple[list[Page], list[Visit]]:
    """The distinct pages of a trace, each as fully as it was ever seen, and its visits."""
    fullest, visits = outline(entries)
    return describe(list(fullest.values()), encoder), visits


def outline(entries: Iterable[Entry]) -> tuple[dict[str, Entry], list[Visit]]:
    """`observe` without the describing: the fullest entry for each page key, and the visits."""
    key_of = cache(page_key)
    fullest: dict[str, Entry] = {}
    visits = []
    for entry in entries:
        key, opener = key_of(entry.url, entry.title), key_of(entry.opener, "")
        fullest[key] = completed(fullest.get(key, entry), entry)
        visits.append(Visit(key, entry.time, entry.dwell, opener, entry.tab, entry.window))
    return fullest, visits


def completed(known: Entry, later: Entry) -> Entry:
    """`known` with the title and text that it lacked; the same object if it gains nothing."""
    if (known.title or not later.title) and (known.text or not later.text):
        return known
    return replace(known, title=known.title or later.title, text=known.text or later.text)


def query_of(url: str) -> str:
    """What was searched for, if this is the address of a search."""
    found = QUERY.search(url)
    return unquote_plus(found[1])[:TITLE_CHARS] if found else ""


def path_words(url: str) -> list[str]:
    found = PATH.match(url)
    path = unquote_plus(found[1])[:TITLE_CHARS] if found else ""
    return [word for word in words(path) if meaningful(word)]


def _page(entry: Entry, vector: "Matrix | None") -> Page:
    key, site = page_key(entry.url, entry.title), entry.app or site_of(entry.url)
    return Page(key, entry.url, entry.title, site, _terms(entry), vector, bool(entry.text))


def _terms(entry: Entry) -> dict[str, float]:
    heading = words(f"{entry.title[:TITLE_CHARS]} {query_of(entry.url)}")
    counts = Counter(dict.fromkeys(heading, TITLE_WEIGHT))
    counts.update(path_words(entry.url))
    counts.update(words(entry.text[:COUNTED_CHARS]))
    # Among equally frequent words the longer are the rarer.
    ranked = sorted(filter(meaningful, counts), key=lambda word: (-counts[word], -len(word)))
    return {sys.intern(word): _weight(counts[word]) for word in ranked[:MAX_TERMS]}


@cache
def _weight(count: int) -> float:
    """Cached so that a hundred thousand pages share their numbers."""
    return 1 + math.log(count)


def _summary(entry: Entry) -> str:
    """What the encoder reads. The address stands in for text that is missing."""
    title = plain_title(entry.title[:TITLE_CHARS])
    if text := " ".join(entry.text[: 2 * ENCODED_CHARS].split())[:ENCODED_CHARS]:
        return f"{title}. {text}"
    if (query := query_of(entry.url)) and query.lower() in title.lower():
        return query
    if not entry.url:
        return SITE_NAME.sub("", title)
    # Numbered hosts and private endings would only make their pages look alike.
    *names, ending = site_of(entry.url).split(".")
    site = ".".join(filter(str.isalpha, [*names, ending] if len(ending) <= 3 else names))
    return " ".join([title, "-", site, *path_words(entry.url), query]).strip("- ")

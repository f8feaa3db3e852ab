"""Pages in the store, and the features that the mining made of them."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from tabkin import addresses
from tabkin.settings import Settings
from tabkin.store.database import AMONG, Store, among
from tabkin_mining.keys import page_key, site_of
from tabkin_mining.records import Page

MAX_TITLE = 1000
BY_TABKIN, BY_USER, HELD = 0, 1, 2
COLUMNS = "key, url, title, site, terms, weights, vector, read"


@dataclass(frozen=True, slots=True)
class Stored:
    page: Page
    described: bool
    task: str | None
    decided: int


def key_of(url: str) -> str:
    return page_key(addresses.clean(url), "")


def id_of(store: Store, url: str) -> int | None:
    page: int | None = store.value("SELECT id FROM pages WHERE key = ?", key_of(url))
    return page


def record(
    store: Store, settings: Settings, url: str, title: str, when: float | None = None
) -> tuple[int, str]:
    """Adds a page or updates its title, and returns its id and key."""
    url, title = addresses.clean(url), addresses.clean_title(title[:MAX_TITLE])
    key = page_key(url, title)
    known = store.rows("SELECT id, title, read FROM pages WHERE key = ?", key)
    if not known:
        task, when = rule_for(settings, url), time.time() if when is None else when
        page = store.value(
            """INSERT INTO pages (key, url, title, site, task, decided, added, last_seen)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
            *(key, url, title, site_of(url), task, HELD if task else BY_TABKIN, when, when),
        )
        return page, key
    page, old_title, read = known[0]
    if title and title != old_title:
        store.run("UPDATE pages SET title = ? WHERE id = ?", title, page)
        # The text is gone, so terms that came from it are worth more than a fresh title's.
        if not read and page_key("", title) != page_key("", old_title):
            store.run("UPDATE pages SET terms = NULL WHERE id = ?", page)
    return page, key


def ruled_site(settings: Settings, url: str) -> str:
    """The most specific site with a rule that this address is on; empty if there is none."""
    sites = [site for site in settings.site_rules if addresses.within(url, [site])]
    return max(sites, key=len, default="")


def rule_for(settings: Settings, url: str) -> str | None:
    return settings.site_rules.get(ruled_site(settings, url))


def of_site(store: Store, site: str) -> list[int]:
    candidates = store.rows("SELECT id, url FROM pages WHERE url LIKE ?", f"%{site}%")
    return [page for page, url in candidates if addresses.within(url, [site])]


def pack(page: Page) -> tuple[str, bytes, bytes | None, bool]:
    """The columns terms, weights, vector and read."""
    weights = np.array(list(page.terms.values()), dtype="<f2").tobytes()
    vector = None
    if page.vector is not None:
        scale = 127 / max(float(np.abs(page.vector).max()), 1e-9)
        vector = np.rint(page.vector * scale).astype(np.int8).tobytes()
    return " ".join(page.terms), weights, vector, page.read


def unpack(row: tuple[Any, ...]) -> Page:
    """The page in a row of COLUMNS."""
    key, url, title, site, terms, weights, packed, read = row
    values = np.frombuffer(weights or b"", dtype="<f2").tolist()
    vector = None
    if packed:
        vector = np.frombuffer(packed, dtype=np.int8).astype(np.float32)
        vector /= max(float(np.linalg.norm(vector)), 1e-9)
    weighted = dict(zip((terms or "").split(), values, strict=False))
    return Page(key, url, title, site, weighted, vector, bool(read))


def save_features(store: Store, pages: Iterable[Page]) -> None:
    """Only updates, so that a page forgotten meanwhile does not come back."""
    store.db.conn.executemany(
        "UPDATE pages SET terms = ?, weights = ?, vector = ?, read = ? WHERE key = ?",
        [(*pack(page), page.key) for page in pages],
    )


def load(store: Store, keys: Iterable[str]) -> list[Stored]:
    sql = f"""SELECT {COLUMNS}, terms IS NOT NULL, task, decided FROM pages
              WHERE key {AMONG} ORDER BY last_seen, id"""
    return [Stored(unpack(row[:-3]), *row[-3:]) for row in store.rows(sql, among(keys))]


def of_task(store: Store, task: str, limit: int = 60) -> list[Page]:
    """A task's main pages."""
    sql = f"SELECT {COLUMNS} FROM pages WHERE task = ? ORDER BY seconds DESC LIMIT ?"
    return [unpack(row) for row in store.rows(sql, task, limit)]


def open_urls(store: Store) -> list[str]:
    """The addresses of the tabs that were open when the browser last reported."""
    return store.column(f"SELECT url FROM pages WHERE id {AMONG}", among(store.get("open", [])))

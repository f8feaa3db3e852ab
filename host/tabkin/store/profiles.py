"""Which store belongs to which browser profile."""

import re
import secrets
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from tabkin import addresses, paths
from tabkin.errors import TabkinError
from tabkin.store.database import Store
from tabkin_mining.keys import page_key

# Names the browser that uses the store; its age says which profile was used last.
CLAIM = "browser"
MATCHES_NEEDED = 3
MATCH_SECONDS = 3


def folders() -> list[Path]:
    """Every profile's folder, the last used first."""
    found = [folder for folder in (paths.data() / "profiles").glob("*") if folder.is_dir()]
    return sorted(found, key=_last_used, reverse=True)


def _last_used(folder: Path) -> float:
    return (folder / CLAIM).stat().st_mtime if (folder / CLAIM).exists() else 0.0


def choose(name: str | None, create: bool = False) -> Store:
    """The store that a command means."""
    known = {folder.name: folder for folder in folders()}
    if name is not None and name not in known:
        raise TabkinError(f"There is no profile {name!r}. Profiles: {', '.join(known) or 'none'}.")
    if known:
        return Store(known[name or next(iter(known))])
    if not create:
        raise TabkinError("Nothing is stored yet. Start grouping in a browser, or import a file.")
    return Store(paths.private("profiles", _new_name("profile")))


def claim(name: str | None, browser: str, history: Sequence[tuple[str, float]]) -> Store:
    """A browser profile's store: the one that it names, that saw its history, or a new one."""
    browser = re.sub(r"[^a-z]", "", browser.lower())[:20] or "browser"
    name = name or _recognise(browser, history) or _unclaimed() or _new_name(browser)
    store = Store(paths.private("profiles", name))
    (store.folder / CLAIM).write_text(browser, encoding="utf-8")
    return store


def _new_name(kind: str) -> str:
    return f"{kind}-{secrets.token_hex(3)}"


def _unclaimed() -> str | None:
    """A store that `tabkin import` made before any browser had started."""
    return next((folder.name for folder in folders() if not (folder / CLAIM).exists()), None)


def _recognise(browser: str, history: Sequence[tuple[str, float]]) -> str | None:
    seen = [(page_key(addresses.clean(url), ""), time) for url, time in history]
    for folder in folders():
        claimed = folder / CLAIM
        if claimed.exists() and claimed.read_text(encoding="utf-8") == browser:
            with closing(Store(folder)) as store:
                if _recorded(store, seen):
                    return folder.name
    return None


def _recorded(store: Store, seen: Sequence[tuple[str, float]]) -> bool:
    sql = """SELECT 1 FROM visits JOIN pages ON id = page
             WHERE key = ? AND time BETWEEN ? AND ? LIMIT 1"""
    matches = sum(
        bool(store.rows(sql, key, time - MATCH_SECONDS, time + MATCH_SECONDS)) for key, time in seen
    )
    visited = len(store.rows("SELECT DISTINCT page FROM visits LIMIT ?", MATCHES_NEEDED))
    return matches >= max(1, visited)

"""Keeps the tracker and the store in step."""

import time
from collections.abc import Mapping
from typing import Any

from tabkin.errors import TabkinError
from tabkin.live.features import Features
from tabkin.live.strip import OpenTab
from tabkin.store import Store, learning, pages, tasks, visits
from tabkin.store.database import AMONG, among
from tabkin.store.pages import Stored
from tabkin_mining.records import Visit
from tabkin_mining.tracker import Tracker

RECENT_VISITS = 400
REMEMBERED_TASKS = 10_000
NAMING_CONTRAST = 60


class Placing:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tracker: Tracker
        self._features = Features(store)
        self._revision: int | None = None
        self._tabs: list[OpenTab] = []
        self._loaded: set[tuple[str, float | None]] = set()

    def take_in(
        self,
        tabs: list[OpenTab],
        seen: list[Visit],
        recalled: list[Visit],
        texts: Mapping[str, str],
        afresh: bool,
    ) -> None:
        while True:
            if self._revision != self.store.revision:
                self._reload(tabs)
            # Left unset, it has the next round start from the store, should this one fail.
            revision, self._revision = self._revision, None
            fresh = self._feed(tabs, seen, recalled, texts)
            if self._save(self.tracker.settle(afresh), fresh, revision):
                self._revision = revision
                return

    def _reload(self, tabs: list[OpenTab]) -> None:
        store, revision = self.store, self.store.revision
        recent = visits.latest(store, RECENT_VISITS, time.time() + visits.MAX_SILENCE)
        keys = [*(tab.visit.page for tab in tabs), *(visit.page for visit in recent)]
        stored = self._features.load(keys, {})
        self.tracker = Tracker(
            learning.personal_model(store),
            tasks.new_id,
            store.settings.granularity,
            pages=[each.page for each in stored],
            visits=recent,
            members=_members(stored),
            decided=_decided(stored),
            profiles=tasks.profiles(store, REMEMBERED_TASKS),
        )
        self._loaded = {(visit.page, visit.time) for visit in recent}
        self._revision, self._tabs = revision, []

    def _feed(
        self,
        tabs: list[OpenTab],
        seen: list[Visit],
        recalled: list[Visit],
        texts: Mapping[str, str],
    ) -> list[Stored]:
        changed = set(tabs).difference(self._tabs) if tabs is not self._tabs else set()
        keys = {*texts, *(visit.page for visit in seen), *(tab.visit.page for tab in changed)}
        stored = self._features.load(keys, texts)
        self.tracker.see([each.page for each in stored], _members(stored), _decided(stored))
        if tabs is not self._tabs:
            self._tabs = tabs
            self.tracker.set_open([tab.visit for tab in self._known_tabs()])
        self.tracker.recall([visit for visit in recalled if visit.page in self.tracker.pages])
        for visit in seen:
            if (visit.page, visit.time) not in self._loaded:
                self.tracker.visit(visit)
        return [each for each in stored if each.page.key in texts]

    def _known_tabs(self) -> list[OpenTab]:
        return [tab for tab in self._tabs if tab.visit.page in self.tracker.pages]

    def _save(
        self, changes: Mapping[str, str | None], read: list[Stored], revision: int | None
    ) -> bool:
        """False if the user decided or forgot something meanwhile, which makes this stale."""
        if not changes and not read:
            return self.store.revision == revision
        with self.store.write():
            if self.store.revision != revision:
                return False
            touched, born = tasks.place(self.store, changes, [each.task for each in read])
            tasks.save_profiles(self.store, {task: self.tracker.profile(task) for task in touched})
            latest = list(self.tracker.pages.values())[-NAMING_CONTRAST:]
            tasks.rename(
                self.store, [*born, *tasks.due_for_naming(self.store, touched)], born, latest
            )
            members = self.tracker.members
            shown = {members[t.visit.page] for t in self._tabs if t.visit.page in members}
            tasks.recolor(self.store, born, shown)
        return True

    def plan(self) -> dict[str, Any]:
        open_tabs: dict[str | None, list[OpenTab]] = {}
        for tab in self._known_tabs():
            open_tabs.setdefault(self.tracker.members.get(tab.visit.page), []).append(tab)
        sql = f"""SELECT id, name, color, grouped, kept, {tasks.ESTABLISHED} FROM tasks
                  WHERE id {AMONG} ORDER BY rowid"""
        listed = []
        for task, name, color, grouped, kept, established in self.store.rows(
            sql, among(filter(None, open_tabs))
        ):
            # A stray is listed only while it is in front, for the popup to name.
            if established or (task == self.tracker.current.task and len(open_tabs[task]) == 1):
                own = [{"tab": tab.tab, "url": tab.url} for tab in open_tabs.pop(task)]
                looks = {"name": name, "color": color, "grouped": bool(grouped), "kept": bool(kept)}
                listed.append({"id": task, **looks, "tabs": own})
        loose = sorted(tab.tab for rest in open_tabs.values() for tab in rest)
        return {"tasks": listed, "loose": loose, "encoder": self._features.encoder is not None}

    def why(self, url: str) -> dict[str, Any]:
        found = pages.load(self.store, [pages.key_of(url)])
        if not found:
            raise TabkinError("That page is not recorded.", "not_found")
        stored, settings = found[0], self.store.settings
        reasons: list[Any] = list(self.tracker.why(stored.page.key))
        site = pages.ruled_site(settings, url)
        if stored.decided == pages.BY_USER:
            reasons.insert(0, {"kind": "decided"})
        elif site and settings.site_rules[site] == stored.task:
            reasons.insert(0, {"kind": "rule", "site": site})
        return {"task": stored.task, "reasons": reasons}


def _members(stored: list[Stored]) -> dict[str, str]:
    return {each.page.key: each.task for each in stored if each.task}


def _decided(stored: list[Stored]) -> dict[str, str | None]:
    return {each.page.key: each.task for each in stored if each.decided}

"""Decides which task each imported page goes to."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tabkin.collection import Decided, Link, Task
from tabkin.store import Store, pages, tasks, transfer_in
from tabkin.store.transfer_in import Known, Place
from tabkin_mining.keys import page_key

TASK_ID = re.compile(r"\w{1,40}", re.ASCII)
# Below this share of a group, a task's pages are only passing through it.
ANCHOR_SHARE = 0.2


class Placing:
    """Fills `places` by page key, and `created` with the tasks that the store lacks."""

    def __init__(self, store: Store, known: dict[str, Known]) -> None:
        self.places: dict[str, Place] = {}
        self.created: dict[str, Task] = {}
        self._store, self._known = store, known
        self._named = transfer_in.named_tasks(store)

    def follow_rules(self, links: dict[str, Link]) -> None:
        settings = self._store.settings
        for key, link in links.items():
            if key not in self._known and (task := pages.rule_for(settings, link.url)):
                self.places[key] = Place(task, Decided.IMPORT, firm=True)

    def keep(self, given: Task, stored: bool) -> None:
        """Takes a group as the file has it. A page that is in two stays with the first."""
        links = {page_key(link.url, link.title): link for link in given.pages}
        guarded = given.named or given.kept or given.put_away
        places = {
            key: Place(None, link.decided, firm=guarded or bool(link.decided))
            for key, link in links.items()
            if key not in self.places
        }
        free = {key: place for key, place in places.items() if self._is_free(key, place)}
        if free or (stored and (given.tabs or given.sites or not links)):
            task = self._restored(given) if stored else self._matched(given, list(links))
            self.places |= {key: place._replace(task=task) for key, place in free.items()}

    def keep_out(self, links: Sequence[Link]) -> None:
        """Pages that the user took out of every task."""
        place = Place(None, Decided.USER, firm=True)
        for link in links:
            if link.decided == Decided.USER:
                self.places.setdefault(page_key(link.url, link.title), place)

    def adopt(self, keys: list[str]) -> None:
        """Takes a group that the engine found; it may continue a stored task."""
        place = Place(None, Decided.TABKIN, firm=False)
        free = [key for key in keys if self._is_free(key, place)]
        task = self._continued(keys) or (self._create(Task()) if len(free) > 1 else None)
        self.places |= dict.fromkeys(free, place._replace(task=task))

    def members(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {task: [] for task in self.created}
        for key, place in self.places.items():
            if place.task in found:
                found[place.task].append(key)
        return found

    def _is_free(self, key: str, place: Place) -> bool:
        known = self._known.get(key)
        return known is None or not (known.settled or (known.task and not place.firm))

    def _restored(self, given: Task) -> str:
        if tasks.exists(self._store, given.id):
            return given.id
        usable = TASK_ID.fullmatch(given.id) and given.id not in self.created
        return self._create(given, given.id if usable else "")

    def _matched(self, given: Task, keys: list[str]) -> str:
        """The task of that name, or the one that an earlier import of the group made."""
        known = (self._known[key] for key in keys if key in self._known)
        task, count = _commonest([page.task for page in known if page.decided == Decided.IMPORT])
        earlier = task if count > len(keys) / 2 else None
        return self._named.get(given.name) or earlier or self._create(given)

    def _continued(self, keys: list[str]) -> str | None:
        task, count = _commonest([self._known[key].task for key in keys if key in self._known])
        if task is None or count >= ANCHOR_SHARE * len(keys):
            return task
        return task if count >= transfer_in.size(self._store, task) / 2 else None

    def _create(self, given: Task, id: str = "") -> str:
        id = id or tasks.new_id()
        turn = tasks.COLORS[len(self.created) % len(tasks.COLORS)]
        color = given.color if given.color in tasks.COLORS else turn
        named = given.named and bool(given.name)
        self.created[id] = replace(given, id=id, color=color, named=named)
        return id


def _commonest(ids: list[str | None]) -> tuple[str | None, int]:
    return next(iter(Counter(filter(None, ids)).most_common(1)), (None, 0))

"""Stored pages with their terms and vectors, made where they are missing."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from tabkin import encoder, model_files
from tabkin.errors import TabkinError
from tabkin.store import Store, pages
from tabkin.store.pages import Stored
from tabkin_mining.describe import describe
from tabkin_mining.records import Entry


class Features:
    def __init__(self, store: Store) -> None:
        self._store = store
        try:
            self.encoder = encoder.load()
        except TabkinError:
            self.encoder = None  # The plan says so, and `tabkin doctor` says why.
        if self.encoder:
            self._drop_foreign_vectors(model_files.fingerprint())

    def _drop_foreign_vectors(self, model: str) -> None:
        """Vectors of two models cannot be compared."""
        earlier = self._store.get("encoder")
        if earlier == model:
            return
        with self._store.write():
            if earlier:
                self._store.run("UPDATE pages SET vector = NULL")
                self._store.run("UPDATE tasks SET profile = NULL")
            self._store.put("encoder", model)

    def load(self, keys: Iterable[str], texts: Mapping[str, str]) -> list[Stored]:
        stored = {each.page.key: each for each in pages.load(self._store, keys)}
        lacking = [each for key, each in stored.items() if key in texts or self._lacks(each)]
        made = describe([_entry(each, texts) for each in lacking], self.encoder)
        for each, page in zip(lacking, made, strict=True):
            key = each.page.key
            if each.described and key not in texts:
                page = replace(each.page, vector=page.vector)
            stored[key] = replace(each, page=replace(page, key=key), described=True)
        if lacking:
            with self._store.write():
                pages.save_features(self._store, (stored[each.page.key].page for each in lacking))
        return list(stored.values())

    def _lacks(self, stored: Stored) -> bool:
        return not stored.described or (self.encoder is not None and stored.page.vector is None)


def _entry(stored: Stored, texts: Mapping[str, str]) -> Entry:
    page = stored.page
    # Once the text is gone, its terms stand in for it.
    remains = " ".join(page.terms) if page.read and stored.described else ""
    return Entry(page.url, page.title, text=texts.get(page.key, remains), app=page.site)

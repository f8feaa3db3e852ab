"""Fits the user's own weights to their corrections."""

import time
from typing import TYPE_CHECKING

from tabkin import parameters
from tabkin.store import pages, visits
from tabkin.store.database import Store
from tabkin_mining.model import Model

if TYPE_CHECKING:
    from tabkin_mining.learning import Learned

MAX_CORRECTED = 200
MAX_VISITS = 600


def personal_model(store: Store) -> Model:
    shipped, weights = parameters.shipped(), store.get("weights")
    # Weights that were fitted to another release's signals are a stale cache.
    return shipped.tuned(weights) if weights and len(weights) == len(shipped.weights) else shipped


def refit(store: Store) -> "Learned":
    from tabkin_mining.learning import learn

    corrections = store.get("corrections", 0)
    sql = f"SELECT key FROM pages WHERE decided = {pages.BY_USER} ORDER BY last_seen DESC LIMIT ?"
    corrected = store.column(sql, MAX_CORRECTED)
    recent = visits.latest(store, MAX_VISITS, time.time())
    stored = pages.load(store, {*corrected, *(visit.page for visit in recent)})
    learned = learn(
        parameters.shipped(),
        [each.page for each in stored],
        recent,
        {each.page.key: each.task for each in stored if each.decided == pages.BY_USER},
        {each.page.key: each.task for each in stored if each.task},
        personal_model(store).weights,
    )
    with store.write():
        store.put("learned", corrections)
        if learned.accepted:
            store.put("weights", [float(weight) for weight in learned.weights])
            store.touch()
    return learned

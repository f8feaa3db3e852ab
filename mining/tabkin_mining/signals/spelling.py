"""Runs of letters that titles share, which survive inflection, compounds and typing errors."""

from functools import lru_cache

from tabkin_mining.bags import Bag, bag, cosines, weighted_by_rarity
from tabkin_mining.boilerplate import titles
from tabkin_mining.records import Matrix
from tabkin_mining.stopwords import STOPWORDS
from tabkin_mining.words import words
from tabkin_mining.working_set import Rows, WorkingSet

LETTERS = 4


def spelling(ws: WorkingSet, rows: Rows) -> Matrix:
    return cosines(weighted_by_rarity([_runs(each.subject) for each in ws.derived(titles)]), rows)


@lru_cache(maxsize=4096)
def _runs(subject: str) -> Bag:
    padded = [f" {word} " for word in words(subject) if word not in STOPWORDS]
    runs = (word[at : at + LETTERS] for word in padded for at in range(len(word) - LETTERS + 1))
    return bag(dict.fromkeys(runs, 1.0))

import pytest

from tabkin.parameters import shipped
from tabkin_mining import learning
from tabkin_mining.describe import observe
from tabkin_mining.grouping import prepare
from tabkin_mining.learning import Learned, learn, placement
from tabkin_mining.records import Entry
from tabkin_mining.scores import Truth

SITES = ("alder", "birch", "cedar", "larch")
SUBJECTS = (
    ("Sourdough bread", "Feeding a sourdough starter", "Baking bread", "Why my bread is dense"),
    ("Lisbon hotels", "Two days in Lisbon", "Flights to Portugal", "Lisbon trams"),
    ("Postgres indexes", "A slow SQL query", "Tuning Postgres", "Database index types"),
    ("Filing a tax return", "Income tax bands", "Tax deductions", "Late tax penalty"),
    ("Violin lessons", "Holding a violin bow", "Violin strings", "Scales for the fiddle"),
)


@pytest.fixture(scope="module")
def window(encoder):
    """Every subject on every site."""
    entries = [
        Entry(f"https://{site}.example/{number}", f"{titles[at]} | {site.title()}")
        for at, site in enumerate(SITES)
        for number, titles in enumerate(SUBJECTS)
    ]
    return observe(entries, encoder)


def by_site(pages):
    return {page.key: page.site for page in pages}


def some(members):
    return {key: task for key, task in members.items() if key[-1] in "012"}


def test_a_person_who_groups_by_site_teaches_that_to_the_other_pages(window):
    members = by_site(window[0])
    learned = learn(shipped(), *window, some(members), members)
    assert learned.accepted
    assert learned.after > learned.before
    truth = Truth(list(members), list(members.values())).only(members.keys() - some(members))
    prepared = prepare(*window, shipped())
    assert truth.ari(prepared.group(learned.weights)) > truth.ari(prepared.group()) + 0.3
    assert learn(shipped(), *window, some(members), members) == learned


def test_weights_that_do_no_better_on_held_out_corrections_are_refused(window):
    own = [1.1] * len(shipped().weights)
    members = {key: group[0] for group in prepare(*window, shipped()).group(own) for key in group}
    learned = learn(shipped(), *window, some(members), members, own)
    assert (learned.accepted, learned.weights) == (False, tuple(own))
    assert learned.before == 1


def test_the_held_out_corrections_play_no_part_in_the_fit(window, monkeypatch):
    asked = []
    monkeypatch.setattr(learning, "placement", lambda *given: asked.append(given[:2]) or 0.0)
    members = by_site(window[0])
    learn(shipped(), *window, some(members), members)
    (fitted, seen), (held_out, _) = asked[0], asked[-1]
    assert held_out
    assert sorted([*fitted, *held_out]) == sorted(some(members))
    assert not set(held_out) & seen.keys()


@pytest.mark.parametrize("count", [0, 3, 5])
def test_one_task_or_a_few_pages_are_too_little_to_learn_from(window, count):
    decided = {page.key: "one" for page in window[0][:count]} | {"a forgotten page": "two"}
    assert learn(shipped(), *window, decided, {}) == Learned(shipped().weights, None, None, False)


def test_a_long_history_is_cut_down_to_the_pages_around_the_corrections(window, monkeypatch):
    kept = []
    monkeypatch.setattr(learning, "MOST_PAGES", 8)
    monkeypatch.setattr(
        learning, "prepare", lambda *given: kept.extend(given[0]) or prepare(*given)
    )
    pages = window[0]
    learn(shipped(), *window, {page.key: page.site for page in pages[8:12]}, {})
    assert kept == pages[6:14]


def test_placement_is_the_overlap_of_a_page_s_group_with_its_task():
    tasks = {"a": 1, "b": 1, "c": 1, "d": 2}
    assert placement(["a"], tasks, [["a", "b", "d", "unknown"]]) == pytest.approx(2 / 3)
    assert placement(["c", "d"], tasks, [["a", "b"]]) == pytest.approx((1 / 2 + 1) / 2)


def test_untaught_it_groups_subjects_that_share_their_sites_by_subject(window):
    keys = [page.key for page in window[0]]
    assert Truth(keys, [key[-1] for key in keys]).ari(prepare(*window, shipped()).group()) > 0.8

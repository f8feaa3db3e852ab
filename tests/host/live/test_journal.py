import json

import msgspec
import pytest

from tabkin.live import journal, messages
from tabkin.store import profiles

NOON = 1_700_000_000
A, B = "https://a.test/", "https://b.test/"


@pytest.fixture
def store():
    return profiles.choose(None, create=True)


def commit(store, *events, first=1):
    numbered = [
        {"seq": seq, "time": NOON + offset, "kind": kind, **({"url": url[0]} if url else {})}
        for seq, (offset, kind, *url) in enumerate(events, first)
    ]
    raw = [msgspec.Raw(json.dumps(event).encode()) for event in numbered]
    return journal.commit(store, "s", [messages.event(each) for each in raw])


def dwells(store):
    return store.rows("SELECT url, dwell FROM visits JOIN pages ON id = page ORDER BY time")


def test_dwell_runs_to_the_next_visit_or_to_leaving(store):
    commit(store, (0, "visit", A), (20, "visit", B), (25, "away"), (200, "visit", A), (203, "away"))
    assert dwells(store) == [(A, 20), (B, 5), (A, 3)]
    assert store.rows("SELECT url, seconds FROM pages") == [(A, 23), (B, 5)]


def test_beats_keep_a_long_visit_alive(store):
    commit(store, (0, "visit", A), *[(300 * n, "beat") for n in range(1, 25)], (7210, "away"))
    assert dwells(store) == [(A, 7210)]


def test_a_night_asleep_is_not_time_on_a_task(store):
    night = 8 * 3600
    commit(store, (0, "visit", A), (300, "beat"), (night, "beat"), (night + 40, "away"))
    assert dwells(store) == [(A, 300), (A, 40)]


def test_a_clock_that_jumps_either_way_adds_no_time(store):
    year = 365 * 86_400
    commit(store, (0, "visit", A), (year, "visit", B), (10, "visit", A), (15, "away"))
    assert dwells(store) == [(A, 0), (A, 5), (B, 0)]


def test_an_event_delivered_twice_counts_once(store):
    commit(store, (0, "visit", A), (20, "visit", B))
    done = commit(store, (0, "visit", A), (20, "visit", B), (30, "away"))
    assert (done.acked, done.visits) == (3, [])
    assert dwells(store) == [(A, 20), (B, 10)]


def test_an_invalid_event_is_rejected_alone(store):
    done = commit(store, (0, "visit", A), (5, "visit"), (6, "wave"), (9, "away"))
    assert [each["seq"] for each in done.rejected] == [2, 3]
    assert (done.acked, dwells(store)) == (4, [(A, 9)])


def test_a_page_that_may_not_be_recorded_still_ends_the_visit(store):
    commit(store, (0, "visit", A), (7, "visit", "javascript:alert(1)"), (60, "away"))
    assert dwells(store) == [(A, 7)]

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabkin_mining.describe import describe
from tabkin_mining.records import Entry, Visit
from tabkin_mining.timeline import Segment, segment

MEMBERS = {"Lisbon flights": "trip", "Lisbon hotels": "trip", "Tax form": "tax"}
TITLES = [*MEMBERS, "Inbox", "Lisbon hotels flights"]
PAGES = {page.key: page for page in describe([Entry(title=title) for title in TITLES], None)}


def tasks(*stays):
    starts = itertools.accumulate((seconds for _, seconds in stays), initial=0)
    visits = [Visit(page, at, seconds) for (page, seconds), at in zip(stays, starts, strict=False)]
    return [each.task for each in segment(visits, MEMBERS, PAGES)]


@pytest.mark.parametrize(
    ("detour", "expected"),
    [
        (("Tax form", 5), ["trip"]),
        (("Tax form", 60), ["trip", "tax", "trip"]),
        (("Inbox", 60), ["trip"]),
        (("Inbox", 200), ["trip", None, "trip"]),
        (("Lisbon hotels flights", 200), ["trip"]),
    ],
)
def test_a_glance_does_not_end_a_stretch_but_a_stay_does(detour, expected):
    assert tasks(("Lisbon flights", 300), detour, ("Lisbon hotels", 300)) == expected


def test_a_pause_ends_a_stretch_and_is_not_counted():
    visits = [Visit("Tax form", 0, 60), Visit("Tax form", 100, 20), Visit("Tax form", 4000, 30)]
    assert segment(visits, MEMBERS, {}) == [
        Segment(0, 120, 80, "tax"),
        Segment(4000, 4030, 30, "tax"),
    ]


def test_a_visit_with_no_dwell_does_not_last_all_night():
    visits = [Visit("Tax form", 0), Visit("Tax form", 90), Visit("Tax form", 50_000)]
    assert [each.seconds for each in segment(visits, MEMBERS, PAGES)] == [120, 30]


TIMES, DWELLS = st.none() | st.floats(0, 5000), st.none() | st.floats(0, 900)


@given(st.lists(st.builds(Visit, st.sampled_from([*TITLES, "Unknown"]), TIMES, DWELLS)))
def test_stretches_are_in_order_and_hold_every_timed_visit(visits):
    found = segment(visits, MEMBERS, PAGES)
    assert all(a.end <= b.start + 1e-6 for a, b in itertools.pairwise(found))
    assert all(0 <= each.seconds <= each.end - each.start + 1e-6 for each in found)
    for time in (visit.time for visit in visits if visit.time is not None):
        assert any(each.start <= time <= each.end for each in found)

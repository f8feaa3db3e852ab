from statistics import fmean

import pytest

from tabkin.evaluation import traces
from tabkin_mining import baselines
from tabkin_mining.describe import observe
from tabkin_mining.records import Entry, Visit


@pytest.mark.parametrize(
    ("title", "kept"),
    [
        ("Lisbon hotels - Booking", "Lisbon hotels"),
        ("Lisbon | hotels – Booking", "Lisbon hotels"),
        ("Home - Booking", "Home - Booking"),
        ("Booking - The ten best hotels in Lisbon", "Booking - The ten best hotels in Lisbon"),
        ("Check-in times", "Check-in times"),
    ],
)
def test_firefox_drops_a_short_last_piece(title, kept):
    assert baselines.firefox_title(title) == kept


def test_a_page_stays_with_its_first_sitting():
    times = {"a": 0, "b": 600, "c": 1300, "d": 1400}
    visits = [*(Visit(page, time) for page, time in times.items()), Visit("a", 1500)]
    assert baselines.by_pause(visits) == [["a", "b"], ["c", "d"]]


def test_pages_with_no_site_are_not_one_site():
    entries = [Entry("https://a.example/1"), Entry("https://www.a.example/2")]
    pages, _ = observe([*entries, Entry(title="x"), Entry(title="y")], None)
    assert baselines.by_site(pages) == [[entry.url for entry in entries]]


def test_titles_are_grouped_by_meaning(encoder):
    titles = ["Sourdough starter", "Hotels in Lisbon", "Baking bread", "Flights to Portugal"]
    pages, visits = observe([Entry(title=title) for title in titles], None)
    assert baselines.firefox(pages, encoder) == [titles[::2], titles[1::2]]
    assert baselines.nearest_title(pages, visits, encoder) == [0, 1, 0, 1]


def test_the_published_figures_for_real_workdays_are_reproduced(shared, encoder):
    files, _ = traces.read(shared / "corpus" / "workdays")
    days = [traces.trace_of("", "", entries, None).as_given for entries in files.values()]
    pause = fmean(day.truth.ari(baselines.by_pause(day.visits)) for day in days)
    firefox = fmean(day.truth.ari(baselines.firefox(day.pages, encoder)) for day in days)
    assert (pause, firefox) == pytest.approx((0.43, 0.16), abs=0.02)

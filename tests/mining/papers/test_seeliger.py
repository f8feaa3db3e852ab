import numpy as np
import pytest

from tabkin_mining.describe import observe
from tabkin_mining.papers import seeliger
from tabkin_mining.papers.usage import usages
from tabkin_mining.records import Entry
from tabkin_mining.scores import Truth
from tabkin_mining.signals import signal
from tabkin_mining.working_set import WorkingSet
from tests.support.browsing import TOPICS

SIGNALS = ("a1", "a2", "a3", "lsa", "lda", "title", "path")


def visited(*visits):
    """Each visit is an address without its scheme, and a time in minutes."""
    return WorkingSet(*observe([Entry(f"https://{url}", time=60 * at) for url, at in visits], None))


def matrix(name, ws):
    return signal(name)(ws, ws.rows)


def read():
    entries = [Entry(title=title, text=text) for topic in TOPICS.values() for title, text in topic]
    return WorkingSet(*observe(entries, None))


def test_a_site_is_in_use_across_a_gap_of_under_30_minutes():
    ws = visited(("a/1", 0), ("b/1", 10), ("a/2", 29), ("a/1", 60))
    spans = [(usage.site, usage.visits) for usage in usages(ws)]
    assert spans == [("a", slice(0, 3)), ("b", slice(1, 2)), ("a", slice(3, 4))]


def test_a1_compares_the_sites_in_use_around_each_page():
    # In use: a alone for a/1 and a/2, a and b for b/1, c alone for c/1.
    ws = visited(("a/1", 0), ("b/1", 10), ("a/2", 20), ("c/1", 100))
    assert matrix("a1", ws)[0] == pytest.approx([1, 1 / np.sqrt(2), 1, 0])


def test_a2_is_twice_the_shared_intervals_over_the_sum_of_each():
    ws = visited(("a/1", 0), ("a/2", 1), ("a/1", 100), ("a/3", 200))
    assert matrix("a2", ws)[0] == pytest.approx([1, 2 * 1 / (2 + 1), 0])


def test_a3_is_the_share_of_close_pairs_and_unknown_for_a_single_visit():
    ws = visited(("a/1", 0), ("a/2", 4), ("a/1", 8), ("a/2", 13), ("a/3", 14))
    assert matrix("a3", ws)[0, 1:] == pytest.approx([2 / 4, np.nan], nan_ok=True)


def test_title_and_path_compare_words():
    entries = [
        Entry("https://shop.test/bikes/red", "Red bikes"),
        Entry("https://shop.test/bikes/blue", "The blue bikes"),
        Entry(title="Tax"),
    ]
    ws = WorkingSet(*observe(entries, None))
    assert matrix("title", ws)[0] == pytest.approx([1, 0.5, 0])
    assert matrix("path", ws)[0] == pytest.approx([1, 0.75, np.nan], nan_ok=True)


@pytest.mark.parametrize("name", ["lsa", "lda"])
def test_topic_models_put_pages_on_one_subject_closer(name):
    subjects = np.array([subject for subject, pages in TOPICS.items() for _ in pages])
    same, found = np.equal.outer(subjects, subjects), matrix(name, read())
    assert found[same & ~np.eye(len(same), dtype=bool)].mean() > found[~same].mean()


@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_is_symmetric_bounded_and_the_same_for_some_rows(name):
    entries = [
        Entry(f"https://s{n % 3}.test/{word}", f"{word} guide", time=200.0 * n)
        for n, word in enumerate(["bread", "rye", "tram", "bread", "rye", "tram", "tax"])
    ]
    ws = WorkingSet(*observe(entries, None))
    found = matrix(name, ws)
    np.testing.assert_allclose(found, found.T, atol=1e-5)
    np.testing.assert_allclose(signal(name)(ws, np.array([2, 0])), found[[2, 0]], atol=1e-5)
    assert 0 <= np.nanmin(found) <= np.nanmax(found) <= 1 + 1e-5


@pytest.mark.parametrize("name", SIGNALS)
def test_pages_with_no_words_address_or_time_are_unknown(name):
    ws = WorkingSet(*observe([Entry(title="?"), Entry(title="!")], None))
    assert np.isnan(matrix(name, ws)).all()


def test_distances_have_a_mean_of_one_and_the_unknown_is_average():
    relatedness = np.array([[1, 0.9, 0.7], [0.9, 1, np.nan], [0.7, np.nan, 1]], np.float32)
    distances = seeliger.normalised(relatedness)
    assert [distances[0, 1], distances[0, 2], distances[1, 2]] == pytest.approx([0.5, 1.5, 1])


def test_the_swarm_weights_the_signal_that_agrees_with_the_person():
    keys, labels = list("abcdef"), np.array(list("xxxyyy"))
    sides = [labels, np.array(list("pqpqpq")), np.array(list("ppqqrr"))]
    layers = [seeliger.normalised(np.equal.outer(s, s).astype(np.float32)) for s in sides]
    distances, truth = seeliger.Distances(keys, np.array(layers)), Truth(keys, list(labels))
    weights = seeliger.fit([(distances, truth)], seed=0)
    assert weights.sum() == pytest.approx(1)
    assert truth.ari(distances.groups(np.ones(3), 0.7)) < 1
    assert truth.ari(distances.groups(weights, 0.7)) == 1


def test_the_threshold_is_the_setting_for_fewer_or_more_groups():
    fewer, usual, more = (seeliger.group(read(), granularity) for granularity in (-1, 0, 1))
    assert max(map(len, fewer)) > max(map(len, usual)) > max(map(len, more), default=1)

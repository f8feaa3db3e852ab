import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score, rand_score

from tabkin_mining import scores
from tabkin_mining.records import Entry


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 5)), max_size=20))
def test_the_rand_indices_are_those_of_scikit_learn(pairs):
    labels, found = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    assert scores.ari(labels, found) == pytest.approx(adjusted_rand_score(labels, found))
    assert scores.ri(labels, found) == pytest.approx(rand_score(labels, found))


@pytest.mark.parametrize("score", scores.MEASURES.values())
def test_ungrouped_pages_are_not_a_group(score):
    assert score("aabb", [1, 1, None, None]) == pytest.approx(score("aabb", [1, 1, 2, 3]))
    assert score("aabb", [1, 1, None, None]) < score("aabb", [1, 1, 2, 2]) == 1


def test_a_page_needs_two_thirds_of_its_labelled_visits():
    visits = {"firm": "aab", "torn": "ab", "once": ["b", None, None], "never": [None]}
    truth = scores.truth_of([Entry(title=t, task=task) for t in visits for task in visits[t]])
    assert (truth.keys, truth.labels) == (["firm", "once"], ["a", "b"])


def test_two_addresses_of_one_page_are_scored_as_two():
    urls = ["https://a.example/", "https://a.example/?utm_source=mail"]
    truth = scores.truth_of([Entry(url, task="a") for url in urls])
    assert truth.found([["https://a.example/", "other"]]) == [0, 0]


def test_live_ari_leaves_out_unlabelled_visits():
    entries = [Entry(title="x", task=task) for task in ("a", None, "a", "b", None, "b")]
    assert scores.live_ari(entries, ["t1", "t2", "t1", "t2", "t1", "t2"]) == 1

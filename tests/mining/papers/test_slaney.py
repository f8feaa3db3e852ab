import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabkin_mining.describe import observe
from tabkin_mining.papers import slaney
from tabkin_mining.records import Entry
from tabkin_mining.scores import ari
from tabkin_mining.working_set import WorkingSet
from tests.support.browsing import TOPICS

STATES = np.repeat([0, 1, 2, 0, 1, 2], 15)


def noisy_points(seed):
    points = np.eye(3)[STATES] + np.random.default_rng(seed).normal(0, 0.35, (len(STATES), 3))
    return points / np.linalg.norm(points, axis=1, keepdims=True)


@pytest.mark.parametrize("seed", range(8))
def test_em_never_lowers_the_likelihood(seed):
    steps = list(slaney.train(noisy_points(seed), 3, slaney.STAY, np.random.default_rng(seed)))
    assert len(steps) > 1
    for before, after in itertools.pairwise(steps):
        assert after.repaired or after.likelihood >= before.likelihood - 1e-9


def test_the_temporal_constraint_mends_what_single_points_get_wrong():
    sticky, free = (slaney.segment(noisy_points(0), 3, stay, 0) for stay in (slaney.STAY, 1 / 3))
    assert ari(STATES, sticky) == 1 > ari(STATES, free)


@given(st.integers(1, 8), st.integers(0, 30), st.integers(0, 100))
def test_the_first_segments_are_consecutive_and_long_enough(states, spare, seed):
    path = slaney.random_segments(2 * states + spare, states, np.random.default_rng(seed))
    assert len(path) == 2 * states + spare
    assert (np.diff(path) >= 0).all()
    assert np.bincount(path, minlength=states).min() >= slaney.COMPONENTS


def test_an_empty_state_takes_the_start_of_the_largest():
    mended = slaney.repaired(np.array([2, 0, 0, 2, 0, 0]), 3, np.random.default_rng(0)).tolist()
    assert mended in ([2, 1, 0, 2, 0, 0], [2, 1, 1, 2, 0, 0], [2, 1, 1, 2, 1, 0])


def test_pages_are_unit_vectors_and_end_in_their_topic():
    topics = [[Entry(title=title, text=text) for title, text in t] for t in TOPICS.values()][:3]
    ws = WorkingSet(*observe([entry for topic in topics * 2 for entry in topic * 3], None))
    assert np.linalg.norm(slaney.features(ws, 3), axis=1) == pytest.approx(1)
    assert slaney.group(ws, 3) == [[entry.title for entry in topic] for topic in topics]


@pytest.mark.parametrize("titles", ["?", "??", "?!", "?!?!.", ["tax", "tax form", "tax"]])
def test_more_tasks_than_the_visits_can_bear_lose_no_page_twice(titles):
    ws = WorkingSet(*observe([Entry(title=title) for title in titles], None))
    grouped = [key for group in slaney.group(ws, 5) for key in group]
    assert len(grouped) == len(set(grouped) & set(titles))

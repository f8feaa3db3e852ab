import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabkin_mining.hmm import viterbi


def likelihood(path, evidence, stay):
    states = evidence.shape[1]
    moves = [stay if a == b else (1 - stay) / (states - 1) for a, b in itertools.pairwise(path)]
    return evidence[range(len(path)), path].sum() + np.log(moves).sum() - math.log(states)


@given(st.integers(1, 5), st.integers(2, 4), st.floats(0.5, 0.99), st.integers(0, 1000))
def test_no_path_is_likelier_than_the_one_found(steps, states, stay, seed):
    evidence = np.random.default_rng(seed).normal(0, 2, (steps, states))
    path, found = viterbi(evidence, stay)
    paths = itertools.product(range(states), repeat=steps)
    assert found == pytest.approx(max(likelihood(each, evidence, stay) for each in paths))
    assert found == pytest.approx(likelihood(path, evidence, stay))


def test_stickiness_overrules_one_doubtful_step():
    evidence = np.log([[0.9, 0.1], [0.3, 0.7], [0.9, 0.1]])
    assert viterbi(evidence, 0.9)[0].tolist() == [0, 0, 0]
    assert viterbi(evidence, 0.5)[0].tolist() == [0, 1, 0]

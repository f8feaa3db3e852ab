import subprocess
import sys

import numpy as np
import pytest

from tabkin_mining.swarm import maximise

START, BOUNDS = np.array([0.9, 0.9]), (0.0, 1.0)


def hill(at):
    return -float(np.square(at - [0.3, -1]).sum())


def test_it_finds_the_best_position_within_the_bounds():
    assert maximise(hill, START, BOUNDS) == pytest.approx([0.3, 0], abs=0.02)


def test_the_seed_decides_the_result_and_numpy_is_left_alone():
    before = np.random.get_state()[1].copy()
    first, again, other = (maximise(hill, START, BOUNDS, seed, rounds=2) for seed in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()
    assert (np.random.get_state()[1] == before).all()


def test_a_start_that_nothing_beats_is_returned():
    assert maximise(lambda at: float((at == START).all()), START, BOUNDS).tolist() == [0.9, 0.9]


def test_pyswarms_leaves_no_log_file_and_no_handler(tmp_path):
    script = (
        "import logging, os, numpy; from tabkin_mining.swarm import maximise;"
        "maximise(sum, numpy.ones(2), (0, 1), rounds=2);"
        "print(logging.root.handlers, logging.root.level, os.environ.get('LOG_CFG'))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.stdout, run.stderr) == ("[] 30 None\n", "")
    assert not list(tmp_path.iterdir())

import json

import numpy as np
import pytest

from tabkin.parameters import shipped
from tabkin_mining.describe import observe
from tabkin_mining.grouping import group
from tabkin_mining.model import NETWORKS, Model
from tabkin_mining.training import descent, simulation, train
from tests.mining.engine.material import in_turn, sets, timed, topic


@pytest.fixture
def brief(monkeypatch):
    monkeypatch.setattr(simulation, "COUNTS", dict.fromkeys(simulation.COUNTS, 5))
    monkeypatch.setattr(descent, "STEPS", 150)
    simulation.simulated.cache_clear()
    yield
    simulation.simulated.cache_clear()


def test_training_is_repeatable_and_its_model_survives_json(brief):
    violin, solar, bees = map(topic, ("violin", "solar", "bees"))
    trace = (*observe(timed([*violin, *solar]), None), ["a"] * 4 + [None] + ["b"] * 3)
    data = train([trace], without=["site"]).to_data()
    assert data == train([trace], without=["site"]).to_data()
    model = Model.from_data(json.loads(json.dumps(data, allow_nan=False)))
    assert "site" not in model.first.features
    tasks = group(*observe(timed(in_turn(bees, solar), 1), None), model)
    assert set(map(frozenset, tasks)) == sets(bees, solar)


def test_descent_learns_when_to_trust_evidence_and_never_to_reverse_it():
    random = np.random.default_rng(0)
    examples = random.normal(size=(4000, 3)).astype(np.float32)
    same = np.where(examples[:, 2] > 0, examples[:, 0] > 0, examples[:, 1] < 0)
    names = ("useful", "contrary", "context.gate")
    network = descent.fit(names, examples, same.astype(np.float32), random)
    odds = network(dict(zip(names, examples.T, strict=True)))
    assert ((odds > 0) == same)[examples[:, 2] > 0.5].mean() > 0.9
    raised = network(dict(zip(names, (examples + np.array([0, 1, 0])).T, strict=True)))
    assert (raised >= odds - 1e-4).all()


@pytest.mark.parametrize("name", NETWORKS)
def test_in_the_shipped_networks_evidence_never_lowers_the_odds(name):
    network = getattr(shipped(), name)
    evidence = [not feature.startswith("context.") for feature in network.features]
    assert (network.output[:, None] * network.hidden[:, evidence] >= 0).all()

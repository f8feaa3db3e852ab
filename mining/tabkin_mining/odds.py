"""The log-odds that each two pages share a task."""

from tabkin_mining.features import Evidence, table
from tabkin_mining.model import REASONED, Model
from tabkin_mining.neighbours import neighbour_features
from tabkin_mining.network import Network
from tabkin_mining.records import Matrix
from tabkin_mining.signals import signal


def pair_odds(evidence: Evidence, model: Model) -> Matrix:
    """In the order of `evidence.pairs`."""
    ws, pairs = evidence.ws, evidence.pairs
    reasoned = sum(
        pairs.of(signal(name)(ws, ws.rows)) * (odds * model.weight(name))
        for name, odds in REASONED.items()
    )
    first = _judge(model.first, evidence.features, model, len(pairs.left))
    features = evidence.features | dict(neighbour_features(evidence, first))
    return _judge(model.second, features, model, len(pairs.left)) + reasoned


def _judge(
    network: Network, features: "dict[str, Matrix | float]", model: Model, count: int
) -> Matrix:
    rows = table(features, network.features, count)
    for row, name in zip(rows, network.features, strict=True):
        weight = model.weight(name.partition(".")[0])
        if weight != 1:
            # About the mean, so that a weight changes which pairs join and not how many.
            row += (weight - 1) * (row - row.mean())
    return network(rows)

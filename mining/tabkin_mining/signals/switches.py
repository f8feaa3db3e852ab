"""The switch graph: how much of two pages' traffic runs between them, which discounts hubs."""

import numpy as np

from tabkin_mining.records import Matrix
from tabkin_mining.stream import Stream
from tabkin_mining.working_set import Rows, WorkingSet

# A switch counts half after this many seconds.
HALF_SECONDS = 300


def switches(ws: WorkingSet, rows: Rows) -> Matrix:
    stream = ws.derived(Stream)
    graph = ws.derived(switch_graph)
    traffic = np.sqrt(graph.sum(axis=1) + 1)
    return stream.known(graph / traffic / traffic[:, None])[rows]


def switch_graph(ws: WorkingSet) -> Matrix:
    stream = ws.derived(Stream)
    graph = np.zeros((len(ws), len(ws)), np.float32)
    strength = 1 / (1 + np.nan_to_num(stream.gaps[1:]) / HALF_SECONDS)
    np.add.at(graph, (stream.rows[:-1], stream.rows[1:]), strength)
    np.fill_diagonal(graph, 0)
    return graph + graph.T

"""Cosine of the sentence encoder's vectors."""

from tabkin_mining.records import Matrix
from tabkin_mining.vectors import vectors
from tabkin_mining.working_set import Rows, WorkingSet


def meaning(ws: WorkingSet, rows: Rows) -> Matrix:
    matrix = ws.derived(vectors)
    return matrix[rows] @ matrix.T

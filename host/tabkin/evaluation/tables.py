"""Results, as Markdown or JSON."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

# A mean has the lowest and highest of its seeds beside it, where there are several.
Cell = float | str | tuple[float, float, float]


@dataclass
class Table:
    """`rows` maps a row's name to its cells by column. A missing cell is shown as n/a."""

    title: str
    columns: Sequence[str]
    rows: dict[str, dict[str, Cell]] = field(default_factory=dict)
    note: str = ""


class Tally:
    """Scores by row, column and seed. A cell is the mean over traces, then over seeds."""

    def __init__(self, title: str, columns: Iterable[str], note: str = "") -> None:
        self._table = Table(title, list(columns), note=note)
        self._scores: dict[tuple[str, str], defaultdict[int, list[float]]] = {}

    def add(self, row: str, column: str, score: float, seed: int = 0) -> None:
        self._scores.setdefault((row, column), defaultdict(list))[seed].append(score)

    def table(self) -> Table:
        for (row, column), seeds in self._scores.items():
            means = [fmean(scores) for scores in seeds.values()]
            cell = (fmean(means), min(means), max(means)) if len(means) > 1 else means[0]
            self._table.rows.setdefault(row, {})[column] = cell
        return self._table


def as_markdown(tables: Sequence[Table]) -> str:
    return "\n\n".join(_markdown(table) for table in tables if table.rows)


def as_json(tables: Sequence[Table]) -> str:
    found = [
        {
            "title": table.title,
            "note": table.note,
            "rows": {
                row: {column: _plain(cell) for column, cell in cells.items()}
                for row, cells in table.rows.items()
            },
        }
        for table in tables
        if table.rows
    ]
    return json.dumps({"tables": found}, indent=2)


def _plain(cell: Cell) -> object:
    if isinstance(cell, tuple):
        return dict(zip(("mean", "lowest", "highest"), map(_plain, cell), strict=True))
    return cell if isinstance(cell, str) else round(cell, 4)


def _markdown(table: Table) -> str:
    columns = [c for c in table.columns if any(c in cells for cells in table.rows.values())]
    lines: list[list[Cell]] = [[table.title, *columns]]
    lines += [[row, *(cells.get(c, "n/a") for c in columns)] for row, cells in table.rows.items()]
    texts = [[_text(cell) for cell in line] for line in lines]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    texts.insert(1, ["-" * width for width in widths])
    body = "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in texts)
    return f"{body}\n\n{table.note}".strip()


def _text(cell: Cell) -> str:
    if isinstance(cell, tuple):
        return "{} ({} to {})".format(*map(_text, cell))
    if isinstance(cell, str):
        # Labels, names and folders come from strangers: no terminal codes, and no markup.
        return re.sub(r"[\\|<\[]", r"\\\g<0>", "".join(c if c.isprintable() else " " for c in cell))
    return f"{cell:z.2f}"

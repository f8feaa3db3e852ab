import json
from pathlib import Path

import click

from tabkin.cli.shared import ready_encoder


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Feed a trace to the live tracker.

    Prints a JSON line for each visit: the task that the popup would have shown. Stores nothing.
    """
    from tabkin.formats import trace
    from tabkin.parameters import shipped
    from tabkin_mining.replay import replay

    entries = trace.read(file)
    for step in replay(entries, ready_encoder() if entries else None, shipped()):
        line = {"task": step.task, "name": step.name, "confidence": round(step.confidence, 3)}
        click.echo(json.dumps(line))

from functools import partial
from pathlib import Path

import click

from tabkin import formats
from tabkin.cli import transfer
from tabkin.cli.shared import ready_encoder, say
from tabkin.collection import Collection
from tabkin.evaluation.methods import METHODS, group_by


@click.command()
@transfer.file_argument
@click.option(
    "--format",
    type=click.Choice(formats.FORMATS, case_sensitive=False),
    help="Markdown by default.",
)
@transfer.output_option
@transfer.fetch_option
@click.option(
    "--granularity",
    type=click.FloatRange(-1, 1),
    default=0.0,
    help="From -1 (fewer groups) to 1 (more).",
)
@click.option(
    "--method",
    type=click.Choice(METHODS),
    default="tabkin",
    help="Tabkin's own method, or that of one of the two papers.",
)
def command(
    file: Path,
    format: str | None,
    output: Path | None,
    fetch: bool,
    granularity: float,
    method: str,
) -> None:
    """Sort the pages in FILE into tasks, and store nothing.

    FILE is a bookmarks file, a browser's history database, a list of addresses, a trace, or an
    export from Tabkin, OneTab, Tab Session Manager, Session Buddy or Toby.
    """
    from tabkin import sorting
    from tabkin.formats import reading

    format = transfer.chosen_format(format, output)
    with transfer.progress_bar("Grouping") as progress:
        collection = reading.read(file)
        if any(collection.links()):
            group = partial(group_by, method, granularity=granularity)
            visits = collection.visits if format == "trace" else []
            collection = sorting.regroup(collection, group, ready_encoder(), progress, fetch)
            collection.visits = visits
        else:
            say(f"{file.name} holds no pages.")
            collection = Collection()
    transfer.emit(formats.write(collection, format), format, output)

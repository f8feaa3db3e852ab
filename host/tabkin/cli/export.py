from pathlib import Path

import click

from tabkin import formats
from tabkin.cli import transfer
from tabkin.cli.shared import open_store, profile_option


@click.command()
@click.option(
    "--format",
    type=click.Choice([*formats.FORMATS, formats.TIME], case_sensitive=False),
    help="Markdown by default. `time` is the time per task and day, as CSV.",
)
@click.option("--task", "names", multiple=True, metavar="NAME", help="Only this task (or id).")
@click.option("--open", "only_open", is_flag=True, help="Only the tabs last seen open.")
@transfer.output_option
@profile_option
def command(
    format: str | None,
    names: tuple[str, ...],
    only_open: bool,
    output: Path | None,
    profile: str | None,
) -> None:
    """Print the stored tasks in a format that other programs read."""
    from tabkin import exporting
    from tabkin.store import pages, tasks

    if names and only_open:
        raise click.UsageError("Give --task or --open, not both.")
    store, format = open_store(profile), transfer.chosen_format(format, output)
    ids = [tasks.find(store, name) for name in names] or None
    open_urls = pages.open_urls(store) if only_open else None
    transfer.emit(exporting.pieces(store, format, ids, open_urls), format, output)

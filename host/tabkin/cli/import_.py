from pathlib import Path

import click

from tabkin.cli import transfer
from tabkin.cli.shared import open_store, profile_option, ready_encoder, say


@click.command("import")
@transfer.file_argument
@transfer.fetch_option
@profile_option
def command(file: Path, fetch: bool, profile: str | None) -> None:
    """Add the pages, groups and visits in FILE to the store.

    FILE is any file that `tabkin group` reads. Its groups and names are kept, and pages without a
    group are sorted into tasks.
    """
    from tabkin import importing
    from tabkin.formats import reading

    with transfer.progress_bar("Importing") as progress:
        collection = reading.read(file)
        if not (collection.tasks or collection.ungrouped):
            say(f"{file.name} holds no pages.")
        store = open_store(profile, create=True)
        added = importing.add(store, collection, progress, fetch, ready_encoder)
    tasks, pages = _counted(added.tasks, "task"), _counted(added.pages, "page")
    click.echo(f"Added {tasks}, {pages} and {_counted(added.visits, 'visit')}.")
    if added.left_out:
        say(f"Left out {_counted(added.left_out, 'page')}: not http(s), or on an excluded site.")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"

"""`tabkin where`."""

import click

from tabkin import paths
from tabkin.install import extension

FOLDERS = {"extension": extension.copy, "data": paths.data, "model": paths.model}


@click.command()
@click.argument("what", type=click.Choice(list(FOLDERS)))
def command(what: str) -> None:
    """Prints the folder of the extension, the data or the model."""
    click.echo(FOLDERS[what]())

"""`tabkin uninstall`."""

from pathlib import Path

import click

from tabkin import paths
from tabkin.cli.install import browser_option, folder_option
from tabkin.install import erasing, installer, system


@click.command()
@browser_option
@folder_option
@click.option("--delete-data", is_flag=True, help="Also delete every store, and the model.")
@click.option("--yes", is_flag=True, help="Delete without asking.")
def command(browser: str | None, folder: Path | None, delete_data: bool, yes: bool) -> None:
    """Disconnects your browsers from Tabkin, and keeps your data."""
    if delete_data and (browser or folder):
        raise click.UsageError("--delete-data is for all browsers. For one, see `tabkin forget`.")
    if delete_data and not yes:
        question = f"Delete all tasks, put-away tabs and history in {paths.data()}?"
        click.confirm(question, abort=True, err=True)
    removed = installer.uninstall(system.current(), browser, folder)
    for each in removed:
        click.echo(f"Unregistered from {each.title}. Remove the extension there yourself.")
    if not removed:
        click.echo("There was no registration to remove.")
    if delete_data:
        erasing.erase()
        click.echo("Your data is deleted.")
    elif paths.data().exists():
        click.echo(f"Your data stays in {paths.data()}; `--delete-data` deletes it.")

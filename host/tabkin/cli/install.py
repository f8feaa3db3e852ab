"""`tabkin install`."""

import textwrap
from pathlib import Path

import click

from tabkin import model_files
from tabkin.cli.shared import say
from tabkin.errors import TabkinError
from tabkin.install import advice, browsers, extension, installer, system

browser_option = click.option(
    "--browser",
    type=click.Choice(list(browsers.table()), case_sensitive=False),
    help="This browser alone.",
)
folder_option = click.option(
    "--user-data-dir",
    "folder",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="The Chromium-family browser that is started with this data folder.",
)


def fetch_model() -> None:
    try:
        model_files.download()
    except TabkinError as error:
        say(f"{error} Until `tabkin install` can fetch it, Tabkin groups on words alone.")


@click.command()
@browser_option
@folder_option
def command(browser: str | None, folder: Path | None) -> None:
    """Connects your browsers to Tabkin.

    Registers the host with every browser found, downloads the sentence encoder once, and says
    how to add the extension. Safe to run again.
    """
    registered = installer.install(system.current(), browser, folder)
    copy = extension.copy()
    fetch_model()
    for each in registered:
        steps = [*(advice.confinement(each) or ()), advice.add_extension(each, copy)]
        click.echo(f"Registered with {each.title}. To add the extension:")
        click.echo(textwrap.indent("\n".join(steps), "  "))

"""What several commands need."""

from typing import TYPE_CHECKING

import click

from tabkin.errors import TabkinError

if TYPE_CHECKING:
    from tabkin_mining.records import Encoder

profile_option = click.option(
    "--profile", metavar="NAME", help="The browser profile's store; the last used by default."
)


def say(message: str) -> None:
    """A message for the person, kept out of the results."""
    click.echo(message, err=True)


def ready_encoder() -> "Encoder | None":
    """The encoder, downloaded if need be; None, with a message, where it cannot be had."""
    from tabkin import encoder, model_files

    try:
        model_files.download()
        return encoder.load()
    except TabkinError as error:
        say(f"{error} Going on without the sentence encoder, on words alone.")
        return None

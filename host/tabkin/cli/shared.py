"""What several commands need."""

from typing import TYPE_CHECKING

import click

from tabkin.errors import TabkinError

if TYPE_CHECKING:
    from tabkin.store import Store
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


def open_store(profile: str | None, create: bool = False) -> "Store":
    """The profile's store, closed when the command ends. SQLite's errors become messages."""
    from tabkin.store import files, profiles

    store = profiles.choose(profile, create)
    context = click.get_current_context()
    context.call_on_close(store.close)
    for note in files.take_notes(store.folder):
        say(note)
    others = [folder.name for folder in profiles.folders() if folder != store.folder]
    if profile is None and others:
        say(f"Using the profile {store.folder.name}. Others, for --profile: {', '.join(others)}.")
    return context.with_resource(store.guarded())

"""The command line. A command is the `command` of the module named after it."""

import importlib
import io
import keyword
import sys
from typing import Any

import click

from tabkin import __version__
from tabkin.errors import TabkinError

# Command modules import heavy libraries inside the command, so that `--help` stays quick.
COMMANDS = (
    *("try", "install", "uninstall", "doctor", "where"),
    *("group", "replay", "evaluate", "learn"),
    *("tasks", "search", "import", "export", "forget"),
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = importlib.import_module(f"{__name__}.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TabkinError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # Click ends quietly when the reader has gone.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tabkin")
def main() -> None:
    """Sorts browser tabs into groups by the task they serve."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")

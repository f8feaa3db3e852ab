"""`tabkin doctor`."""

import click

from tabkin.install import system

COLOURS = {"ok": "green", "note": "yellow", "FAULT": "red"}


@click.command()
def command() -> None:
    """Checks each link from browser to store, and prints the fix.

    Leaves the stores as they are. Exits with 1 if it finds a fault.
    """
    from tabkin.install.doctor import examine

    faults = 0
    for finding in examine(system.current()):
        verdict = click.style(f"{finding.verdict:<6}", fg=COLOURS[finding.verdict])
        click.echo(f"{verdict}{finding.link:<11}{finding.text}")
        if finding.fix:
            click.echo(f"{'':<17}Fix: {finding.fix}")
        faults += finding.verdict == "FAULT"
    if faults:
        raise SystemExit(1)

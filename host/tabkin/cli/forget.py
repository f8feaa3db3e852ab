from dataclasses import replace

import click

from tabkin.cli.shared import open_store, say
from tabkin.cli.times import When


@click.command("forget")
@click.option("--page", "url", metavar="ADDRESS", help="One page.")
@click.option("--site", metavar="SITE", help="A site, with its subdomains.")
@click.option("--task", metavar="TASK", help="A task (by id or name) with its pages.")
@click.option("--since", type=When(), help="From this time: a date, a time, or an age such as 2h.")
@click.option("--until", type=When(), help="Up to this time.")
@click.option("--all", "everything", is_flag=True, help="Everything but the settings.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask before forgetting everything.")
@click.option("--profile", metavar="NAME", help="One browser profile's store; all by default.")
def command(
    url: str | None,
    site: str | None,
    task: str | None,
    since: float | None,
    until: float | None,
    everything: bool,
    yes: bool,
    profile: str | None,
) -> None:
    """Remove records for good, from the backup too."""
    from tabkin.store import files, forgetting, profiles, tasks, upkeep

    wish = forgetting.Wish(url, site, task, since, until, everything)
    if everything and not yes:
        click.confirm("Forget everything, the tabs that you put away too?", abort=True, err=True)
    names = [folder.name for folder in profiles.folders()]
    # A task lives in one store; a page or a period is to be gone from all.
    for name in [profile] if profile or task or not names else names:
        store = open_store(name)
        with store.write(durable=True):
            gone = forgetting.forget(store, replace(wish, task=task and tasks.find(store, task)))
        upkeep.scrub(store)
        click.echo(f"{store.folder.name}: forgot {gone.pages} pages and {gone.visits} visits.")
        for copy in files.set_aside_copies(store.folder):
            say(f"The damaged store in {copy} cannot be edited. Delete it if it is not needed.")

import click

from tabkin.cli.shared import open_store, profile_option


@click.command("learn")
@profile_option
def command(profile: str | None) -> None:
    """Fit your own weights to your corrections."""
    from tabkin.store import learning

    learned = learning.refit(open_store(profile))
    if learned.before is None or learned.after is None:
        click.echo("Too few corrections to learn from. The weights stay as they are.")
        return
    click.echo(
        f"On corrections held out of the fit, the present weights score {learned.before:.2f} "
        f"and the new ones {learned.after:.2f}. "
        + ("The new weights are in use." if learned.accepted else "The present weights stay.")
    )

import click

from tabkin.cli import listing
from tabkin.cli.shared import open_store, profile_option, say


@click.command("search")
@click.argument("words", nargs=-1, required=True)
@listing.limit_option
@listing.format_option
@profile_option
def command(words: tuple[str, ...], limit: int, shape: str, profile: str | None) -> None:
    """Find tasks and pages by name, title, address or key words."""
    from tabkin.store import reports

    report = reports.search(open_store(profile), " ".join(words), limit)
    tasks = [listing.task_line(task) for task in report["tasks"]]
    pages = [listing.page_line(page) for page in report["pages"]]
    listing.show(report, shape, [*tasks, *([""] if tasks and pages else []), *pages])
    if not tasks and not pages:
        say("Nothing matches.")

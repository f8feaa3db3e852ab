"""The benchmark: python -m tests.bench CORPUS [PART ...]. Prints a Markdown table."""

import os
import platform
import sys
import tempfile
from pathlib import Path

import click

from tabkin import model_files
from tests.bench import browser, commands, live
from tests.bench.material import Material

PARTS = {
    "live": live.on_an_empty_store,
    "month": live.over_a_month,
    "commands": commands.at_three_sizes,
    "years": live.on_years_of_history,
    "features": commands.on_both_stores,
    "browser": browser.in_chromium,
}


@click.command()
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--seed", default=0, help="Another seed gives other pages.")
@click.option("--keep", type=click.Path(path_type=Path), help="Keep the large store here.")
def main(corpus, parts, seed, keep):
    model_files.download()
    click.echo(f"{os.cpu_count()} cores, {platform.platform()}, Python {sys.version.split()[0]}\n")
    click.echo("| Part | Work | Measured |\n|---|---|---|")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        material = Material(corpus, Path(scratch), keep or Path(scratch) / "years", seed)
        for part in parts or PARTS:
            for work, measured in PARTS[part](material):
                click.echo(f"| {part} | {work} | {measured} |")


main()

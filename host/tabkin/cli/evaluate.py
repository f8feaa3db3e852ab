"""`tabkin evaluate`."""

from pathlib import Path

import click

from tabkin.cli.shared import ready_encoder, say


@click.command()
@click.argument("place", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.option("--folds", is_flag=True, help="Cross-validate, 3-fold by trace (the default).")
@click.option("--suite-out", is_flag=True, help="Score each suite with it left out of training.")
@click.option("--shipped", is_flag=True, help="Score the shipped parameters, as they are.")
@click.option("--signals", is_flag=True, help="Score each signal alone.")
@click.option("--ablations", is_flag=True, help="Score the model without each family of signals.")
@click.option("--corrections", is_flag=True, help="Measure learning from simulated corrections.")
@click.option("--papers", is_flag=True, help="Score the papers' methods; rerun their experiments.")
@click.option("--names", is_flag=True, help="List and score the names of the labelled tasks.")
@click.option("--seeds", type=click.IntRange(1, 100), default=1, help="Fit this many times over.")
@click.option("--format", "style", type=click.Choice(["markdown", "json"]), default="markdown")
def command(place: Path, seeds: int, style: str, **flags: bool) -> None:
    """Score Tabkin and its baselines on labelled traces.

    DIR is a folder of traces (*.jsonl) with a subfolder for each suite, a folder of one suite, or
    one trace. Visits with no "task" are grouped but not scored.
    """
    from tabkin.evaluation import traces

    files, skipped = traces.read(place)
    # Bad input is refused before the heavy libraries load.
    from tabkin.evaluation import judges, report, tables

    for file in skipped:
        say(f'Skipped {str(file)!r}: fewer than two of its pages have a "task".')
    asked = {name for name, given in flags.items() if given}
    if not asked & judges.JUDGES.keys():
        asked.add("folds" if len(files) >= judges.FOLDS else "shipped")
    encoder = ready_encoder()
    encoder = encoder and traces.Remembering(encoder)
    described = [
        traces.trace_of(traces.suite_of(file, place), file.stem, entries, encoder)
        for file, entries in files.items()
    ]
    results = list(report.tables(described, asked, seeds))
    click.echo(tables.as_json(results) if style == "json" else tables.as_markdown(results))

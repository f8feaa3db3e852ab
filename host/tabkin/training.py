"""Makes the shipped parameters: `python -m tabkin.training DIR`."""

import json
from pathlib import Path

import click

from tabkin import encoder, model_files, parameters
from tabkin.errors import TabkinError
from tabkin.formats import trace
from tabkin_mining.describe import observe
from tabkin_mining.training import train


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=parameters.FILE)
def main(folder: Path, output: Path) -> None:
    """Fit the model to the labelled traces under FOLDER, and write its parameters."""
    try:
        files = [trace.read(path) for path in sorted(folder.rglob("*.jsonl"))]
        labelled = [entries for entries in files if any(entry.task for entry in entries)]
        if not labelled:
            raise click.ClickException(f"No labelled trace (*.jsonl) under {folder}.")
        model_files.download()
        loaded = encoder.load()
    except TabkinError as error:
        raise click.ClickException(str(error)) from error
    traces = [(*observe(entries, loaded), [each.task for each in entries]) for entries in labelled]
    text = json.dumps(train(traces, encoder=loaded).to_data(), separators=(",", ":"))
    # A line for each list keeps the file readable.
    output.write_text(text.replace("],", "],\n") + "\n", encoding="utf-8")
    click.echo(f"Fitted to {len(traces)} traces; wrote {output}.", err=True)


if __name__ == "__main__":
    main()

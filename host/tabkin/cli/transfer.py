"""What the commands that read and write files share."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from tabkin import formats
from tabkin.cli.listing import UNPRINTABLE

file_argument = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
fetch_option = click.option(
    "--fetch", is_flag=True, help="Fetch each public page's text, without cookies."
)
output_option = click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write to this file. Its extension chooses the format if --format does not.",
)
QUIET_SECONDS = 2


def chosen_format(format: str | None, output: Path | None) -> str:
    suffix = output.suffix.lower() if output else ""
    implied = (name for name, kind in formats.FORMATS.items() if kind.suffix == suffix)
    return format or next(implied, "markdown")


def emit(pieces: Iterator[str], format: str, output: Path | None) -> None:
    if output:
        with output.open("w", encoding="utf-8", newline="") as file:
            file.writelines(formats.for_file(pieces, format))
        return
    if sys.stdout.isatty():
        pieces = ("\n".join(UNPRINTABLE.sub(" ", x) for x in p.split("\n")) for p in pieces)
    sys.stdout.buffer.writelines(piece.encode() for piece in pieces)
    sys.stdout.buffer.flush()


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Shown on stderr once the work has proved long."""
    from tqdm import tqdm

    interval = 0.2 if sys.stderr.isatty() else 5
    style = "{desc}: {percentage:3.0f}% |{bar}| {elapsed}"
    ended = threading.Event()
    with tqdm(
        desc=label,
        total=1,
        delay=QUIET_SECONDS,
        mininterval=interval,
        miniters=0,
        bar_format=style,
    ) as bar:

        def report(done: int, total: int) -> None:
            bar.total, bar.n = total, done

        def tick() -> None:  # Also through the steps that cannot count their work.
            while not ended.wait(min(1, interval)):
                bar.update(0)

        ticker = threading.Thread(target=tick, daemon=True)
        ticker.start()
        try:
            yield report
            bar.n = bar.total
        finally:
            ended.set()
            ticker.join()

"""`tabkin try`."""

import signal
from contextlib import suppress

import click

from tabkin.cli.install import browser_option, fetch_model
from tabkin.cli.shared import say
from tabkin.install import system

STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@click.command()
@browser_option
@click.option("--online", is_flag=True, help="Let that browser reach the web, to try real sites.")
def command(browser: str | None, online: bool) -> None:
    """Shows Tabkin on sample tabs, in a throwaway profile.

    Your own profiles and data are not touched, and only the downloaded model is kept.
    """
    from tabkin.install.trial import stage

    here = system.current()
    chosen = stage.choose(here, browser)
    fetch_model()
    for each in STOP_SIGNALS:
        signal.signal(each, _interrupt)
    say(f"Opening {chosen.title} on a throwaway profile{'' if online else ', offline'}.")
    with suppress(KeyboardInterrupt), stage.trial(here, chosen, online) as process:
        say('Click "Start grouping" and watch the tabs. To end, quit that browser or press Ctrl-C.')
        process.wait()


def _interrupt(*_: object) -> None:
    for each in STOP_SIGNALS:
        signal.signal(each, signal.SIG_IGN)  # A second one must not cut the clean-up short.
    raise KeyboardInterrupt

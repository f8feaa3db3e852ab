"""The log of the host's own faults. It holds places in the code, and never a value."""

import logging
import traceback
import warnings
from contextlib import suppress
from functools import cache
from logging.handlers import RotatingFileHandler

from tabkin import paths
from tabkin.errors import TabkinError

MAX_BYTES = 200_000


def silence_libraries() -> None:
    """Their messages quote addresses and text, and browsers keep what a host prints."""
    logging.getLogger().addHandler(logging.NullHandler())
    logging.raiseExceptions = False
    warnings.simplefilter("ignore")


@cache
def _log() -> logging.Logger:
    handler = RotatingFileHandler(paths.private() / "host.log", maxBytes=MAX_BYTES, backupCount=1)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log = logging.getLogger("tabkin")
    log.addHandler(handler)
    return log


def explain(error: Exception) -> TabkinError:
    """The error as the extension should see it. An unforeseen one is logged."""
    if isinstance(error, TabkinError):
        return error
    if isinstance(error, OSError):
        return TabkinError(f"Tabkin's files cannot be used: {error.strerror}.", "store")
    kind = type(error).__name__
    with suppress(OSError, TabkinError):
        _log().error("%s\n%s", kind, "".join(traceback.format_tb(error.__traceback__)))
    return TabkinError(f"Tabkin's host met a fault ({kind}). See host.log.", "internal")

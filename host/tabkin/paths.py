"""Where Tabkin keeps things."""

import os
from pathlib import Path

import platformdirs

from tabkin.errors import TabkinError


def data() -> Path:
    """The data folder, which may not exist yet."""
    chosen = os.environ.get("TABKIN_HOME")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("tabkin", False)


def private(*parts: str) -> Path:
    """A folder within the data folder, made for its owner alone if it is missing."""
    folder = data()
    for part in ("", *parts):
        folder /= part
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise TabkinError(f"Cannot create {folder}: {error.strerror}.", "store") from error
    return folder


def model() -> Path:
    """The sentence encoder's folder."""
    chosen = os.environ.get("TABKIN_MODEL")
    if chosen:
        return Path(chosen).absolute()
    return platformdirs.user_cache_path("tabkin", False) / "model"


def bundled(name: str) -> Path:
    """`extension` or `manifest`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parents[1] / name

"""The script that a browser runs to start the host."""

import shlex
import sys
from pathlib import Path

from tabkin import paths
from tabkin.install.files import fill, put
from tabkin.install.system import System

FOLDER = "launcher"


def path(system: System, data: Path) -> Path:
    return data / FOLDER / ("tabkin-host.bat" if system.name == "windows" else "tabkin-host.sh")


def script(system: System, data: Path) -> bytes:
    # The interpreter's links are left unresolved: they are what selects its virtual environment.
    values = {"python": sys.executable, "data": str(data), "model": str(paths.model())}
    template = path(system, data).name
    if system.name == "windows":
        text = fill(template, {name: value.replace("%", "%%") for name, value in values.items()})
        return text.replace("\n", "\r\n").encode()
    return fill(template, {name: shlex.quote(value) for name, value in values.items()}).encode()


def write(system: System, data: Path) -> None:
    put(path(system, data), script(system, data), 0o700)

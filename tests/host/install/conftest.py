import os
import shutil
import sys

import pytest

from tabkin import paths
from tabkin.install.system import System


class StandInRegistry(dict):
    read = dict.get
    write = dict.__setitem__

    def delete(self, key):
        self.pop(key, None)


@pytest.fixture
def made_up(tmp_path):
    """A system of the given kind, with nothing on it."""

    def make(name, **environment):
        registry = StandInRegistry(other="kept") if name == "windows" else None
        return System(name, tmp_path / "Zoë Smith", environment, tmp_path / "root", registry)

    return make


@pytest.fixture
def user(tmp_path, monkeypatch):
    """The home of the commands that a test runs: empty, with no browser on PATH."""
    if sys.platform != "linux":
        pytest.skip("these expect Linux's folders, and would reach the real browsers elsewhere")
    folder = tmp_path / "Zoë's $HOME"
    (folder / "bin").mkdir(parents=True)
    monkeypatch.setenv("TABKIN_MODEL", str(paths.model()))
    monkeypatch.setenv("TABKIN_HOME", str(folder / "données de Tabkin"))
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("PATH", str(folder / "bin"))
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    return folder


@pytest.fixture
def script(user):
    """Puts a shell script on the user's PATH."""

    def add(name, body=""):
        file = user / "bin" / name
        file.write_text(f"#!/bin/sh\n{body}\n")
        file.chmod(0o755)
        return file

    return add


@pytest.fixture
def stock_model(user, monkeypatch):
    """A copy of the model in the user's cache, as if it had been downloaded there."""
    source = paths.model()
    monkeypatch.delenv("TABKIN_MODEL")
    return shutil.copytree(source, paths.model())

"""Deleting all that Tabkin has stored."""

import shutil
from contextlib import suppress

from tabkin import model_files, paths
from tabkin.install import extension, launcher

# By name, since TABKIN_HOME may be a folder that holds other things too.
OURS = ("profiles", extension.FOLDER, launcher.FOLDER)


def erase() -> None:
    for log in paths.data().glob("host.log*"):
        log.unlink()
    folders = [paths.data() / name for name in OURS]
    if not model_files.is_custom():
        folders.append(paths.model())
    for folder in folders:
        with suppress(FileNotFoundError):
            shutil.rmtree(folder)
        with suppress(OSError):
            folder.parent.rmdir()

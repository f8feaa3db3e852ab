"""The copy of the extension that a browser loads.

A browser remembers an unpacked extension by its path, and the package's own path changes with an
upgrade, so the copy lives in the data folder.
"""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tabkin import paths
from tabkin.install.files import put

FOLDER = "extension"


def manifest() -> dict[str, Any]:
    found: dict[str, Any] = json.loads((paths.bundled(FOLDER) / "manifest.json").read_bytes())
    return found


def chromium_id() -> str:
    """The first half of the key's SHA-256, written in the digits a to p."""
    digest = hashlib.sha256(base64.b64decode(manifest()["key"])).hexdigest()
    return "".join(chr(ord("a") + int(digit, 16)) for digit in digest[:32])


def firefox_id() -> str:
    return str(manifest()["browser_specific_settings"]["gecko"]["id"])


def contents(folder: Path | None = None) -> dict[str, bytes]:
    """Every file of the packaged extension, or of a copy, by its relative path."""
    folder = folder or paths.bundled(FOLDER)
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file.suffix != ".part")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def write(folder: Path, wanted: Mapping[str, bytes]) -> None:
    """File by file, so that the folder is never missing, and with the manifest last."""
    present = contents(folder)
    for name in sorted(wanted, key=lambda name: name == "manifest.json"):
        if present.get(name) != wanted[name]:
            put(folder / name, wanted[name])
    for name in present.keys() - wanted.keys():
        (folder / name).unlink(missing_ok=True)


def copy() -> Path:
    """The copy's folder, made or brought up to date."""
    folder = paths.private(FOLDER)
    write(folder, contents())
    return folder


def refresh() -> None:
    """Brings the copy up to date after an upgrade of the package, if there is a copy."""
    if (paths.data() / FOLDER).is_dir():
        copy()

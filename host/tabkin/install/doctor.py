"""The checks of `tabkin doctor`, in the order of the chain from browser to store."""

import json
import os
import shlex
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tabkin import __version__, model_files, paths
from tabkin.errors import TabkinError
from tabkin.install import advice, browsers, extension, handshake, installer, launcher
from tabkin.install.browsers import Browser
from tabkin.install.registration import Registration
from tabkin.install.system import System
from tabkin.store import files, profiles, schema

REINSTALL = "tabkin install"


@dataclass(frozen=True)
class Finding:
    verdict: str  # "ok", "note" or "FAULT"
    link: str
    text: str
    fix: str = ""


def examine(system: System) -> Iterator[Finding]:
    registered = installer.registered(system)
    present = browsers.found(system) + installer.custom(system)
    if not any(map(_can_reach_a_host, present)):
        fix = "Install one, then run: tabkin install"
        yield Finding("FAULT", "browser", "Found none that can start the host.", fix)
    # Each launcher that a manifest names, and the command that would write it afresh.
    launchers: dict[Path, str] = {}
    for browser in present + [each for each in registered if each not in present]:
        yield _browser(browser)
        if browser in registered:
            yield from (_manifest(system, browser, place, launchers) for place in browser.hosts)
        else:
            verdict = "note" if registered else "FAULT"
            yield Finding(verdict, "manifest", "Not registered.", _install_command(browser))
    for path, fix in launchers.items():
        yield _launcher(system, path, fix)
        if path.is_file():
            yield _handshake(path, fix)
    yield _extension()
    yield _model()
    yield from _stores()


def _can_reach_a_host(browser: Browser) -> bool:
    return browser.family == "firefox" or not advice.confinement(browser)


def _install_command(browser: Browser) -> str:
    folder = ["--user-data-dir", str(browser.folder)] if browser.folder else []
    return shlex.join(["tabkin", "install", "--browser", browser.name, *folder])


def _browser(browser: Browser) -> Finding:
    if confinement := advice.confinement(browser):
        return Finding("note", "browser", *confinement)
    where = f" ({browser.program})" if browser.program and not browser.folder else ""
    return Finding("ok", "browser", f"{browser.title}{where}")


def _manifest(system: System, browser: Browser, place: str, launchers: dict[Path, str]) -> Finding:
    registration = Registration(system, paths.data())
    fix = _install_command(browser)
    if not (file := registration.find(place)):
        return Finding("FAULT", "manifest", f"There is none in {place}.", fix)
    try:
        found = json.loads(file.read_bytes())
        path = Path(found["path"])
    except (OSError, ValueError, KeyError, TypeError):
        return Finding("FAULT", "manifest", f"{file} cannot be read as a host manifest.", fix)
    launchers.setdefault(path, fix)
    wanted = json.loads(registration.manifest(browser.family)) | {"path": found["path"]}
    if wrong := sorted(key for key in wanted | found if wanted.get(key) != found.get(key)):
        return Finding("FAULT", "manifest", f"{file} has a wrong {', '.join(wrong)}.", fix)
    return Finding("ok", "manifest", str(file))


def _launcher(system: System, path: Path, fix: str) -> Finding:
    if not path.is_file():
        return Finding("FAULT", "launcher", f"{path} is missing.", fix)
    if path.read_bytes() != launcher.script(system, paths.data()):
        text = f"{path} names another Python, data folder or model than this command uses."
        return Finding("note", "launcher", text, fix)
    return Finding("ok", "launcher", str(path))


def _handshake(path: Path, fix: str) -> Finding:
    try:
        version = handshake.hello(path)
    except TabkinError as error:
        return Finding("FAULT", "handshake", str(error), fix)
    if version != __version__:
        return Finding("FAULT", "handshake", f"Host {version} answered, not {__version__}.", fix)
    return Finding("ok", "handshake", f"Host {version} answered.")


def _extension() -> Finding:
    folder = paths.data() / extension.FOLDER
    if extension.contents(folder) == extension.contents():
        return Finding("ok", "extension", str(folder))
    fix = "Run `tabkin where extension`, and load or reload that folder in the browser."
    return Finding("note", "extension", f"{folder} is missing or out of date.", fix)


def _model() -> Finding:
    from tabkin import encoder

    folder = paths.model()
    fix = f"Put {' and '.join(model_files.SHA256)} there." if model_files.is_custom() else REINSTALL
    if not model_files.present():
        return Finding("note", "model", f"Not in {folder}, so Tabkin groups on words alone.", fix)
    if not model_files.intact():
        return Finding("FAULT", "model", f"The files in {folder} are damaged.", fix)
    try:
        encoder.load()
    except TabkinError as error:
        return Finding("FAULT", "model", f"{folder} cannot be loaded: {error.__cause__}", fix)
    return Finding("ok", "model", str(folder))


def _stores() -> Iterator[Finding]:
    data = paths.data()
    if data.exists() and not (data.is_dir() and os.access(data, os.W_OK)):
        fix = "Make it a folder that you own, or set TABKIN_HOME and run: tabkin install"
        yield Finding("FAULT", "store", f"{data} cannot be written to.", fix)
    elif folders := profiles.folders():
        yield from map(_store, folders)
    else:
        fix = 'Add the extension as `tabkin install` says, and click "Start grouping".'
        yield Finding("note", "store", "Nothing is stored yet.", fix)


def _store(folder: Path) -> Finding:
    # Not through Store, whose opening migrates and restores.
    path = folder / files.STORE
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
            if connection.execute("PRAGMA user_version").fetchone()[0] > schema.VERSION:
                text = f"{path} is from a newer Tabkin."
                return Finding("FAULT", "store", text, "Upgrade the package.")
            files.check(connection)
    except sqlite3.Error as error:
        if path.exists() and not files.is_damage(error):
            text = f"{path} cannot be read: {error}."
            return Finding("FAULT", "store", text, "Check its owner and the disk's free space.")
        then = "restores the backup" if (folder / files.BACKUP).exists() else "starts afresh"
        fix = f"`tabkin tasks --profile {folder.name}` sets it aside and {then}."
        return Finding("FAULT", "store", f"{path} is damaged or missing.", fix)
    return Finding("ok", "store", str(path))

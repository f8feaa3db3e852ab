"""Which browsers to register with, and undoing it."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

from tabkin import paths
from tabkin.errors import TabkinError
from tabkin.install import browsers, launcher
from tabkin.install.browsers import Browser
from tabkin.install.files import put
from tabkin.install.registration import Registration
from tabkin.install.system import System

NO_BROWSER = "Found no browser. Install one, or name yours: `tabkin install --browser NAME`."


def install(system: System, name: str | None = None, folder: Path | None = None) -> list[Browser]:
    """Registers with the named browser or Chromium data folder, or with every browser found."""
    chosen = _chosen(system, name, folder) or browsers.found(system)
    if not chosen:
        raise TabkinError(NO_BROWSER)
    paths.private(launcher.FOLDER)
    for browser in chosen:
        Registration(system, paths.data()).add(browser)
    if folder:
        _remember(_remembered() | {str(folder): chosen[0].name})
    return chosen


def uninstall(system: System, name: str | None = None, folder: Path | None = None) -> list[Browser]:
    """Returns the browsers that lost their registration; some share one."""
    registration = Registration(system, paths.data())
    before = registered(system)
    chosen = _chosen(system, name, folder) or before
    places = {place for browser in chosen for place in browser.hosts}
    for place in places:
        registration.remove(place)
    if not registered(system) and registration.launcher.parent.exists():
        shutil.rmtree(registration.launcher.parent)
    elif folder:
        _remember({key: name for key, name in _remembered().items() if key != str(folder)})
    return [browser for browser in before if places.intersection(browser.hosts)]


def registered(system: System) -> list[Browser]:
    registration = Registration(system, paths.data())
    everywhere = [*browsers.known(system).values(), *custom(system)]
    return [browser for browser in everywhere if any(map(registration.find, browser.hosts))]


def custom(system: System) -> list[Browser]:
    """The Chromium data folders that were named at install, which no search would find."""
    known = browsers.known(system)
    folders = {Path(folder): known[name] for folder, name in _remembered().items()}
    return [within(system, browser, path) for path, browser in folders.items() if path.is_dir()]


def within(system: System, browser: Browser, folder: Path) -> Browser:
    """The browser as started with --user-data-dir."""
    if browser.family != "chromium":
        raise TabkinError(f"--user-data-dir is for the Chromium family, not {browser.title}.")
    # On Windows the registry serves every data folder.
    hosts = browser.hosts if system.registry else (str(folder / "NativeMessagingHosts"),)
    return replace(browser, title=f"{browser.title} in {folder}", hosts=hosts, folder=folder)


def _chosen(system: System, name: str | None, folder: Path | None) -> list[Browser]:
    known = browsers.known(system)
    if folder:
        # Chrome's key is the one that the whole family reads on Windows.
        default = _remembered().get(str(folder), "chrome" if system.registry else "chromium")
        return [within(system, known[name or default], folder)]
    return [known[name]] if name else []


def _record() -> Path:
    return paths.data() / launcher.FOLDER / "folders.json"


def _remembered() -> dict[str, str]:
    return dict(json.loads(_record().read_bytes())) if _record().exists() else {}


def _remember(folders: dict[str, str]) -> None:
    put(_record(), json.dumps(folders).encode())

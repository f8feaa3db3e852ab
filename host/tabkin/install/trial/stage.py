"""Everything that a trial sets up, and takes down again."""

import secrets
import site
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from tabkin.errors import TabkinError
from tabkin.install import advice, browsers, extension, installer
from tabkin.install.browsers import Browser
from tabkin.install.registration import HOST_NAME, Registration
from tabkin.install.system import System
from tabkin.install.trial import chromium, firefox, samples
from tabkin.install.trial.process import Launch, Process

STARTERS = {"chromium": chromium.start, "firefox": firefox.start}
DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY")


def choose(system: System, name: str | None) -> Browser:
    asked = [each for each in browsers.known(system).values() if name in (None, each.name)]
    installed = [browser for browser in asked if browser.program]
    if not installed:
        titles = ", ".join(browser.title for browser in asked)
        raise TabkinError(f"Found no browser to open (looked for {titles}). Install one.")
    usable = [each for each in installed if each.family == "firefox" or not _is_snap(each)]
    if not usable:
        raise TabkinError(" ".join(advice.confinement(installed[0]) or ()))
    if system.name == "linux" and not any(map(system.environment.get, DISPLAY_VARIABLES)):
        raise TabkinError(
            "There is no display to open a browser on. Run this from a desktop; "
            "`tabkin group FILE` needs none."
        )
    return min(usable, key=_is_snap)


@contextmanager
def trial(system: System, browser: Browser, online: bool) -> Iterator[Process]:
    """Yields the running browser."""
    with prepared(system, browser) as launch, samples.serve() as port:
        launch = replace(launch, urls=samples.addresses(port), proxy_port=None if online else port)
        with STARTERS[browser.family](launch) as process:
            yield process


@contextmanager
def prepared(system: System, browser: Browser) -> Iterator[Launch]:
    assert browser.program
    with ExitStack() as stack:
        folder = Path(stack.enter_context(_scratch(system, browser))).resolve()
        if system.name == "linux" and not _is_snap(browser):
            system = _at_home(system, folder / "home")
        launch = Launch(browser.program, system.environment, folder)
        # Where the browser reads only the user's own folders or registry, a name of its own keeps
        # the trial's host apart from the real one.
        name = f"org.tabkin.trial_{secrets.token_hex(4)}"
        registration = Registration(system, folder / "data", name)
        browser = _as_started(system, browser, launch)
        for place in browser.hosts:
            stack.callback(registration.remove, place)
        registration.add(browser)
        files = extension.contents().items()
        renamed = {file: code.replace(HOST_NAME.encode(), name.encode()) for file, code in files}
        extension.write(launch.extension, renamed)
        yield launch


def _is_snap(browser: Browser) -> bool:
    return "snap" in browser.sandboxes


def _scratch(system: System, browser: Browser) -> tempfile.TemporaryDirectory[str]:
    parent = None
    if _is_snap(browser):
        parent = system.home / "snap" / browser.name / "common"  # It has a /tmp of its own.
        parent.mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(prefix="tabkin-try-", dir=parent, ignore_cleanup_errors=True)


def _at_home(system: System, home: Path) -> System:
    """A browser writes caches and crash reports under its home, whatever its profile."""
    home.mkdir()
    found_by_home = {
        "XAUTHORITY": str(system.home / ".Xauthority"),
        "PYTHONUSERBASE": site.getuserbase(),
    }
    kept = {
        name: value
        for name, value in system.environment.items()
        if not (name.startswith("XDG_") and name.endswith("_HOME"))
    }
    return replace(system, home=home, environment=found_by_home | kept | {"HOME": str(home)})


def _as_started(system: System, browser: Browser, launch: Launch) -> Browser:
    usual = browsers.known(system)[browser.name]
    if browser.family == "firefox":
        return usual
    # Brave reads the usual places even with a data folder of its own.
    own = installer.within(system, usual, launch.profile).hosts
    return replace(usual, hosts=tuple({*usual.hosts, *own}))
